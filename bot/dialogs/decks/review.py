"""The review queue. Only here, in private and to moderators, are members' own words shown."""

from bot import limits
from bot.dialogs.decks.items import card, describe
from bot.dialogs.parts import answer_line, done
from bot.dialogs.riddle import disputes
from bot.runtime.rates import PRESS
from bot.ui.chat import Rank
from bot.ui.routing import Request, dialog
from bot.ui.screen import Button, Field, Form, Line, Mention, Screen, Section, Tone


@dialog("review", Rank.MODERATOR, cost=PRESS)
async def review(request: Request, after: str = "0") -> None:
    words, services = request.words, request.services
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
    waiting, number = await services.review.waiting(request.space), suggestion.id
    screen = Screen(
        kicker=words("review-kicker", deck=suggestion.deck, count=waiting),
        title=suggestion.name,
        lines=[Line(words("review-named-by"), mentions=[Mention("member", suggestion.member)])],
        sections=[Section(words("review-answers"), answers[:30])],
        rows=[
            [
                Button(words("button-approve"), approve_form.action(number), Tone.GOOD),
                Button(words("button-alias"), alias_form.action(number)),
                Button(words("button-reject"), reject.action(number), Tone.BAD),
                Button(words("button-next"), review.action(number), enabled=waiting > 1),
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
    await request.services.review.reject(request.actor, suggestion)
    await review(request, number)
