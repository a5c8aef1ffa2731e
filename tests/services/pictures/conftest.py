import pytest

import data


@pytest.fixture
async def gallery(services, sources):
    async with sources.serving(services):
        yield services.gallery


def shipped(name):
    decks = map(data.load, ("animals", "characters", "things", "pokemon"))
    return next(item for deck in decks for item in deck.items if item.name == name)


async def look_up(gallery, item):
    gallery.fetch_ahead("space", [item])
    await gallery.arrival([item])
    return gallery.picture(item)
