"""Rules on main colour, body plan and size."""

from collections.abc import Callable, Mapping
from math import log2
from statistics import mean

from data.build.pokemon.pokeapi import Pokemon
from data.build.pokemon.rules import NO, PROBABLY, SPLIT, UNLIKELY, YES, Rule, Rules, grade, listed

_COLOURS = "black blue brown gray green orange pink purple red white yellow"
_COLOUR_GROUPS = {
    "warm": ("red", "orange", "yellow", "pink"),
    "cool": ("blue", "green", "purple"),
    "neutral": ("black", "white", "gray"),
}
_SEEN_AS = listed("seen-as")
_ALSO_SEEN_AS = listed("also-seen-as")
_BODY = listed("body")

# What people answer for each body plan. A plan that is not named means no.
_LEGS = {
    **dict.fromkeys(("upright", "humanoid", "legs", "wings", "quadruped", "armor"), YES),
    "bug-wings": PROBABLY,
    "larva": SPLIT,
    "tentacles": UNLIKELY,
    "flier": UNLIKELY,
}
_FOUR_LEGS = {"quadruped": YES, "armor": UNLIKELY}
_MANY_LEGS = {"armor": PROBABLY, "bug-wings": SPLIT, "larva": SPLIT, "tentacles": SPLIT}
_ALL_HEAD = {"ball": PROBABLY, "legs": UNLIKELY}


def body_rules() -> Rules:
    return {
        **{f"colour-{colour}": _coloured(colour) for colour in _COLOURS.split()},
        **{f"colour-{name}": _coloured(*group) for name, group in _COLOUR_GROUPS.items()},
        "shape-legs": _shaped(_LEGS, max),  # a ball that also stands upright has legs all the same
        "shape-four-legs": _shaped(_FOUR_LEGS),
        "shape-many-legs": _shaped(_MANY_LEGS),
        "shape-head": _shaped(_ALL_HEAD),
        "size-hands": _under(_taller(0.28)),
        "size-cat": _taller(0.45),
        "size-child": _taller(1.05),
        "size-adult": _taller(1.7),
        "size-elephant": _taller(3.2),
        "size-bus": _taller(8),
        "size-feather": _under(_heavier(1)),
        "size-carry": _under(_heavier(25)),
        "size-heavy": _heavier(75),
        "size-horse": _heavier(350),
    }


def _coloured(*colours: str) -> Rule:
    def rule(pokemon: Pokemon) -> float:
        if not _keys_of(pokemon, _SEEN_AS):
            pokemon = pokemon.species
        main = _keys_of(pokemon, _SEEN_AS) or [pokemon.colour]
        seen = [colour in colours for colour in (*main, *_keys_of(pokemon, _ALSO_SEEN_AS))]
        if pokemon.colour in colours and not any(seen) and not pokemon.form:
            return SPLIT
        return grade(all(seen), any(seen))

    return rule


def _shaped(answers: Mapping[str, float], combine: Callable[[list[float]], float] = mean) -> Rule:
    def rule(pokemon: Pokemon) -> float:
        plans = _keys_of(pokemon, _BODY) or _keys_of(pokemon.species, _BODY) or [pokemon.shape]
        return combine([answers.get(plan, NO) for plan in plans])

    return rule


def _keys_of(pokemon: Pokemon, table: Mapping[str, frozenset[str]]) -> list[str]:
    return [key for key, ids in table.items() if pokemon.id in ids]


def _taller(metres: float) -> Rule:
    return _beyond(lambda pokemon: pokemon.metres / metres, doublings=0.7)


def _heavier(kilograms: float) -> Rule:
    return _beyond(lambda pokemon: pokemon.kilograms / kilograms, doublings=1.6)


def _beyond(ratio: Callable[[Pokemon], float], doublings: float) -> Rule:
    """Nobody remembers measurements, so the answer is sure only `doublings` away from the mark."""
    return lambda pokemon: max(NO, min(YES, log2(ratio(pokemon)) / doublings))


def _under(rule: Rule) -> Rule:
    return lambda pokemon: -rule(pokemon)
