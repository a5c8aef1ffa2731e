"""The rules of games, decks and servers, with no wording and no knowledge of any platform."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from bot.actor import Clock
from bot.services.decks import Decks
from bot.services.drafts import Drafts
from bot.services.editor import Editor
from bot.services.finder import Finder
from bot.services.games import Games
from bot.services.items import Items
from bot.services.library import Library
from bot.services.questions import Questions
from bot.services.retention import Retention
from bot.services.review import Review
from bot.services.spaces import Spaces
from bot.services.stats import Stats
from bot.services.throttle import Throttle
from bot.services.traffic import Traffic
from bot.storage.database import Database, open_database


class Services:
    def __init__(self, db: Database, clock: Clock) -> None:
        self.db = db
        self.clock = clock
        self.throttle = Throttle(clock)
        self.traffic = Traffic()
        self.drafts = Drafts(db, clock)
        self.library = Library(db)
        self.spaces = Spaces(db, clock, self.library)
        self.finder = Finder(self.library, self.spaces)
        self.games = Games(db, clock, self.library, self.spaces)
        self.editor = Editor(db, clock, self.library)
        self.questions = Questions(self.library, self.editor)
        self.items = Items(self.editor)
        self.review = Review(db, self.library, self.editor, self.items, self.spaces)
        self.decks = Decks(self.editor, self.library, self.games)
        self.stats = Stats(db, self.library)
        self.retention = Retention(db, clock, self.library, self.spaces, self.games)


@asynccontextmanager
async def open_services(path: Path, clock: Clock = time.time) -> AsyncIterator[Services]:
    async with open_database(path) as db:
        yield Services(db, clock)
