import asyncio

from bot.model.actor import Actor
from bot.services.editing.items import Details
from tests.services.players import denying, play
from tests.storage.helpers import MENU, query

ANN, BOB = Actor("here", "ann"), Actor("here", "bob")


async def test_two_moderators_who_review_at_once_teach_a_game_once(services, db_path):
    await services.transfers.import_sheet(ANN, "menu", MENU, "menu.csv", lambda done: None)
    await play(services, ANN, "menu", "Xylophone", denying)
    await services.items.add(BOB, "menu", Details("Xylophone"))

    await asyncio.gather(*(services.review.next_after(each, 0) for each in (ANN, BOB)))

    assert query(db_path, "SELECT count(*) FROM lessons") == [(1,)]
