"""What a game by vote looks like: the guessing game's board, with a tally and ballots."""

from dataclasses import replace
from math import ceil

from bot import limits
from bot.dialogs.game import board as guessing
from bot.dialogs.game import channel, pieces
from bot.dialogs.parts import CHOICES, Choice
from bot.model.games.voting import Poll, VotingGame
from bot.services.decks.edition import PlayableEdition
from bot.ui.routing import action
from bot.ui.screen import Line, Mention, Screen, Section, gauge
from bot.wording import Words
from engine import Answer

VOTE = "v"  # the dialog that a ballot leads to
_EMPTY = Poll()


@channel.board.register
def board(game: VotingGame, edition: PlayableEdition, poll: Poll = _EMPTY) -> Screen:
    """Its height and labels stay the same as votes come, so no button moves under a finger."""
    screen, words = guessing.board(game, edition), Words(game.language)
    if not game.takes_votes:
        return screen
    choices = [CHOICES[key] for key in ("yn" if game.is_on_guess else CHOICES)]
    tally = [_share(choice, poll, words) for choice in choices]
    progress = [
        pieces.confidence_line(game.confidence, words),
        *_last_step(game, edition, words),
        Line(text=words("vote-started-by"), mentions=[Mention("member", game.player)], small=True),
    ]
    ballots = [
        each.button(words, action(VOTE, game.id, game.version, each.key)) for each in choices
    ]
    return replace(
        screen,
        sections=[Section("", [_clock(poll, words), *tally]), Section("", progress)],
        rows=[ballots, *screen.rows[1:]],
    )


def _clock(poll: Poll, words: Words) -> Line:
    if poll.closes is not None:
        closes = Mention("countdown", str(ceil(poll.closes)))
        return Line(words("vote-count", count=poll.votes.total()), words("vote-closes"), [closes])
    if poll.votes:
        is_tied = poll.votes[Answer.YES] == poll.votes[Answer.NO]
        return Line(words("vote-tied" if is_tied else "vote-alone"), words("vote-one-more"))
    return Line(words("vote-now"), words("vote-clock", seconds=limits.VOTE_SECONDS))


def _share(choice: Choice, poll: Poll, words: Words) -> str:
    votes = poll.votes[choice.answer]
    filled = gauge(ceil(8 * votes / max(poll.votes.total(), 1)) / 8, width=8)
    return f"{choice.emoji} {filled} {words(choice.wording)}" + (f" · {votes}" if votes else "")


def _last_step(game: VotingGame, edition: PlayableEdition, words: Words) -> list[Line]:
    """What the last vote came to, and how it fell."""
    lines = [pieces.step_line(step, edition, words, naming=False) for step in game.steps[-1:]]
    votes = dict(zip(Answer, game.counts, strict=False))
    fell = " ".join(f"{c.emoji} {n}" for c in CHOICES.values() if (n := votes.get(c.answer)))
    split = f" ({fell})" if fell else ""
    return [Line(text=line.text + split, small=True) for line in lines if line.text]
