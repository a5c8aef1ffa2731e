"""Questions on types and weaknesses."""

from collections.abc import Callable, Iterator, Mapping
from math import prod

from data.build.pokemon_rules import NO, PROBABLY, SPLIT, UNLIKELY, YES, Fact, Rule, grade
from data.build.pokemon_species import Species, Types
from data.parts import Ease

Chart = Mapping[tuple[str, str], float]

# Types that fans already think of together. They split the field far better than one type can.
_GROUPS = {
    "starters": ("fire", "water", "grass"),
    "elements": ("fire", "water", "grass", "electric"),
    "blasts": ("fire", "electric", "ice"),
    "earth": ("rock", "ground", "steel"),
    "brawn": ("fighting", "rock", "ground", "steel"),
    "eerie": ("psychic", "ghost", "dark"),
    "magic": ("psychic", "ghost", "fairy", "dragon"),
    "forest": ("grass", "bug", "poison"),
    "plain": ("normal", "flying"),
    "cold": ("water", "ice"),
}
_WEAKNESSES = ("fire", "water", "grass", "electric", "ice", "fighting", "ground", "rock", "fairy")
_IMMUNITIES = ("ground", "electric")


def type_facts(chart: Chart) -> Iterator[Fact]:
    for name in sorted({attack for attack, _ in chart}):
        yield _any_of(name, (name,))
    for name, group in _GROUPS.items():
        yield _any_of(name, group)
    yield Fact("type-dual", "Does it have two types?", Ease.RECALL, _typed(lambda t: len(t) == 2))
    for attack in _WEAKNESSES:
        text = f"Is it weak to {attack.title()} moves?"
        yield Fact(f"weak-{attack}", text, Ease.RECALL, _weak_to(attack, chart))
    for attack in _IMMUNITIES:
        text = f"Does its type make it immune to {attack.title()} moves?"
        yield Fact(f"immune-{attack}", text, Ease.RECALL, _immune_to(attack, chart))


def _any_of(name: str, group: tuple[str, ...]) -> Fact:
    *others, last = (member.title() for member in group)
    words = f"{', '.join(others)} or {last}" if others else last
    text = f"Is it {'an' if words[0] in 'AEIOU' else 'a'} {words} type?"
    return Fact(f"type-{name}", text, Ease.EASY, _typed(lambda types: not types.isdisjoint(group)))


def _typed(holds: Callable[[Types], bool]) -> Rule:
    """Goes by today's types, with doubt where an older game or another form would differ."""

    def rule(species: Species) -> float:
        if holds(species.types):
            return YES if holds(species.types_before_fairy) else PROBABLY
        if holds(species.types_before_fairy):
            return SPLIT
        return UNLIKELY if any(map(holds, species.types_of_other_forms)) else NO

    return rule


def _weak_to(attack: str, chart: Chart) -> Rule:
    weak = _typed(lambda types: prod(chart[attack, own] for own in types) > 1)

    def rule(species: Species) -> float:
        # People forget that a second type can cancel a weakness.
        tempting = any(chart[attack, own] > 1 for own in species.types)
        return max(weak(species), grade(False, unlikely=tempting))

    return rule


def _immune_to(attack: str, chart: Chart) -> Rule:
    return _typed(lambda types: any(chart[attack, own] == 0 for own in types))
