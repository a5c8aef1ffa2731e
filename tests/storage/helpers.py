"""A database with something in every table, and ways to look at one from outside."""

import sqlite3
from contextlib import closing
from pathlib import Path

from bot.model.actor import Person
from bot.model.games.base import Setup
from bot.model.games.guessing import GuessingGame
from bot.model.spaces import Job
from bot.services.editing.items import Details
from bot.storage.decks import acceptances
from engine import Answer
from tests.services.players import denying, dispute_the_daily, play, start, start_vote, vote

FORMATS = Path(__file__).parent / "formats"
MENU = b"name,Is it hot?,Is it sweet?\nSoup,yes,no\nCake,no,yes\nSalad,no,no\nCocoa,yes,yes\n"


async def live_in(services, actor, word):
    """Have one member leave every kind of record, with `word` in all that they type."""
    await services.transfers.import_sheet(actor, "menu", MENU, "menu.csv", lambda done: None)
    question = await services.questions.add(actor, "menu", "Is it green?", ["Salad"], ["Cake"])
    await services.items.add(actor, "menu", Details("Peas", upload=b"webp", answers={question: 1}))
    await services.member_items.add(actor, "menu", [Person(actor.member, f"Chef {word[::-1]}")])
    await services.spaces.configure(actor, "settings-learning", lambda settings: settings)
    await play(services, actor, "menu", "Soup", denying, admits=False)
    await play(services, actor, "menu", word, denying)
    await services.db.write(acceptances.add(actor.space, "menu", actor.member, "peas", 2e9))
    await dispute_the_daily(services, actor, "menu", question)
    await vote(services, actor, await start_vote(services, actor, "menu"), Answer.YES)
    await services.drafts.keep(actor, ("menu", word), word.encode())
    await services.scheduler.add(Job(actor.space, "later", 2e9, "help"))
    return (await start(services, actor, "menu", "lobby")).game


def a_game(name):
    where = {"id": name, "space": "here", "channel": name, "player": "who", "language": "en"}
    return GuessingGame(**where, setup=Setup("menu"), seed=0, touched=0)


def from_dump(path, number=1):
    execute(path, (FORMATS / f"{number}.sql").read_text("utf-8"))
    path.chmod(0o600)
    return path


def execute(path, script):
    with closing(sqlite3.connect(path)) as file:
        file.executescript(script)


def query(path, sql):
    with closing(sqlite3.connect(path)) as file:
        return file.execute(sql).fetchall()


def contents(path):
    """The rows of every table but those that belong to no space."""
    names = query(path, "SELECT name FROM sqlite_schema WHERE type = 'table'")
    tables = {name for (name,) in names} - {"sqlite_sequence", "notes", "findings"}
    return {table: query(path, f"SELECT * FROM {table}") for table in tables}


def raw_bytes(path):
    return b"".join(part.read_bytes() for part in path.parent.glob(f"{path.name}*"))


def damage(path):
    """Overwrite the second half, leaving a header that looks right."""
    content = path.read_bytes()
    path.write_bytes(content[: len(content) // 2].ljust(len(content), b"\xff"))
