"""The lines of the roster that the build writes."""

from collections.abc import Iterator, Mapping

from data.build.pokemon.groups import REGIONS
from data.build.pokemon.names import aliases, names
from data.build.pokemon.pokeapi import Pokemon
from data.build.pokemon.rules import NO, Rules
from data.reading.labels import MARKS
from data.reading.rosters import slug
from data.records import GENERATION, SPECIES

_ARTWORK = (
    "https://raw.githubusercontent.com/PokeAPI/sprites/master/sprites/pokemon/other/"
    "official-artwork/{}.png"
)
_JAPANESE_REGIONS = "カントー ジョウト ホウエン シンオウ イッシュ カロス アローラ ガラル パルデア"
_MARK_OF = {truth: mark for mark, truth in MARKS.items()}


def roster_lines(popularity: Mapping[Pokemon, float], rules: Rules) -> Iterator[str]:
    """A line for each Pokémon of `popularity`, in its order, then the headings of their tags."""
    with_forms = {pokemon.species for pokemon in popularity if pokemon.form}
    headings: dict[str, str] = {}
    for pokemon, weight in popularity.items():
        own = dict(_headings(pokemon, pokemon.species in with_forms))
        headings |= own
        name, *translations = names(pokemon)
        fields = [
            name if slug(name) == pokemon.id else f"{name} @{pokemon.id}",
            f"{weight:.1f}",
            "; ".join(aliases(pokemon)),
            "; ".join(translations),
            f"{' and '.join(map(str.title, pokemon.types))} type",
            "",
            " ".join([*own, *_labels(pokemon, rules)]),
            _ARTWORK.format(pokemon.number),
        ]
        yield " | ".join(fields)
    yield ""
    for heading_id, fields_text in sorted(headings.items()):
        yield f"{{{heading_id}}} {fields_text} |"


def _headings(pokemon: Pokemon, has_forms: bool) -> Iterator[tuple[str, str]]:
    """The id of each of its tags, with the title, translation and aliases."""
    species, number = pokemon.species, pokemon.generation
    if has_forms:
        name, japanese, *_ = names(species)
        yield f"{SPECIES}:{species.id}", f"{name} | {japanese} |"
    if len(species.family) > 1:
        # Fans name a family for its oldest member: Pikachu's, though Pichu evolves into it.
        founder = min(species.family, key=lambda kin: kin.generation)
        name, japanese, *_ = names(founder)
        yield f"family:{founder.id}", f"{name} family | {japanese}系統 | {name} line"
    region = f"{REGIONS[number - 1]}; {_JAPANESE_REGIONS.split()[number - 1]}"
    spellings = f"{region}; Generation {number}; Gen {number}"
    yield f"{GENERATION}:{number}", f"{number} | 第{number}世代 | {spellings}"


def _labels(pokemon: Pokemon, rules: Rules) -> Iterator[str]:
    for question, rule in rules.items():
        if (truth := round(2 * rule(pokemon)) / 2) > NO:
            yield _MARK_OF[truth] + question
