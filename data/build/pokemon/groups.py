"""Rules on where a Pokémon comes from, its gender and the groups that it belongs to."""

from data.build.pokemon.pokeapi import Pokemon
from data.build.pokemon.rules import PROBABLY, SPLIT, YES, Rule, Rules, grade, listed

REGIONS = ("Kanto", "Johto", "Hoenn", "Sinnoh", "Unova", "Kalos", "Alola", "Galar", "Paldea")

# Each cut that is added repeats its neighbours, so that a debut would count many times over.
_ERA_ENDS = (3, 6)
_GROUPS = listed("group")
_NEARLY = listed("nearly")
_WHOLE_FAMILIES = ("starter", "fossil", "pseudo", "eevee", "pikachu", "early", "counterpart")
_SPECIES_ONLY = ("ultra-beast", "paradox", "future", "trio", "smash")


def group_rules() -> Rules:
    return {
        **{f"region-{name.lower()}": _debut(n, n) for n, name in enumerate(REGIONS, start=1)},
        "region-hisui": lambda p: grade(_is_from_hisui(p)),
        **{f"region-first-{last}": _debut(1, last) for last in _ERA_ENDS},
        **{f"group-{name}": member_of(name) for name in (*_WHOLE_FAMILIES, *_SPECIES_ONLY)},
        "group-legendary": _legendary,
        "group-mythical": lambda p: grade(p.mythical, unlikely=p.legendary),
        "group-baby": lambda p: grade(p.baby),
        "gender-none": lambda p: grade(p.female_eighths < 0),
        "gender-female": lambda p: grade(p.female_eighths == 8, unlikely=p.female_eighths > 5),
        "gender-male": lambda p: grade(p.female_eighths == 0),
        "gender-looks": member_of("dimorphic"),
    }


def member_of(group: str) -> Rule:
    def rule(pokemon: Pokemon) -> float:
        species = pokemon.species
        ids = {kin.id for kin in (species.family if group in _WHOLE_FAMILIES else [species])}
        return grade(ids & _GROUPS[group], unlikely=species.id in _NEARLY.get(group, ()))

    return rule


def _legendary(pokemon: Pokemon) -> float:
    if member_of("ultra-beast")(pokemon) == YES:
        return SPLIT
    return grade(
        pokemon.legendary or pokemon.mythical,
        pokemon.id in _GROUPS["seems-legendary"],
        member_of("paradox")(pokemon) == YES or pokemon.species.id in _NEARLY["legendary"],
    )


def _is_from_hisui(pokemon: Pokemon) -> bool:
    return pokemon.form == "hisui" or pokemon.id in _GROUPS["hisui"]


def _debut(first: int, last: int) -> Rule:
    """Less sure for a late addition to an old family, which some date by its oldest member."""

    def rule(pokemon: Pokemon) -> float:
        own = first <= pokemon.generation <= last
        if pokemon.form and own != (first <= pokemon.species.generation <= last):
            # A Mega is mostly dated by its species, and a regional form by its region.
            return PROBABLY if own != pokemon.is_transformed else SPLIT
        regionless = _is_from_hisui(pokemon) or pokemon.id in _GROUPS["no-region"]
        oldest = min(kin.generation for kin in pokemon.species.family)
        return grade(own and not (regionless and first == last), own, first <= oldest <= last)

    return rule
