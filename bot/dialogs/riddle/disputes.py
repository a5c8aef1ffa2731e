"""Calling a riddle's answer wrong, and the moderators' review of that."""

from bot.dialogs.parts import CHOICES, answer_line, done, nearest_choice
from bot.dialogs.riddle import clues
from bot.dialogs.riddle.recap import DISPUTE
from bot.errors import Refusal
from bot.runtime.rates import PRESS
from bot.ui.chat import Rank
from bot.ui.routing import Request, dialog
from bot.ui.screen import Button, Line, Mention, Menu, Option, Screen

NAMED = 5


@dialog(DISPUTE, cost=PRESS)
async def choose(request: Request, game: str) -> None:
    if not request.chat.is_server:
        raise Refusal("dispute-no-moderators")
    words = request.words
    riddle, edition = await request.services.riddles.finished(request.actor, game)
    options = [
        Option(
            f"{clues.emoji(riddle, clue)} {clues.wording(clue.prompt, edition, words)}", str(turn)
        )
        for turn, clue in enumerate(riddle.clues)
        if not clue.prompt.is_guess
    ]
    menu = Menu(words("dispute-which"), report.action(game), options)
    await request.chat.tell(Screen(lines=[words("dispute-intro")], menu=menu))


@dialog("dispute-report")
async def report(request: Request, game: str, picked: list[str]) -> None:
    view = await request.services.riddles.finished(request.actor, game)
    await request.services.disputes.report(request.actor, view.game, set(map(int, picked)))
    await request.chat.show(done(request.words("dispute-sent")))


@dialog("disputes", Rank.MODERATOR, cost=PRESS)
async def review(request: Request, after: str = "0") -> None:
    words, disputes = request.words, request.services.disputes
    found = await disputes.next_after(request.space, int(after))
    if found is None:
        return await request.chat.show(done(words("dispute-none")))
    dispute, edition = found
    item = edition.deck.items[edition.row(dispute.item)]
    question = edition.deck.questions[edition.column(dispute.question)]
    members = [Mention("member", member) for member in dispute.members[:NAMED]]
    waiting, given = await disputes.waiting(request.space), nearest_choice(dispute.answer)
    screen = Screen(
        kicker=words("dispute-kicker", deck=dispute.deck, count=waiting),
        title=item.in_language(words.language),
        lines=[
            Line(answer_line(question, dispute.answer, words)),
            words("dispute-i-said", answer=words(given.wording)),
            Line(text=words("dispute-by", count=len(dispute.members)), mentions=members),
        ],
        rows=[
            [
                choice.button(words, settle.action(dispute.id, key))
                for key, choice in CHOICES.items()
                if choice is not given
            ],
            [
                Button(words("button-keep-answer"), settle.action(dispute.id)),
                Button(words("button-next"), review.action(dispute.id), enabled=waiting > 1),
            ],
        ],
    )
    return await request.chat.show(screen)


@dialog("dispute-settle", Rank.MODERATOR)
async def settle(request: Request, number: str, key: str = "") -> None:
    value = CHOICES[key].answer.value if key else None
    await request.services.disputes.settle(request.actor, int(number), value)
    await review(request, number)


async def way_in(request: Request) -> list[Button]:
    """A button to the disputed answers, if there are any."""
    waiting = await request.services.disputes.waiting(request.space)
    label = request.words("button-disputes", count=waiting)
    return [Button(label, review.action())] if waiting else []
