import csv
import shutil
from importlib.resources import files

import pytest
from click.testing import CliRunner

from data.build.pokemon.__main__ import build
from data.build.pokemon.rules import all_listed
from data.reading.deck import read_deck

LANGUAGES = ("en", "ja", "ko", "fr", "de", "es", "it", "zh-hans", "zh-hant")
TYPES = ("fire", "water", "grass", "electric", "ice", "fighting", "ground", "rock", "fairy")
PLAIN = {"parent": "", "generation": 1, "types": ["rock"], "stone": ""}
# Sprig becomes Bough, which a later generation let become Blaze with a stone.
FAMILY = {
    "sprig": {"types": ["grass"]},
    "bough": {"types": ["grass"], "parent": 1},
    "blaze": {"types": ["grass", "fire"], "parent": 2, "generation": 4, "stone": 82},
}
# By PokeAPI's number: the species, the form and its only type.
FORMS = {9001: (1, "alola", "ice"), 9002: (2, "alola", "ice"), 9003: (3, "mega-x", "fire")}


def write_tables(folder, ids):
    """PokeAPI's tables for these species, and a poll in which only the first two ran."""
    species = {n: PLAIN | FAMILY.get(name, {}) | {"id": name} for n, name in enumerate(ids, 1)}
    tables = {
        "languages": ["id identifier", *zip(LANGUAGES, LANGUAGES, strict=True)],
        "types": ["id identifier", *zip(TYPES, TYPES, strict=True)],
        "pokemon_colors": ["id identifier", (1, "green")],
        "pokemon_shapes": ["id identifier", (1, "quadruped")],
        "type_efficacy": [
            "damage_type_id target_type_id damage_factor",
            *((a, b, 200 if (a, b) == ("fire", "grass") else 100) for a in TYPES for b in TYPES),
        ],
        "pokemon_species": [
            "id identifier generation_id evolves_from_species_id color_id shape_id gender_rate "
            "is_baby is_legendary is_mythical",
            *(
                (n, one["id"], one["generation"], one["parent"], 1, 1, 4, 0, 0, 0)
                for n, one in species.items()
            ),
        ],
        "pokemon_species_names": [
            "pokemon_species_id local_language_id name",
            *((n, code, f"{one['id']} {code}") for n, one in species.items() for code in LANGUAGES),
        ],
        "pokemon": [
            "id species_id height weight is_default",
            *((n, n, 7, 69, 1) for n in species),
            *((n, of, 7, 69, 0) for n, (of, _, _) in FORMS.items()),
        ],
        "pokemon_forms": [
            "pokemon_id identifier form_identifier is_mega introduced_in_version_group_id",
            *((n, one["id"], "", 0, 1) for n, one in species.items()),
            *(
                (n, f"{species[of]['id']}-{form}", form, int("mega" in form), 17)
                for n, (of, form, _) in FORMS.items()
            ),
        ],
        "pokemon_types": [
            "pokemon_id type_id",
            *((n, name) for n, one in species.items() for name in one["types"]),
            *((n, name) for n, (_, _, name) in FORMS.items()),
        ],
        "pokemon_types_past": ["pokemon_id generation_id type_id"],
        "pokemon_evolution": [
            "evolved_species_id trigger_item_id evolution_trigger_id minimum_happiness "
            "minimum_affection time_of_day base_form_id evolved_form_id",
            *((n, one["stone"], 1, *[""] * 5) for n, one in species.items() if one["parent"]),
            (2, "", 1, "", "", "", 9001, 9002),
        ],
        "votes": ["species_id votes", (1, 500), (2, 0)],
    }
    for name, (header, *rows) in tables.items():
        with (folder / f"{name}.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([header.split(), *rows])


def run(folder):
    arguments = [folder, folder / "votes.csv", "--deck", folder / "deck"]
    return CliRunner().invoke(build, list(map(str, arguments)))


@pytest.fixture(scope="module")
def deck(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pokeapi")
    write_tables(folder, [*FAMILY, *sorted(set(all_listed()))])
    result = run(folder)
    assert result.exit_code == 0, result.output
    (folder / "deck/questions").mkdir()
    shutil.copy(files("data") / "decks/pokemon/questions/facts.csv", folder / "deck/questions")
    return read_deck(folder / "deck", {"languages": ["ja"]})


@pytest.mark.parametrize(
    ("question", "truths"),
    [
        ("type-fire", [-1, -1, 1]),
        ("weak-fire", [1, 1, 1]),
        ("evo-can", [1, 0.5, -1]),
        ("evo-three", [0.5, 0.5, 1]),
        ("evo-from-stone", [-1, -1, 1]),
        ("region-kanto", [1, 1, -0.5]),
    ],
)
def test_tables_become_graded_facts(deck, question, truths):
    column = [entry.id for entry in deck.questions].index(question)
    assert deck.truth[:3, column].tolist() == truths


@pytest.mark.parametrize(
    ("question", "truths"),
    [
        ("type-ice", [1, 1, -1]),
        ("type-grass", [-0.5, -0.5, -0.5]),
        ("evo-can", [1, -1, -1]),
        ("region-alola", [0.5, 0.5, -1]),
        ("is-regional", [1, 1, -1]),
        ("is-mega-x", [-1, -1, 1]),
    ],
)
def test_forms_have_facts_of_their_own(deck, question, truths):
    column = [entry.id for entry in deck.questions].index(question)
    assert deck.truth[-3:, column].tolist() == truths


def test_a_form_is_named_after_its_species_and_is_less_popular(deck):
    mega = deck.items[-1]
    assert (mega.name, mega.in_language("ja")) == ("Mega blaze en X", "メガblaze jaX")
    assert deck.popularity[-3] < deck.popularity[0]


def test_every_fact_has_a_trait_or_is_a_grouping(deck):
    facts = [
        q for q, spelling in zip(deck.questions, deck.last_resort, strict=True) if not spelling
    ]
    assert [fact.id for fact in facts if not (fact.traits or fact.is_grouping)] == []


def test_items_have_names_and_share_their_familys_votes(deck):
    assert (deck.items[0].name, deck.items[0].translations["ja"]) == ("sprig en", "sprig ja")
    favourite, relative, stranger = deck.popularity[[0, 1, 3]]
    assert favourite > relative > stranger


def test_a_listed_species_that_the_tables_lack_is_named_and_nothing_is_written(tmp_path):
    write_tables(tmp_path, FAMILY)
    result = run(tmp_path)
    assert result.exit_code == 1
    assert "Unknown in lists.toml" in result.output
    assert "bulbasaur" in result.output
    assert not (tmp_path / "deck").exists()


def test_a_missing_table_is_named(tmp_path):
    write_tables(tmp_path, FAMILY)
    (tmp_path / "pokemon_forms.csv").unlink()
    result = run(tmp_path)
    assert result.exit_code == 1
    assert "pokemon_forms.csv" in result.output
