"""The end of a riddle: the secret, who found it, and their route against Hunch's own."""

from bot.dialogs.game import channel, pieces
from bot.dialogs.game.setup import pack_setup
from bot.dialogs.parts import nearest_choice
from bot.dialogs.riddle import clues
from bot.model.games.base import Phase, Setup
from bot.model.games.riddle import ChannelRiddle, Riddle
from bot.services.decks.edition import PlayableEdition
from bot.services.riddles import judging
from bot.ui.routing import action
from bot.ui.screen import Button, Line, Mood, Screen, Section, Tone
from bot.wording import Words

AGAIN, ROUTE, DISPUTE = "riddle-go", "riddle-route", "dispute"


def recap(game: Riddle, edition: PlayableEdition) -> Screen:
    words, won = Words(game.language), game.phase is Phase.WON
    item = edition.item(game.puzzle.item)
    name = item.in_language(words.language) if item else game.secret_name
    solver = clues.credit(game, game.clues[-1], words("riddle-solved-by")) if won else []
    mood, remark = _reaction(game)
    asked = clues.history(game, edition, words)
    has_answers = any(not clue.prompt.is_guess for clue in game.clues)
    buttons = [
        Button(words("button-my-route"), action(ROUTE, game.id)),
        *([Button(words("button-dispute"), action(DISPUTE, game.id))] if has_answers else []),
    ]
    return Screen(
        kicker=clues.heading(game, edition, words),
        title=words("riddle-won" if won else "riddle-lost", name=name),
        mood=mood,
        remark=words(remark),
        lines=[*solver, Line(score(game, words))],
        subtitle=pieces.subtitle(item, edition, words) if item else "",
        thumbnail=edition.picture(item) if item else None,
        sections=[*_notable(game, edition, words), Section(words("riddle-your-route"), asked)],
        tone=Tone.GOOD if won else Tone.NEUTRAL,
        rows=[[*([_again(game, words)] if isinstance(game, ChannelRiddle) else []), *buttons]],
    )


@channel.closed.register
def closed(game: ChannelRiddle) -> Screen:
    words = Words(game.language)
    return Screen(
        title=words("riddle-lost", name=game.secret_name),
        lines=[words("game-quit" if game.phase is Phase.QUIT else "game-abandoned")],
        tone=Tone.NEUTRAL,
        rows=[[_again(game, words)]],
    )


def own_route(game: Riddle, edition: PlayableEdition, words: Words) -> Screen:
    lines = []
    for prompt, answer, *_ in game.puzzle.route:
        mark = clues.SOLVED if prompt.is_guess and answer > 0 else nearest_choice(answer).emoji
        lines.append(f"{mark} {clues.wording(prompt, edition, words)}")
    return Screen(title=words("riddle-my-route", par=game.puzzle.par), lines=lines)


def score(game: Riddle, words: Words) -> str:
    if game.phase is Phase.WON:
        return words("riddle-score", turns=len(game.clues), par=game.puzzle.par)
    return words("riddle-score-unsolved", par=game.puzzle.par)


def packed(setup: Setup) -> tuple[str, str]:
    """Every riddle is open to anyone, which a button need not say."""
    return pack_setup(Setup(setup.deck, tags=setup.tags))


def _reaction(game: Riddle) -> tuple[Mood, str]:
    over_par = len(game.clues) - game.puzzle.par
    if game.phase is Phase.LOST:
        return Mood.SMUG, "riddle-remark-lost"
    if over_par < 0:
        return Mood.BEATEN, "riddle-remark-under-par"
    return Mood.WARM, "riddle-remark-over-par" if over_par else "riddle-remark-par"


def _notable(game: Riddle, edition: PlayableEdition, words: Words) -> list[Section]:
    notable = {
        "riddle-best": judging.best_question(game),
        "riddle-wasted": judging.wasted_question(game),
    }
    sections = []
    for heading, turn in notable.items():
        if turn:
            effect = words("riddle-effect", before=turn.before, after=turn.clue.left)
            text = f"{clues.wording(turn.clue.prompt, edition, words)} {effect}"
            sections.append(Section(words(heading), [text]))
    return sections


def _again(game: Riddle, words: Words) -> Button:
    return Button(words("button-another-riddle"), action(AGAIN, *packed(game.setup)), Tone.MAIN)
