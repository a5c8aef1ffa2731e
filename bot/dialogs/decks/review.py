"""The review queue. Only here, in private and to moderators, are members' own words shown."""

from collections.abc import Sequence

from bot import limits
from bot.dialogs.decks.items import card, describe
from bot.dialogs.parts import answer_line, done
from bot.dialogs.riddle import disputes
from bot.runtime.rates import PRESS
from bot.text import excerpt
from bot.ui.chat import Rank
from bot.ui.routing import Request, dialog
from bot.ui.screen import Button, Field, Form, Line, Mention, Menu, Option, Screen, Section, Tone

AT_ONCE = 25  # a menu's options


async def waiting(request: Request) -> int:
    """Suggestions and disputed answers."""
    services, space = request.services, request.space
    return await services.review.waiting(space) + await services.disputes.waiting(space)


@dialog("review", Rank.MODERATOR, cost=PRESS)
async def review(request: Request, after: str = "0") -> None:
    words, services = request.words, request.services
    services.news.reminded(request.actor)
    found = await services.review.next_after(request.actor, int(after))
    disputed = await disputes.way_in(request)
    if found is None and disputed:
        return await disputes.review(request)
    if found is None:
        return await request.chat.show(done(words("review-empty")))
    suggestion, edition = found
    answers = [
        answer_line(question, value, words)
        for asked, value in suggestion.answers.items()
        if (question := edition.question(asked))
    ]
    count, number = await services.review.waiting(request.space), suggestion.id
    screen = Screen(
        kicker=words("review-kicker", deck=suggestion.deck, count=count),
        title=suggestion.name,
        lines=[Line(words("review-named-by"), mentions=[Mention("member", suggestion.member)])],
        sections=[Section(words("review-answers"), answers[:30])],
        rows=[
            [
                Button(words("button-approve"), approve_form.action(number), Tone.GOOD),
                Button(words("button-alias"), alias_form.action(number)),
                Button(words("button-reject"), reject.action(number), Tone.BAD),
                Button(words("button-next"), review.action(number), enabled=count > 1),
                *[Button(words("button-reject-several"), choose_rejects.action())] * (count > 1),
            ],
            disputed,
        ],
    )
    return await request.chat.show(screen)


@dialog("approve-form", Rank.MODERATOR, cost=PRESS)
async def approve_form(request: Request, number: str) -> None:
    words = request.words
    suggestion = await request.services.review.get(request.space, int(number))
    name = Field("name", words("field-name"), limits.NAME_LENGTH, suggestion.name, required=True)
    await request.chat.ask(Form(words("form-new-item"), approve.action(number), [name]))


@dialog("approve", Rank.MODERATOR)
async def approve(request: Request, number: str, name: str) -> None:
    suggestion = await request.services.review.get(request.space, int(number))
    item = await request.services.review.approve(request.actor, suggestion, name)
    await describe(request, suggestion.deck, item)


@dialog("alias-form", Rank.MODERATOR, cost=PRESS)
async def alias_form(request: Request, number: str) -> None:
    words = request.words
    item = Field("item", words("field-alias-of"), limits.NAME_LENGTH, required=True)
    await request.chat.ask(Form(words("form-alias"), alias.action(number), [item]))


@dialog("alias", Rank.MODERATOR)
async def alias(request: Request, number: str, item: str) -> None:
    suggestion = await request.services.review.get(request.space, int(number))
    edition = await request.services.catalogue.edited(request.space, suggestion.deck)
    found = await request.services.search.item(edition, request.space, item)
    await request.services.review.make_alias(request.actor, suggestion, found)
    await card(request, suggestion.deck, found.id)


@dialog("reject", Rank.MODERATOR, cost=PRESS)
async def reject(request: Request, number: str) -> None:
    suggestion = await request.services.review.get(request.space, int(number))
    await request.services.review.reject(request.actor, [suggestion.id])
    await review(request, number)


@dialog("reject-which", Rank.MODERATOR, cost=PRESS)
async def choose_rejects(request: Request) -> None:
    words, oldest = request.words, await request.services.review.oldest(request.space, AT_ONCE)
    if not oldest:
        return await review(request)
    options = [Option(each.name, str(each.id)) for each in oldest]
    everything = reject_up_to.action(oldest[-1].id)  # and so none that arrives meanwhile
    screen = Screen(
        title=words("review-reject-which"),
        lines=[words.listed([excerpt(each.name) for each in oldest])],
        menu=Menu(words("review-reject-which"), reject_picked.action(), options),
        rows=[
            [
                Button(words("button-reject-all", count=len(oldest)), everything, Tone.BAD),
                Button(words("button-back"), review.action()),
            ]
        ],
    )
    return await request.chat.show(screen)


@dialog("reject-picked", Rank.MODERATOR)
async def reject_picked(request: Request, picked: Sequence[str] = ()) -> None:
    await request.services.review.reject(request.actor, list(map(int, picked)))
    await review(request)


@dialog("reject-up-to", Rank.MODERATOR)
async def reject_up_to(request: Request, last: str) -> None:
    oldest = await request.services.review.oldest(request.space, AT_ONCE)
    await reject_picked(request, [str(each.id) for each in oldest if each.id <= int(last)])
