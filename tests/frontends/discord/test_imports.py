import csv
import io

from bot.frontends.discord.ids import actor_of
from tests.frontends.discord.harness import text_of
from tests.frontends.discord.moves import current, dispatch, import_deck, options_of, submit, tick
from tests.frontends.discord.test_deadline import slow_down

BOATS = b"Id,Boat,Hull,Masts\n7,Skiff,wood,1\n9,Barge,steel,0\n4,Yawl,wood,2\n"


async def press(server, message, label):
    return current(await server.moderator.click(message, label=label))


async def test_the_result_says_how_the_file_was_read(server):
    text = text_of(current(await import_deck(server, content=BOATS)))

    for part in ("First item: Skiff", "First question: Hull: wood?", "I won", "My first guess"):
        assert part in text
    for part in ("**a category:** Hull (2 questions)", "**skipped: ids:** Id"):
        assert part in text


async def test_a_column_is_read_another_way_and_reworded_even_across_a_restart(world, server):
    result = current(await import_deck(server, content=BOATS))
    await world.restart()
    menu = await press(server, result, "Change columns")
    assert "Masts — a count" in options_of(menu)

    result = await press(server, await tick(server.moderator, menu, "Masts — a count"), "skipped")
    assert "3 items · 2 questions" in text_of(result)

    menu = await press(server, result, "Change columns")
    kinds = await tick(server.moderator, menu, "Hull — a category")
    form = await server.moderator.click(kinds, label="Reword the questions")
    result = await submit(server.moderator, form, wording="Is it made of {}?")
    assert "First question: Is it made of wood?" in text_of(result)

    later = current(await import_deck(server, content=BOATS + b"5,Ketch,wood,2\n"))
    assert "4 items · 2 questions" in text_of(later)
    assert "Is it made of wood?" in text_of(later)


async def test_rows_and_columns_are_swapped_and_swapped_back(server):
    result = current(await import_deck(server, content=b",Skiff,Barge\nFast,y,n\nOld,n,y\n"))
    assert "First question: Skiff" in text_of(result)

    for question in ("Fast", "Skiff"):
        result = await press(server, result, "Swap rows and columns")
        assert f"First question: {question}" in text_of(result)


async def test_a_long_export_shows_progress(world, server, monkeypatch):
    await import_deck(server)
    slow_down(monkeypatch, world.services.transfers, "export")

    reply = await server.moderator.slash(server.channel, "deck export", deck="menu", format="csv")

    assert current(reply).attachments[0].filename == "menu.csv"
    assert any("Exporting…" in str(request.json) for request in world.env.http_requests)


async def test_the_widest_result_and_menu_fit_a_message(server):
    kinds = ["yes,no,yse", "a,b,a", '"a,b",b,c', "1.5,2.5,9", "2,4,2", "1999,2005,2012", "z,z,z"]
    columns = [next(csv.reader([kinds[number % 7]])) for number in range(140)]
    header = [f"{'_*' * 80} {'x' * number}" for number in range(140)]
    text = io.StringIO()
    rows = zip("ABC", *columns, strict=True)
    csv.writer(text).writerows([["name", *header], *rows])

    result = current(await import_deck(server, content=text.getvalue().encode()))

    assert "Other columns have odd cells too." in text_of(result)
    assert len(options_of(await press(server, result, "Change columns"))) == 25


async def test_an_upload_kept_by_the_first_release_can_still_be_imported(world, server):
    actor = actor_of(server.guild.id, server.moderator.id)
    draft = await world.services.drafts.keep(actor, ("boats", "boats.csv", None), BOATS)
    data = {"custom_id": f"import-again:{draft}:", "component_type": 2}

    dispatch(world, server.channel, server.moderator, 3, data)
    await world.env.settle()

    assert len((await world.services.catalogue.edited(actor.space, "boats")).deck.items) == 3
