import asyncio
import io
import sys
import zipfile
from dataclasses import asdict, replace

import numpy as np
import pytest

import data
from bot import limits
from bot.errors import Refusal
from bot.files import ColumnKind
from bot.model.actor import OPERATOR, Actor
from bot.model.decks import Kind
from bot.model.outcomes import Lesson
from bot.services import open_services
from bot.services.decks import learning
from bot.services.editing.items import Details
from bot.services.editing.ownership import ANY_VERSION
from bot.services.search.ranking import Query
from bot.services.transfer.choices import Changes
from bot.services.transfer.losses import WouldLose
from engine import Answer, Game, Guess
from tests.files.tables.test_workbook import workbook

MODERATOR = Actor("here", "moderator")
PETS = (
    "name,aliases,image,popularity,description,Furry?,Wet?\n"
    "Cat,Puss,https://example.com/cat.png,9,Aloof,yes,no\nEel,,,1,,no,yes\nHen,,,3,,no,no\n"
)
BOATS = "Boat,Hull,Masts\nSkiff,wood,1\nBarge,steel,0\nYawl,wood,2\n"


async def load(services, content=PETS, name="pets", **options):
    content = content.encode() if isinstance(content, str) else content
    return await services.transfers.import_sheet(MODERATOR, name, content, "a.csv", **options)


async def stored(services, name="pets"):
    return await services.catalogue.edited("here", name)


async def losses(services, content):
    with pytest.raises(WouldLose) as caught:
        await load(services, content)
    return {str(loss.kind): (loss.size, loss.examples) for loss in caught.value.losses}


def moves(deck, target):
    game, row = Game(deck, seed=target), np.nan_to_num(deck.rows([target])[0])
    while (move := game.move) is not None:
        is_guess = isinstance(move, Guess)
        game.answer(
            Answer(2 * (move.item == target) - 1 if is_guess else round(row[move.question]))
        )
    return game.history


@pytest.mark.parametrize(
    ("name", "file_format"), [*((name, "csv") for name in data.names()), ("animals", "xlsx")]
)
async def test_a_copy_of_a_shipped_deck_plays_as_the_original(services, name, file_format):
    _, content = await services.transfers.export(MODERATOR, name, file_format, may_zip=True)
    await load(services, content, "copy")

    original, copy = data.load(name), (await stored(services, "copy")).deck
    for ours, theirs in ((copy.items, original.items), (copy.questions, original.questions)):
        assert [asdict(replace(r, id="")) for r in ours] == [
            asdict(replace(r, id="")) for r in theirs
        ]
    for field in ("truth", "popularity", "support", "dont_know", "slip", "last_resort"):
        np.testing.assert_array_equal(getattr(copy, field), getattr(original, field))
    assert moves(copy, 7) == moves(original, 7)


@pytest.mark.parametrize(
    ("old", "new", "lost"),
    [
        ("Hen,,,3,,no,no\n", "", {"items": (1, ["Hen"])}),
        ("Wet?", "Damp?", {"questions": (1, ["Wet?"])}),
        ("no,yes", "no,", {"answers": (1, ["Eel (Wet?)"])}),
        ("Puss", "Tom", {"aliases": (1, ["Puss"])}),
        ("https://example.com/cat.png", "", {"pictures": (1, ["Cat"])}),
        ("popularity", "notes", {"popularity": (3, ["Cat", "Eel", "Hen"])}),
        ("Aloof", "", {"details": (1, ["Cat"])}),
    ],
)
async def test_an_import_says_what_it_would_lose_and_changes_nothing(services, old, new, lost):
    await load(services)
    before = await services.transfers.export(MODERATOR, "pets", "csv")

    assert await losses(services, PETS.replace(old, new)) == lost
    assert await services.transfers.export(MODERATOR, "pets", "csv") == before


async def test_corrections_and_additions_need_no_consent(services):
    await load(services)
    result = await load(services, PETS.replace("no,no", "yes,no") + "Yak,,,2,,yes,no\n")
    assert (result.losses, len(result.deck.items)) == ([], 4)


async def test_an_item_hidden_in_chat_does_not_come_back_unasked(services):
    await load(services)
    hen = (await stored(services)).item_named("Hen")
    await services.editor.remove(MODERATOR, "pets", Kind.ITEM, hen.id)

    assert await losses(services, PETS) == {"hidden": (1, ["Hen"])}


async def test_a_changed_cell_overrules_what_games_taught_about_it_alone(services):
    await load(services)
    edition = await stored(services)
    cat, answers = edition.item_named("Cat").id, {q.id: 1.0 for q in edition.deck.questions}
    for member in "abcdefghi":
        lesson = Lesson(member, member, cat, answers)
        await services.db.write(*await learning.keep(services.db, "here", "pets", lesson))

    await load(services, PETS.replace("Aloof,yes", "Aloof,no"))

    deck = (await services.catalogue.learned("here", "pets")).deck
    furry, wet = deck.rows([0])[0]
    assert furry == -1
    assert wet > -0.5  # the file says no, as before, and the games still count against that
    assert deck.support[0].tolist() == [8, 2]


async def test_an_item_added_by_another_process_during_an_import_survives(services, db_path, clock):
    await load(services)
    loop, added = asyncio.get_running_loop(), []
    async with open_services(db_path, clock) as bot:

        def add_once(share):
            if not added:
                adding = bot.items.add(MODERATOR, "pets", Details("Yak"))
                added.append(asyncio.run_coroutine_threadsafe(adding, loop).result())

        with pytest.raises(Refusal, match="deck-changed-meanwhile"):
            await load(services, progress=add_once, agreed=ANY_VERSION)

    assert (await stored(services)).item_named("Yak")


async def test_choices_are_remembered_and_can_be_withdrawn(services):
    changes = Changes((("masts", ColumnKind.SKIP),), (("HULL", "Is it made of {}?"),))
    first = await load(services, BOATS)
    reworded = await load(services, BOATS, changes=changes)
    assert reworded.deck.questions[0].id == first.deck.questions[0].id

    later = await load(services, BOATS + "Ketch,steel,2\n")
    assert list(map(str, later.deck.questions)) == ["Is it made of wood?", "Is it made of steel?"]

    withdrawn = Changes((("Masts", None),), (("Hull", ""),))
    again = await load(services, BOATS + "Ketch,steel,2\n", changes=withdrawn)
    assert {"Hull: wood?", "Masts: 2?"} <= set(map(str, again.deck.questions))


async def test_a_swap_is_remembered_but_spares_the_decks_own_export(services):
    sideways = ",Skiff,Barge\nFast,y,n\nOld,n,y\n"
    await load(services, sideways, changes=Changes(swap=True))
    _, export = await services.transfers.export(MODERATOR, "pets", "csv")

    for content in (export, sideways + "Big,n,y\n"):
        assert list(map(str, (await load(services, content)).deck.items)) == ["Skiff", "Barge"]


@pytest.mark.parametrize(
    ("changes", "key"),
    [
        (Changes(kinds=(("Keel", ColumnKind.SKIP),)), "import-no-such-column"),
        (Changes(kinds=(("Hull", ColumnKind.MEASURE),)), "import-cannot-read"),
        (Changes(wordings=(("Hull", "Is it wooden?"),)), "import-wording-needs-place"),
        (Changes(wordings=(("Boat", "Is it {}?"),)), "import-nothing-to-reword"),
    ],
)
async def test_a_choice_that_cannot_be_met_is_refused(services, changes, key):
    with pytest.raises(Refusal, match=key):
        await load(services, BOATS, changes=changes)


async def test_a_sheet_of_ticks_is_guessed_first_time(services):
    marks = [f"{number:04b}".replace("0", " ").replace("1", "Y") for number in range(1, 13)]
    rows = "".join(f"item {row},{','.join(cells)}\n" for row, cells in enumerate(marks))
    deck = (await load(services, "Name,a,b,c,d\n" + rows)).deck

    for item in range(12):
        assert [m.item for m, _ in moves(deck, item) if isinstance(m, Guess)] == [item]


async def test_a_large_export_is_zipped_for_chat(services, monkeypatch):
    await load(services)
    monkeypatch.setattr(limits, "KEPT_FILE_BYTES", 10)

    name, content = await services.transfers.export(MODERATOR, "pets", "csv", may_zip=True)

    assert name == "pets.csv.zip"
    assert zipfile.ZipFile(io.BytesIO(content)).namelist() == ["pets.csv"]
    assert (await load(services, content)).losses == []


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the limit on memory")
async def test_a_small_workbook_that_claims_gigabytes_is_cut_short(services):
    content = workbook(Deck={"A1": ["name", "q"], "XFD6000": ["x"]})
    with pytest.raises(Refusal, match="job-cut-short"):
        await load(services, content)


async def test_a_titles_twin_is_not_its_match(services, tmp_path):
    paths = tmp_path / "ratings.csv", tmp_path / "titles.csv"
    paths[0].write_text("1,1,5\n1,2,5\n2,1,5\n2,2,5\n2,3,5\n")
    paths[1].write_text("item,title\n1,Emma (1996)\n2,Emma (1996)\n3,Emma (2020)\n")
    read = await services.transfers.read_ratings(OPERATOR, "films", paths, 3)
    await services.transfers.store_ratings(OPERATOR, read)

    for twin in "01":
        found = await services.search.similar(
            OPERATOR.space, "films", Query([twin]), 5, slice(0, 5)
        )
        assert [match.item.name for match in found.found] == ["Emma (2020)"]
