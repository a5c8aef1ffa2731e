from importlib.resources import files

import pytest

import data

SPECIES_COUNT = 1025


@pytest.fixture
def deck():
    return data.load("pokemon")


@pytest.mark.parametrize(
    ("species", "question", "truth"),
    [
        ("bulbasaur", "type-grass", 1),
        ("bulbasaur", "type-fire", -1),
        ("clefairy", "type-fairy", 0.5),  # Normal until generation 6
        ("vulpix", "type-ice", -0.5),  # only in Alola
        ("gyarados", "weak-electric", 1),
        ("gyarados", "weak-grass", -0.5),  # cancelled by Flying
        ("pikachu", "evo-from", 0.5),  # Pichu came later
        ("gengar", "evo-from-trade", 1),
        ("eevee", "evo-branches", 1),
        ("dragonite", "colour-orange", 1),
        ("charizard", "size-adult", 0),
        ("meowscarada", "group-starter", 1),
        ("mew", "group-legendary", 1),
        ("mewtwo", "group-mythical", -0.5),
        ("pikachu", "form-alola", -1),  # a cap is no regional form
        ("lucario", "region-first-6", 1),
        ("lucario", "region-first-3", -1),
        ("vulpix-alola", "type-ice", 1),
        ("vulpix-alola", "colour-white", 1),
        ("corsola-galar", "evo-can", 1),
        ("absol-mega", "evo-from", -0.5),  # unless Mega Evolving counts
        ("charizard-mega-y", "group-starter", 1),
        ("perrserker", "is-regional", -1),
    ],
)
def test_facts_are_graded_as_a_fan_would_answer(deck, species, question, truth):
    row = [item.id for item in deck.items].index(species)
    column = [entry.id for entry in deck.questions].index(question)
    assert deck.truth[row, column] == truth


def test_species_stand_in_pokedex_order_with_their_artwork(deck):
    assert [deck.items[number - 1].name for number in (1, 6, 1025)] == [
        "Bulbasaur",
        "Charizard",
        "Pecharunt",
    ]
    for number, item in enumerate(deck.items[:SPECIES_COUNT], start=1):
        assert item.image.endswith(f"/{number}.png")
    assert {"リザードン", "Lizardon", "Glurak", "Zard", "6"} <= set(deck.items[5].aliases)


def test_a_form_shares_a_tag_with_its_species_alone(deck):
    mega = next(item for item in deck.items[SPECIES_COUNT:] if item.name == "Mega Charizard X")
    tags = ["species:Charizard", "family:Charmander family", "generation:6"]
    assert [tag.id for tag in mega.tags] == tags
    kin = ["Charizard", "Mega Charizard X", "Mega Charizard Y"]
    assert [item.name for item in deck.items if mega.tags[0] in item.tags] == kin
    assert (mega.in_language("ja"), mega.description) == ("メガリザードンX", "Fire and Dragon type")
    assert mega.image.endswith("/10034.png")


def test_everyone_has_looks_as_well_as_facts(deck):
    looks = (files("data") / "decks/pokemon/rosters/looks.txt").read_text(encoding="utf-8")
    assert [item.id for item in deck.items if f"@{item.id} |" not in looks] == []


def test_popularity_leaves_every_species_within_reach(deck):
    species = deck.popularity[:SPECIES_COUNT]
    assert 10 <= species.max() / species.min() <= 15


def test_japanese_is_complete(deck):
    assert [str(x) for x in (*deck.items, *deck.questions) if "ja" not in x.translations] == []
    assert [q.id for q in deck.questions if q.traits and "ja" not in q.traits] == []
    about = data.about("pokemon")
    assert (about.title("ja"), about.subject("ko")) == ("ポケモン", "a Pokémon")
