import data


async def test_a_late_picture_is_painted_into_the_guess(world, workspace, sources):
    for item in data.load("animals").items:
        sources.wikipedia.add(item.article, item.description, item.tags[0].name)
    sources.wikipedia.gate.clear()
    async with sources.serving(world.services):
        await workspace.player.types("/akinator animals")
        await workspace.player.presses("Guess now")
        [guess] = workspace.public
        assert "upload.wikimedia.org" not in repr(guess.blocks)

        sources.wikipedia.gate.set()
        await world.services.repaints.drain()

    assert "upload.wikimedia.org" in repr(guess.blocks)
    assert "en.wikipedia.org/wiki/" in repr(guess.blocks)
