"""How a guessing game ends: the reveal, and the answers behind it."""

from dataclasses import replace

from bot.dialogs.game import channel, pieces
from bot.dialogs.game.moods import with_mood
from bot.dialogs.parts import Page, nearest_choice
from bot.dialogs.standing import collection
from bot.errors import Refusal
from bot.model.games.base import Phase
from bot.model.games.guessing import GuessingGame
from bot.services.decks.edition import PlayableEdition, about
from bot.services.games import judging
from bot.ui.routing import Request, dialog
from bot.ui.screen import Button, Line, Mention, Screen, Section, Tone
from bot.wording import Words

DISAGREEMENT_LINES = 3
PAGE, SHORT_PAGE = 25, 12  # of answers
PAGE_LENGTH = 2_000  # of all the questions, past which pages are short


def reveal(game: GuessingGame, edition: PlayableEdition, words: Words) -> Screen:
    """Only a deck's item is ever named here, never what a member typed."""
    screen = _won(game, edition, words) if game.phase is Phase.WON else _lost(game, edition, words)
    if item := edition.item(game.item):
        subtitle = pieces.subtitle(item, edition, words)
        screen = replace(screen, subtitle=subtitle, picture=edition.picture(item))
    answers = Button(words("button-answers"), list_answers.action(game.id))
    is_collected = game.is_feat and game.phase is Phase.WON
    screen = replace(
        screen,
        kicker=pieces.heading(game.setup, edition, words),
        rows=[
            [pieces.again_button(game, words), answers, *[collection.button(words)] * is_collected]
        ],
    )
    return with_mood(screen, game, words)


@channel.closed.register
def closed(game: GuessingGame) -> Screen:
    words = Words(game.language)
    return Screen(
        title=words("game-quit" if game.phase is Phase.QUIT else "game-abandoned"),
        tone=Tone.NEUTRAL,
        rows=[[pieces.again_button(game, words)]],
    )


@dialog("answers")
async def list_answers(request: Request, game_id: str, number: str = "") -> None:
    """For whoever asks, in private, so that the reveal stays up."""
    try:
        game, edition = await request.services.games.look(request.space, game_id)
    except Refusal as refusal:
        if refusal.phrase.key == "game-over":
            raise Refusal("game-answers-gone") from None
        raise
    words = request.words
    lines = _answer_lines(game, edition, words)
    size = PAGE if sum(len(line.text) for line in lines) <= PAGE_LENGTH else SHORT_PAGE
    page, shipped = Page.of(len(lines), size, number or 0), about(edition.listing)
    screen = Screen(
        kicker=pieces.heading(game.setup, edition, words, page.caption(words)),
        title=words("game-recap"),
        lines=lines[page.span],
        footer=shipped.credits(words.language) if shipped else "",
        tone=Tone.NEUTRAL,
        rows=[page.buttons(words, lambda to: list_answers.action(game_id, to))],
    )
    await (request.chat.show if number else request.chat.tell)(screen)


def _won(game: GuessingGame, edition: PlayableEdition, words: Words) -> Screen:
    item = edition.item(game.item)
    score = words("game-won-summary", turns=len(game.steps))
    player = Line(
        text=words("game-thought-of-by"), mentions=[Mention("member", game.player)], small=True
    )
    return Screen(
        title=words("game-won", name=item) if item else words("game-won-removed"),
        sections=[Section("", [Line(score), *[words("collection-new")] * game.is_feat, player])],
        tone=Tone.GOOD,
    )


def _lost(game: GuessingGame, edition: PlayableEdition, words: Words) -> Screen:
    item = edition.item(game.item)
    lines: list[Line | str] = [words("game-lost-summary", turns=len(game.steps))]
    if (guessed := judging.near_miss(game, edition)) and guessed != item:
        lines.append(words("game-near-miss", name=guessed))
    if game.is_feat:
        lines.append(words("leaderboard-new"))
    if game.typed:
        lines.append(Line(text=words("game-lost-unknown-summary"), small=True))
    gaps = [
        Line(
            text=words(
                "game-disagreement",
                question=gap.question,
                you=words(nearest_choice(gap.answer).wording),
                me=words(nearest_choice(gap.truth).wording),
            ),
            small=True,
        )
        for gap in judging.disagreements(game, edition)[:DISAGREEMENT_LINES]
    ]
    return Screen(
        title=words("game-lost", name=item) if item else words("game-lost-unknown"),
        lines=[Line(words("game-winner"), mentions=[Mention("member", game.player)])],
        sections=[Section("", lines), Section(words("game-disagreed"), gaps)],
        tone=Tone.EVENT,
    )


def _answer_lines(game: GuessingGame, edition: PlayableEdition, words: Words) -> list[Line]:
    """A line for each turn, with Hunch's own answer where that is the opposite."""
    truths = {gap.question.id: gap.truth for gap in judging.disagreements(game, edition)}
    by_several = game.setup.anyone and len({step.member for step in game.steps}) > 1
    lines = []
    for step in game.steps:
        line = pieces.step_line(step, edition, words, naming=by_several)
        truth = 0.0 if step.prompt.is_guess else truths.get(step.prompt.id, 0.0)
        if truth * step.answer < 0:
            mine = words(nearest_choice(truth).wording)
            line = line._replace(text=words("game-step-disputed", step=line.text, me=mine))
        if line.text:
            lines.append(line)
    return lines
