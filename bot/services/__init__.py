"""The rules of games, decks and servers, with no wording and no knowledge of any platform."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from bot.model.actor import Clock
from bot.runtime.backlog import Backlog
from bot.runtime.rates import Throttle
from bot.runtime.repaints import Repaints
from bot.runtime.shutdown import InFlight
from bot.runtime.workers import Workers
from bot.services.decks.catalogue import Catalogue
from bot.services.editing.editor import Editor
from bot.services.editing.items import Items
from bot.services.editing.ownership import Decks
from bot.services.editing.questions import Questions
from bot.services.editing.review import Review
from bot.services.games.collection import Collections
from bot.services.games.leaderboard import Leaderboard
from bot.services.games.polls import Polls
from bot.services.games.running import Games
from bot.services.games.stats import Stats
from bot.services.operations.notes import Notes
from bot.services.pictures.gallery import Gallery
from bot.services.pictures.uploads import Uploads
from bot.services.questions.asking import Asking
from bot.services.riddles.daily import Daily
from bot.services.riddles.disputes import Disputes
from bot.services.riddles.morning import Morning
from bot.services.riddles.playing import Riddles
from bot.services.scheduler import Scheduler
from bot.services.search.searching import Search
from bot.services.spaces.drafts import Drafts
from bot.services.spaces.member_items import MemberItems
from bot.services.spaces.news import News
from bot.services.spaces.retention import Retention
from bot.services.spaces.settings import Spaces
from bot.services.transfer.transfers import Transfers
from bot.storage.database import Database, open_database
from bot.storage.maintenance.backup import require_not_set_aside


class Services:
    def __init__(self, db: Database, clock: Clock) -> None:
        self.db = db
        self.clock = clock
        self.throttle = Throttle(clock)
        self.backlog = Backlog(clock)
        self.in_flight = InFlight()
        self.workers = workers = Workers()
        self.scheduler = Scheduler(db, clock)
        self.notes = Notes(db)
        self.drafts = Drafts(db, clock)
        self.gallery = gallery = Gallery(db, clock)
        self.repaints = Repaints()
        self.catalogue = catalogue = Catalogue(db, clock, workers, gallery)
        self.spaces = spaces = Spaces(db, clock, catalogue)
        self.search = Search(workers, catalogue, spaces)
        self.asking = Asking(workers, catalogue)
        self.games = Games(db, clock, workers, catalogue, spaces, gallery)
        self.polls = Polls(db, clock, self.games)
        self.editor = editor = Editor(db, clock, workers, catalogue)
        self.questions = Questions(workers, editor)
        self.items = Items(workers, editor)
        self.review = Review(db, clock, workers, catalogue, editor, self.items, spaces)
        self.daily = daily = Daily(db, clock, workers, catalogue, spaces, self.games)
        self.morning = Morning(db, clock, spaces, daily)
        self.riddles = Riddles(db, workers, self.games, daily)
        self.disputes = Disputes(db, clock, catalogue, editor, daily)
        self.decks = Decks(workers, catalogue, editor, spaces)
        self.transfers = Transfers(db, workers, catalogue, editor, self.decks)
        self.news = News(db, clock, catalogue)
        self.stats = Stats(db, catalogue)
        self.leaderboard = Leaderboard(db, daily)
        self.collections = Collections(db, workers, catalogue)
        self.uploads = Uploads(db, workers)
        self.member_items = MemberItems(db, workers, editor)
        self.retention = Retention(db, clock, spaces, self.games, self.member_items)


@asynccontextmanager
async def open_services(path: Path, clock: Clock = time.time) -> AsyncIterator[Services]:
    require_not_set_aside(path)
    async with open_database(path) as db:
        services = Services(db, clock)
        try:
            yield services
        finally:
            services.repaints.abandon()
