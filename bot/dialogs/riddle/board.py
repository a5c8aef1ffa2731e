"""What a riddle looks like while it is being played."""

from bot import limits
from bot.dialogs.game import channel, pieces
from bot.dialogs.parts import in_rows
from bot.dialogs.riddle import clues, recap
from bot.model.games.base import Phase
from bot.model.games.riddle import DailyRiddle, Riddle
from bot.services.decks.edition import PlayableEdition, about
from bot.services.riddles import judging
from bot.ui.routing import action
from bot.ui.screen import Button, Line, Mood, Screen, Section, Tone
from bot.wording import Words

OFFER, FORM, LINE_UP, GIVE_UP = "r", "riddle-form", "riddle-line-up", "riddle-give-up"
NAMES_IN_A_ROW = 4
_LINE_UP_KEYS = "abcdefgh"


@channel.board.register
def board(game: Riddle, edition: PlayableEdition) -> Screen:
    if game.phase in (Phase.WON, Phase.LOST):
        return recap.recap(game, edition)
    if not game.phase.running:
        return channel.closed(game)
    words = Words(game.language)
    title, lines = _latest(game, edition, words) if game.clues else _opening(game, edition, words)
    # The latest is listed too, since on a phone the title can be a screen away from the buttons.
    so_far = clues.history(game, edition, words) if len(game.clues) > 1 else []
    return Screen(
        kicker=clues.heading(game, edition, words, _turn(game, words)),
        title=title,
        mood=_mood(game),
        lines=[*lines, *_advice(game, words)],
        sections=[Section(words("riddle-so-far"), so_far), *_suggestions(game, edition, words)],
        footer=words("daily-who" if isinstance(game, DailyRiddle) else "riddle-who"),
        rows=[*in_rows(_line_up(game, edition, words), NAMES_IN_A_ROW), _controls(game, words)],
    )


def left_behind(game: Riddle, edition: PlayableEdition) -> Screen:
    """What stays of a board once a newer message has taken over: the turn that it was showing."""
    words = Words(game.language)
    shown = [clues.entry(game, clue, edition, words) for clue in game.clues[-2:-1]]
    return Screen(lines=shown or [_opening(game, edition, words)[0]], tone=Tone.NEUTRAL)


def thinking_of(edition: PlayableEdition, words: Words) -> str:
    shipped = about(edition.listing)
    if shipped is None:
        return words("riddle-thinking-own")
    return words("riddle-thinking", subject=shipped.subject(words.language))


def _opening(game: Riddle, edition: PlayableEdition, words: Words) -> tuple[str, list[Line]]:
    how = words("riddle-how", turns=limits.RIDDLE_TURNS, count=game.in_play)
    return thinking_of(edition, words), [Line(text=how)]


def _latest(game: Riddle, edition: PlayableEdition, words: Words) -> tuple[str, list[Line]]:
    clue = game.clues[-1]
    answer = f"{clues.emoji(game, clue)} {clues.verdict(game, clue, words)}"
    asker = [line._replace(small=True) for line in clues.credit(game, clue, words("riddle-by"))]
    lines = [Line(answer), Line(text=words("riddle-left", count=clue.left)), *asker]
    return clues.wording(clue.prompt, edition, words), lines


def _turn(game: Riddle, words: Words) -> str:
    if game.is_last_guess:
        return words("riddle-last-guess")
    return words("riddle-turns-left", count=limits.RIDDLE_TURNS - len(game.clues))


def _advice(game: Riddle, words: Words) -> list[str]:
    if game.is_last_guess:
        return [words("riddle-only-a-guess")]
    if game.lined_up:
        return [words("riddle-lined-up")]
    return [] if game.suggested else [words("riddle-time-to-guess")]


def _mood(game: Riddle) -> Mood:
    """Hunch is pleased with itself until the members close in."""
    last = game.clues[-1] if game.clues else None
    is_hot = last and last.rank and judging.warmth(game, last) <= judging.Warmth.HOT
    if is_hot or game.left <= limits.LINE_UP_CANDIDATES:
        return Mood.WARM
    return Mood.PUZZLED if last and not last.answer else Mood.SMUG


def _suggestions(game: Riddle, edition: PlayableEdition, words: Words) -> list[Section]:
    label = words("button-ask")
    return [
        Section(text, button=Button(label, action(OFFER, game.id, place), Tone.MAIN, key=key))
        for key, place in zip("123", game.suggested, strict=False)
        if (text := pieces.prompt_text(game.offers[place], edition, words))
    ]


def _line_up(game: Riddle, edition: PlayableEdition, words: Words) -> list[Button]:
    return [
        Button(item.in_language(words.language), action(OFFER, game.id, place), Tone.GOOD, key=key)
        for key, place in zip(_LINE_UP_KEYS, game.lined_up, strict=False)
        if (item := edition.item(game.offers[place].id))
    ]


def _controls(game: Riddle, words: Words) -> list[Button]:
    line_up = Button(words("button-line-up"), action(LINE_UP, game.id), Tone.GOOD, key="l")
    return [
        Button(words("button-type"), action(FORM, game.id)),
        *([line_up] if game.can_line_up and not game.lined_up else []),
        Button(words("button-give-up"), action(GIVE_UP, game.id), key="q"),
    ]
