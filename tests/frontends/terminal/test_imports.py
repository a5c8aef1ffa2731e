import subprocess
import sys
from pathlib import Path

import pytest

from bot.files import ColumnKind

ROOT = Path(__file__).parents[3]
MENU = ROOT / "docs" / "examples" / "menu.csv"


def test_the_manual_shows_its_example_and_how_that_is_read(hunch):
    page = (ROOT / "docs" / "own-decks.md").read_text("utf-8")
    output = hunch("deck", "import", "menu", MENU).output

    assert MENU.read_text("utf-8") in page
    assert output[output.index("How the columns") : output.index("To read")].strip() in page


def test_options_change_the_reading_and_are_remembered(hunch):
    options = "--column", "ingredients=skip", "--reword", "Course=Is it a {}?"
    hunch("deck", "import", "menu", MENU, *options)

    output = hunch("deck", "import", "menu", MENU).output

    assert "skipped, as chosen: Ingredients" in output
    assert "First question: Is it a Main?" in output


def test_every_kind_is_offered_and_mistakes_name_their_cause(hunch):
    offered = hunch("deck", "import", "menu", MENU, "--column", "Price=cost").stderr
    assert all(kind in offered for kind in ColumnKind)
    assert (
        "no column “Cost”" in hunch("deck", "import", "menu", MENU, "--column", "Cost=skip").stderr
    )


def test_ratings_that_would_lose_titles_or_likes_ask_first(hunch, tmp_path):
    titles, many, few = (tmp_path / name for name in ("titles", "many", "few"))
    titles.write_text("item,title\n1,Ash\n2,Elm\n")
    many.write_text("1,1\n2,1\n3,1\n3,2\n")
    few.write_text("1,1\n2,1\n")
    hunch("deck", "import-ratings", "trees", many, titles)

    for typed in ("", "n\n"):
        output = hunch("deck", "import-ratings", "trees", few, titles, typed=typed).output
        assert "Items (1), such as Elm" in output
        assert "Likes (1)" in output
        assert "trees 2 items" in hunch("deck", "list").output

    assert "Updated" in hunch("deck", "import-ratings", "trees", few, titles, "--yes").output


@pytest.mark.skipif(sys.platform == "win32", reason="a limit on files' size stands in for the disk")
def test_an_export_that_fills_the_disk_leaves_the_earlier_file(hunch, db_path, tmp_path):
    import resource

    folder = tmp_path / "exports"
    folder.mkdir()
    hunch("deck", "export", "animals", folder / "deck.csv")
    earlier = (folder / "deck.csv").read_bytes()

    run = subprocess.run(
        [sys.executable, "-B", "-m", "bot", "deck", "export", "pokemon", folder / "deck.csv"],
        env={"HUNCH_DB": str(db_path), "PYTHONPATH": str(ROOT)},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (2**19, 2**19)),
        capture_output=True,
        text=True,
    )

    assert "Cannot write" in run.stderr
    assert [path.read_bytes() for path in folder.iterdir()] == [earlier]
