"""Play many games at once from knowledge, without sight of the deck's cells.

A simulated player reads the deck's own answers, so only this kind of play finds wrong cells.
With --targets the player chooses what to think of and judges the guesses, so it finds missing
items too. Games have the chat game's length.

    python -m tests.bench.blind start animals games.json --games 50 --seed 1
    python -m tests.bench.blind start characters games.json --targets names.txt
    python -m tests.bench.blind answer games.json "1y 2n 3p 4u 5d ..."
    python -m tests.bench.blind report games.json
"""

import json
import re
from dataclasses import asdict, dataclass, field
from functools import cached_property
from pathlib import Path
from statistics import mean

import click
import numpy as np

import data
from bot.names import NameIndex
from engine import Answer, Ask, Game, Guess, turn_limit

KEYS = {
    "y": Answer.YES,
    "p": Answer.PROBABLY,
    "d": Answer.DONT_KNOW,
    "u": Answer.PROBABLY_NOT,
    "n": Answer.NO,
}
EXISTING_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@dataclass
class Record:
    """One game. It holds ids, so that it outlives edits to the deck."""

    name: str
    seed: int
    target: str | None = None  # the item's id, if it was drawn from the deck
    history: list = field(default_factory=list)  # ["ask" or "guess", id, key]
    waiting: list | None = None  # ["ask" or "guess", id]

    @property
    def accepted(self):
        """The id of the guess that won, or None."""
        return next((id_ for kind, id_, key in self.history if (kind, key) == ("guess", "y")), None)


class Games:
    """The games of one state file."""

    def __init__(self, deck_name, records):
        self.deck_name, self.records = deck_name, records
        self.deck = data.load(deck_name)
        self.max_turns = turn_limit(len(self.deck.items))
        self.rows = {item.id: row for row, item in enumerate(self.deck.items)}
        self.columns = {question.id: column for column, question in enumerate(self.deck.questions)}

    @classmethod
    def read(cls, path):
        state = json.loads(path.read_text(encoding="utf-8"))
        return cls(state["deck"], [Record(**game) for game in state["games"]])

    def write(self, path):
        state = {"deck": self.deck_name, "games": [asdict(record) for record in self.records]}
        path.write_text(json.dumps(state), encoding="utf-8")

    def waiting(self):
        return {number: r for number, r in enumerate(self.records, start=1) if r.waiting}

    def advance(self, record):
        """Replay a game up to the next move that needs the player, or to its end."""
        game = Game(self.deck, self.max_turns, seed=record.seed)
        for kind, id_, key in record.history:
            move = Ask(self.columns[id_]) if kind == "ask" else Guess(self.rows[id_], 0.0)
            game.record(move, KEYS[key])
        while record.target and isinstance(game.move, Guess):
            guessed = self.deck.items[game.move.item].id
            key = "y" if guessed == record.target else "n"
            record.history.append(["guess", guessed, key])
            game.answer(KEYS[key])
        match game.move:
            case Ask(question=column):
                record.waiting = ["ask", self.deck.questions[column].id]
            case Guess(item=row):
                record.waiting = ["guess", self.deck.items[row].id]
            case None:
                record.waiting = None

    def show_round(self):
        for number, record in self.waiting().items():
            kind, id_ = record.waiting
            text = self.question(id_) if kind == "ask" else f"GUESS: is it {self.described(id_)}?"
            click.echo(f"{number} {record.name}: {text}")
        if not self.waiting():
            click.echo("Every game is over. Run report.")

    def show_loss(self, record):
        guesses = [self.described(id_) for kind, id_, _ in record.history if kind == "guess"]
        click.echo(f"\nLost {record.name}; guessed {', '.join(guesses)}")
        target = self.target_of(record)
        if target is None:
            click.echo("  No one item has that name.")
            return
        click.echo(f"  The deck has {self.described(target)}.")
        row = self.deck.rows([self.rows[target]])[0]
        for kind, id_, key in record.history:
            if kind == "ask" and abs(KEYS[key].value - (cell := row[self.columns[id_]])) >= 1:
                said = KEYS[key].name.lower().replace("_", " ")
                click.echo(f"  {id_}: {self.question(id_)} Said {said}; deck has {cell:+.2f}")

    def target_of(self, record):
        """The id of the item that a game's name finds, with or without its bracketed note."""
        found = (self._names.find(name).index for name in (record.name, record.name.split(" (")[0]))
        return record.target or next((self.deck.items[n].id for n in found if n is not None), None)

    def described(self, item_id):
        item = self.deck.items[self.rows[item_id]]
        notes = filter(None, [item.description, *map(str, item.tags[:1])])
        return f"{item} [{'; '.join(notes)}]"

    def question(self, question_id):
        return self.deck.questions[self.columns[question_id]]

    @cached_property
    def _names(self):
        return NameIndex([[item.name, *item.aliases] for item in self.deck.items])


def draw_targets(popularity, count, rng):
    """Distinct item indices: half drawn by popularity, the rest uniformly."""
    chances = popularity / popularity.sum()
    popular = rng.choice(len(chances), count // 2, replace=False, p=chances)
    others = np.setdiff1d(np.arange(len(chances)), popular)
    return [*popular, *rng.choice(others, count - len(popular), replace=False)]


@click.group(help=__doc__)
def blind():
    pass


@blind.command()
@click.argument("deck", type=click.Choice(data.names()))
@click.argument("state", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--games", "count", default=50, type=click.IntRange(min=1), help="How many to draw.")
@click.option("--targets", type=EXISTING_FILE, help="Names to think of instead, one a line.")
@click.option("--seed", default=0, type=click.IntRange(min=0))
def start(deck, state, count, targets, seed):
    """Draw or read the targets, and print each game's first question."""
    games, rng = Games(deck, []), np.random.default_rng(seed)
    if state.exists():
        raise click.UsageError(f"{state} already exists. Name a new file.")
    if targets:
        lines = targets.read_text(encoding="utf-8").splitlines()
        chosen = [(line.strip(), None) for line in lines if line.strip()]
        if not chosen:
            raise click.UsageError(f"{targets} holds no names.")
    elif count > len(games.rows):
        raise click.UsageError(f"The deck has only {len(games.rows)} items.")
    else:
        ids = [games.deck.items[row].id for row in draw_targets(games.deck.popularity, count, rng)]
        chosen = [(games.described(item_id), item_id) for item_id in ids]
    for name, target in chosen:
        games.records.append(Record(name, int(rng.integers(2**31)), target))
        games.advance(games.records[-1])
    games.write(state)
    games.show_round()


@blind.command()
@click.argument("state", type=EXISTING_FILE)
@click.argument("answers")
def answer(state, answers):
    """Answer the round: y yes, n no, p probably, u unlikely, d don't know.

    A game that gets no answer is asked the same again.
    """
    games = Games.read(state)
    waiting = games.waiting()
    for word in answers.lower().split():
        match = re.fullmatch(r"(\d+)([ynpud])", word)
        record = waiting.pop(int(match[1]), None) if match else None
        if record is None:
            raise click.UsageError(
                f"{word!r} is not a waiting game's number followed by y, n, p, u or d, "
                "or that game was answered twice. Nothing was saved."
            )
        if record.waiting[0] == "guess" and match[2] not in "yn":
            raise click.UsageError(f"{word!r}: a guess takes y or n. Nothing was saved.")
        record.history.append([*record.waiting, match[2]])
        games.advance(record)
    games.write(state)
    games.show_round()


@blind.command()
@click.argument("state", type=EXISTING_FILE)
def report(state):
    """Print the win rate, the mean turns, and where each loss disagreed with the deck."""
    games = Games.read(state)
    if games.waiting():
        raise click.UsageError(f"{len(games.waiting())} games are still waiting for an answer.")
    records, limit = games.records, games.max_turns
    wins = sum(bool(record.accepted) for record in records)
    turns = mean(len(record.history) if record.accepted else limit for record in records)
    click.echo(
        f"Won {wins} of {len(records)} ({wins / len(records):.0%}) "
        f"in {turns:.1f} turns on average, counting a loss as {limit}."
    )
    for record in records:
        if not record.accepted:
            games.show_loss(record)
        elif record.accepted != games.target_of(record):
            click.echo(f"\nCheck this win: {record.name} as {games.described(record.accepted)}")


if __name__ == "__main__":
    blind()
