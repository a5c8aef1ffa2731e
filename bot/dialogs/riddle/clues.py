"""How a riddle's questions, guesses and answers are written."""

from datetime import date

from bot.dialogs.game import pieces
from bot.dialogs.parts import deck_title, nearest_choice
from bot.model.games.guessing import Prompt
from bot.model.games.riddle import Clue, DailyRiddle, Riddle
from bot.services.decks.edition import PlayableEdition
from bot.services.riddles import judging
from bot.services.riddles.judging import Warmth
from bot.text import excerpt
from bot.ui.screen import Line, Mention
from bot.wording import Words

ENTRY_LENGTH = 90  # so that twenty leave room for the rest of a message
SOLVED = "🎯"
_WARMTH = {
    Warmth.BURNING: ("🔥", "riddle-burning"),
    Warmth.HOT: ("🌶️", "riddle-hot"),
    Warmth.WARM: ("🌤️", "riddle-warm"),
    Warmth.COOL: ("💧", "riddle-cool"),
    Warmth.COLD: ("🧊", "riddle-cold"),
}


def heading(game: Riddle, edition: PlayableEdition, words: Words, *more: str) -> str:
    if isinstance(game, DailyRiddle):
        return daily_heading(game.day, edition, words, *more)
    return f"{words('riddle-name')} · {pieces.heading(game.setup, edition, words, *more)}"


def daily_heading(day: int, edition: PlayableEdition, words: Words, *more: str) -> str:
    name = words("daily-name", date=date.fromordinal(day).isoformat())
    return " · ".join((name, deck_title(edition.listing, words), *more))


def wording(prompt: Prompt, edition: PlayableEdition, words: Words) -> str:
    """Always the deck's words, and never those that a member typed."""
    return pieces.prompt_text(prompt, edition, words) or words("riddle-removed")


def emoji(game: Riddle, clue: Clue) -> str:
    if not clue.prompt.is_guess:
        return nearest_choice(clue.answer).emoji
    return SOLVED if clue.answer > 0 else _WARMTH[judging.warmth(game, clue)][0]


def verdict(game: Riddle, clue: Clue, words: Words) -> str:
    """The answer in words. That to a wrong guess says how warm it is."""
    if not clue.rank:
        return words(nearest_choice(clue.answer).wording)
    warmth = words(_WARMTH[judging.warmth(game, clue)][1])
    return words("riddle-wrong-guess", warmth=warmth, rank=clue.rank)


def entry(game: Riddle, clue: Clue, edition: PlayableEdition, words: Words) -> str:
    """One line of a list. An emoji says enough of a plain yes or no."""
    text = f"{emoji(game, clue)} {excerpt(wording(clue.prompt, edition, words), ENTRY_LENGTH)}"
    if clue.rank:
        text += " " + words("riddle-rank", rank=clue.rank)
    elif clue.prompt.is_guess:
        return text
    elif abs(clue.answer) < 1:
        text += " " + verdict(game, clue, words)
    return f"{text} · {words('riddle-left-short', count=clue.left)}"


def history(game: Riddle, edition: PlayableEdition, words: Words) -> list[Line]:
    return [
        Line(text=entry(game, clue, edition, words), small=clue is not game.clues[-1])
        for clue in game.clues
    ]


def credit(game: Riddle, clue: Clue, label: str) -> list[Line]:
    """Who put it, where that is known and could have been anyone."""
    if not (clue.member and game.setup.anyone):
        return []
    return [Line(text=label, mentions=[Mention("member", clue.member)])]
