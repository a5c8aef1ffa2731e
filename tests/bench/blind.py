"""Play many games at once from knowledge, without sight of the deck's cells.

A simulated player reads the deck's own answers, so only this kind of play finds wrong cells.

    python -m tests.bench.blind start animals games.json --games 50 --seed 1
    python -m tests.bench.blind answer games.json "1y 2n 3p 4u 5d ..."
    python -m tests.bench.blind report games.json
"""

import json
import re
from dataclasses import asdict, dataclass, field
from pathlib import Path
from statistics import mean

import click
import numpy as np

import data
from engine import Answer, Ask, Game, Guess

KEYS = {
    "y": Answer.YES,
    "p": Answer.PROBABLY,
    "d": Answer.DONT_KNOW,
    "u": Answer.PROBABLY_NOT,
    "n": Answer.NO,
}
SAVED_STATE = click.Path(exists=True, dir_okay=False, path_type=Path)


@dataclass
class Record:
    """One game. It holds ids, so that it outlives edits to the deck."""

    target: str
    seed: int
    history: list = field(default_factory=list)  # ["ask" or "guess", id, key]
    asking: str | None = None

    @property
    def won(self):
        return ["guess", self.target, "y"] in self.history


class Table:
    """The games of one state file."""

    def __init__(self, deck_name, records):
        self.deck_name, self.records = deck_name, records
        self.deck = data.load(deck_name)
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
        return {number: r for number, r in enumerate(self.records, start=1) if r.asking}

    def advance(self, record):
        """Replay a game, then settle its guesses until it asks a question or ends."""
        game = Game(self.deck, seed=record.seed)
        for kind, name, key in record.history:
            move = Ask(self.columns[name]) if kind == "ask" else Guess(self.rows[name], 0.0)
            game.record(move, KEYS[key])
        while isinstance(game.move, Guess):
            guessed = self.deck.items[game.move.item].id
            key = "y" if guessed == record.target else "n"
            record.history.append(["guess", guessed, key])
            game.answer(KEYS[key])
        record.asking = self.deck.questions[game.move.question].id if game.move else None

    def show_round(self):
        for number, record in self.waiting().items():
            click.echo(f"{number} {self.item(record.target)}: {self.question(record.asking)}")
        if not self.waiting():
            click.echo("Every game is over. Run report.")

    def show_loss(self, record):
        guesses = [str(self.item(name)) for kind, name, _ in record.history if kind == "guess"]
        click.echo(f"\nLost {self.item(record.target)}; guessed {', '.join(guesses)}")
        row = self.deck.truth[self.rows[record.target]]
        for kind, name, key in record.history:
            if kind == "ask" and abs(KEYS[key].value - (cell := row[self.columns[name]])) >= 1:
                said = KEYS[key].name.lower().replace("_", " ")
                click.echo(f"  {name}: {self.question(name)} Said {said}; deck has {cell:+.2f}")

    def item(self, item_id):
        return self.deck.items[self.rows[item_id]]

    def question(self, question_id):
        return self.deck.questions[self.columns[question_id]]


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
@click.option("--games", default=50, type=click.IntRange(min=1))
@click.option("--seed", default=0, type=click.IntRange(min=0))
def start(deck, state, games, seed):
    """Draw targets and print each game's first question."""
    table, rng = Table(deck, []), np.random.default_rng(seed)
    if state.exists():
        raise click.UsageError(f"{state} already exists. Name a new file.")
    if games > len(table.rows):
        raise click.UsageError(f"The deck has only {len(table.rows)} items.")
    for row in draw_targets(table.deck.popularity, games, rng):
        table.records.append(Record(table.deck.items[row].id, int(rng.integers(2**31))))
        table.advance(table.records[-1])
    table.write(state)
    table.show_round()


@blind.command()
@click.argument("state", type=SAVED_STATE)
@click.argument("answers")
def answer(state, answers):
    """Answer the round: y yes, n no, p probably, u unlikely, d don't know.

    A game that gets no answer is asked the same question again.
    """
    table = Table.read(state)
    waiting = table.waiting()
    for word in answers.lower().split():
        match = re.fullmatch(r"(\d+)([ynpud])", word)
        record = waiting.pop(int(match[1]), None) if match else None
        if record is None:
            raise click.UsageError(
                f"{word!r} is not a waiting game's number followed by y, n, p, u or d, "
                "or that game was answered twice. Nothing was saved."
            )
        record.history.append(["ask", record.asking, match[2]])
        table.advance(record)
    table.write(state)
    table.show_round()


@blind.command()
@click.argument("state", type=SAVED_STATE)
def report(state):
    """Print the win rate, the mean turns, and where each loss disagreed with the deck."""
    table = Table.read(state)
    if table.waiting():
        raise click.UsageError(f"{len(table.waiting())} games are still waiting for an answer.")
    limit, records = Game(table.deck).max_turns, table.records
    wins = sum(record.won for record in records)
    turns = mean(len(record.history) if record.won else limit for record in records)
    click.echo(
        f"Won {wins} of {len(records)} ({wins / len(records):.0%}) "
        f"in {turns:.1f} turns on average, counting a loss as {limit}."
    )
    for record in records:
        if not record.won:
            table.show_loss(record)


if __name__ == "__main__":
    blind()
