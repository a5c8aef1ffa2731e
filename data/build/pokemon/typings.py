"""Rules on types and weaknesses."""

from collections.abc import Callable, Mapping
from math import prod

from data.build.pokemon.pokeapi import Pokemon, Types
from data.build.pokemon.rules import NO, PROBABLY, SPLIT, UNLIKELY, YES, Rule, Rules, grade

Chart = Mapping[tuple[str, str], float]

# Types that fans already think of together. They split the field far better than one type can.
# Groups that mostly overlap would be asked in turn, and one fact would count twice.
_GROUPS = {
    "starters": ("fire", "water", "grass"),
    "blasts": ("fire", "electric", "ice"),
    "earth": ("rock", "ground", "steel"),
    "eerie": ("psychic", "ghost", "dark"),
    "magic": ("psychic", "ghost", "fairy", "dragon"),
    "forest": ("grass", "bug", "poison"),
    "plain": ("normal", "flying"),
}
_WEAKNESSES = ("fire", "water", "grass", "electric", "ice", "fighting", "ground", "rock", "fairy")


def type_rules(chart: Chart) -> Rules:
    return {
        **{f"type-{name}": _any_of(name) for name in sorted({attack for attack, _ in chart})},
        **{f"type-{name}": _any_of(*group) for name, group in _GROUPS.items()},
        "type-dual": _typed(lambda types: len(types) == 2),
        **{f"weak-{attack}": _weak_to(attack, chart) for attack in _WEAKNESSES},
    }


def _any_of(*group: str) -> Rule:
    return _typed(lambda types: any(name in group for name in types))


def _typed(holds: Callable[[Types], bool]) -> Rule:
    """Goes by today's types, with doubt where an older game or another form would differ."""

    def rule(pokemon: Pokemon) -> float:
        if holds(pokemon.types):
            return YES if holds(pokemon.types_before_fairy) else PROBABLY
        if holds(pokemon.types_before_fairy):
            return SPLIT
        return UNLIKELY if any(map(holds, pokemon.types_of_other_forms)) else NO

    return rule


def _weak_to(attack: str, chart: Chart) -> Rule:
    weak = _typed(lambda types: prod(chart[attack, own] for own in types) > 1)

    def rule(pokemon: Pokemon) -> float:
        # People forget that a second type can cancel a weakness.
        tempting = any(chart[attack, own] > 1 for own in pokemon.types)
        return max(weak(pokemon), grade(False, unlikely=tempting))

    return rule
