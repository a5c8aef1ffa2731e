"""Writes the Pokémon deck's `items.csv` and its `facts` part from PokeAPI's tables."""

import csv
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from math import sqrt
from pathlib import Path
from statistics import mean, median

import click

from data.build.pokemon_bodies import body_facts
from data.build.pokemon_evolution import evolution_facts
from data.build.pokemon_groups import group_facts, member_of
from data.build.pokemon_rules import YES, Fact, all_listed
from data.build.pokemon_species import PokeApi, Species, read_csv
from data.build.pokemon_types import type_facts
from data.parts import MARKS

_DECK = Path(__file__).parents[1] / "pokemon"
_ARTWORK = (
    "https://raw.githubusercontent.com/PokeAPI/sprites/master/sprites/pokemon/other/"
    "official-artwork/{}.png"
)
_LANGUAGES = {
    "ja": "ja",
    "ko": "ko",
    "fr": "fr",
    "de": "de",
    "es": "es",
    "it": "it",
    "zh-CN": "zh-hans",
    "zh-TW": "zh-hant",
}
_SIGNS = {"♀": ("F", "female"), "♂": ("M", "male")}

# Smoothing of the votes, set so that the favourite is about twelve times as likely as the last.
_FAMILY_SHARE = 0.25
_FREE_VOTES = 5


@click.command()
@click.argument("pokeapi_dir", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("votes_csv", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option(
    "--deck",
    type=click.Path(file_okay=False, path_type=Path),
    default=_DECK,
    help="The deck folder to write to, if not the shipped one.",
)
def build(pokeapi_dir: Path, votes_csv: Path, deck: Path) -> None:
    """Rebuild the Pokémon deck's items and facts.

    POKEAPI_DIR is PokeAPI's data/v2/csv folder. VOTES_CSV has columns species_id and votes.
    """
    try:
        api = PokeApi(pokeapi_dir)
        species, chart = api.species(), api.type_chart()
        votes = {int(row["species_id"]): int(row["votes"] or 0) for row in read_csv(votes_csv)}
    except FileNotFoundError as error:
        raise click.FileError(error.filename, "it does not exist") from error
    except KeyError as error:
        raise click.ClickException(f"The tables lack the column or id {error}.") from error
    if unknown := set(all_listed()) - {one.id for one in species}:
        raise click.ClickException(f"Unknown in pokemon_lists.toml: {', '.join(sorted(unknown))}")

    facts = [*type_facts(chart), *body_facts(), *evolution_facts(), *group_facts()]
    weights = popularity(species, votes)
    (deck / "facts").mkdir(parents=True, exist_ok=True)
    _write_csv(deck / "items.csv", [_item_row(one, weights[one.id]) for one in species])
    _write_csv(deck / "facts" / "questions.csv", [_question_row(fact) for fact in facts])
    lines = ["# Written by `python -m data.build.pokemon`: change its rules, not this file."]
    lines += [f"{one.id}: {' '.join(_tags(one, facts))}" for one in species]
    (deck / "facts" / "pokeapi.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")
    click.echo(f"Wrote {len(species)} species and {len(facts)} questions.")


def popularity(species: Sequence[Species], votes: Mapping[int, int]) -> dict[str, float]:
    """How likely a player is to think of each species, relative to the least likely.

    Naming a favourite is far more lopsided than picking something to be guessed, so votes are
    shared within a family and then square-rooted. A species newer than the poll gets the median
    of those with the same role.
    """
    weights, peers = {}, defaultdict(list)
    for one in species:
        if one.number in votes:
            family = mean(votes[kin.number] for kin in one.family if kin.number in votes)
            shared = (1 - _FAMILY_SHARE) * votes[one.number] + _FAMILY_SHARE * family
            weights[one.id] = sqrt(1 + shared / _FREE_VOTES)
            peers[_role(one)].append(weights[one.id])
    return {one.id: weights.get(one.id) or median(peers[_role(one)] or [1]) for one in species}


def _role(species: Species) -> tuple[bool, bool, bool]:
    starter = member_of("starter")(species) == YES
    return starter, species.legendary or species.mythical, bool(species.children)


def _item_row(species: Species, weight: float) -> dict[str, object]:
    name = species.names["en"]
    translations = {code: species.names[source] for code, source in _LANGUAGES.items()}
    spelt_out = [f"{name[:-1]} {word}" for word in _SIGNS.get(name[-1], ())]
    aliases = {*species.names.values(), *spelt_out} - {name, *translations.values()}
    return {
        "id": species.id,
        "name": name,
        "aliases": "|".join(sorted(aliases)),
        "popularity": f"{weight:.1f}",
        "generation": species.generation,
        **{f"name:{code}": translation for code, translation in translations.items()},
        "image": _ARTWORK.format(species.number),
    }


def _question_row(fact: Fact) -> dict[str, object]:
    return {"id": fact.id, "text": fact.text, "ease": fact.ease, "implies": "", "trait": fact.trait}


def _tags(species: Species, facts: Sequence[Fact]) -> Iterable[str]:
    marks = {truth: mark for mark, truth in MARKS.items()}
    for fact in facts:
        if (truth := round(2 * fact.rule(species)) / 2) in marks:
            yield marks[truth] + fact.id


def _write_csv(path: Path, rows: Sequence[Mapping[str, object]]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]), lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)


if __name__ == "__main__":
    build()
