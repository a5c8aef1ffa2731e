"""Questions on types and weaknesses."""

from collections.abc import Callable, Iterator, Mapping
from math import prod

from data.build.pokemon_rules import NO, PROBABLY, SPLIT, UNLIKELY, YES, Fact, Rule, grade
from data.build.pokemon_species import Species, Types
from data.loader import GROUPING
from data.parts import Ease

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


def type_facts(chart: Chart) -> Iterator[Fact]:
    for name in sorted({attack for attack, _ in chart}):
        yield _any_of(name, (name,))
    for name, group in _GROUPS.items():
        yield _any_of(name, group)
    text = "Does it have two types?"
    yield Fact("type-dual", text, "two types", Ease.RECALL, _typed(lambda types: len(types) == 2))
    for attack in _WEAKNESSES:
        text = f"Is it weak to {attack.title()} moves?"
        yield Fact(f"weak-{attack}", text, GROUPING, Ease.RECALL, _weak_to(attack, chart))


def _any_of(name: str, group: tuple[str, ...]) -> Fact:
    *others, last = (member.title() for member in group)
    words = f"{', '.join(others)} or {last}" if others else last
    text = f"Is it {'an' if words[0] in 'AEIOU' else 'a'} {words} type?"
    rule = _typed(lambda types: not types.isdisjoint(group))
    return Fact(f"type-{name}", text, GROUPING if others else f"{words} type", Ease.EASY, rule)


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
