"""Questions on main colour, body plan and size."""

from collections.abc import Callable, Iterator, Mapping
from math import log2
from statistics import mean

from data.build.pokemon_rules import NO, PROBABLY, SPLIT, UNLIKELY, YES, Fact, Rule, grade, listed
from data.build.pokemon_species import Species
from data.loader import GROUPING
from data.parts import Ease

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


def body_facts() -> Iterator[Fact]:
    yield from _colour_facts()
    yield from _shape_facts()
    yield from _size_facts()


def _colour_facts() -> Iterator[Fact]:
    for colour in _COLOURS.split():
        trait = f"mostly {colour}".replace("gray", "grey")
        yield Fact(f"colour-{colour}", f"Is it {trait}?", trait, Ease.OPINION, _coloured(colour))
    for name, group in _COLOUR_GROUPS.items():
        text = f"Is it mostly {', '.join(group[:-1])} or {group[-1]}?".replace("gray", "grey")
        yield Fact(f"colour-{name}", text, GROUPING, Ease.OPINION, _coloured(*group))


def _coloured(*colours: str) -> Rule:
    def rule(species: Species) -> float:
        main = _keys_of(species, _SEEN_AS) or [species.colour]
        seen = [colour in colours for colour in (*main, *_keys_of(species, _ALSO_SEEN_AS))]
        if species.colour in colours and not any(seen):
            return SPLIT
        return grade(all(seen), any(seen))

    return rule


def _shape_facts() -> Iterator[Fact]:
    # A ball that also stands upright has legs all the same.
    yield Fact("shape-legs", "Does it have legs?", "has legs", Ease.RECALL, _shaped(_LEGS, max))
    text = "Does it walk on four legs?"
    yield Fact("shape-four-legs", text, "four legs", Ease.RECALL, _shaped(_FOUR_LEGS))
    text = "Does it have more than four legs?"
    yield Fact("shape-many-legs", text, "many legs", Ease.OPINION, _shaped(_MANY_LEGS))
    text = "Is it little more than a head or a ball?"
    yield Fact("shape-head", text, "mostly head", Ease.OPINION, _shaped(_ALL_HEAD))


def _shaped(answers: Mapping[str, float], combine: Callable[[list[float]], float] = mean) -> Rule:
    def rule(species: Species) -> float:
        plans = _keys_of(species, _BODY) or [species.shape]
        return combine([answers.get(plan, NO) for plan in plans])

    return rule


def _keys_of(species: Species, table: Mapping[str, frozenset[str]]) -> list[str]:
    return [key for key, ids in table.items() if species.id in ids]


def _size_facts() -> Iterator[Fact]:
    for name, text, trait, rule in (
        ("hands", "Is it small enough to sit in your hands?", "tiny", _under(_taller(0.28))),
        ("cat", "Is it bigger than a house cat?", GROUPING, _taller(0.45)),
        ("child", "Is it bigger than a five-year-old child?", GROUPING, _taller(1.05)),
        ("adult", "Is it bigger than a grown-up person?", "big", _taller(1.7)),
        ("elephant", "Is it as big as an elephant, or bigger?", "huge", _taller(3.2)),
        ("bus", "Is it as long as a bus, or even bigger?", "gigantic", _taller(8)),
        ("feather", "Is it lighter than a bottle of water?", "very light", _under(_heavier(1))),
        ("carry", "Could you pick it up and carry it?", "small", _under(_heavier(25))),
        ("heavy", "Is it heavier than a grown-up person?", "heavy", _heavier(75)),
        ("horse", "Is it as heavy as a horse, or heavier?", "very heavy", _heavier(350)),
    ):
        yield Fact(f"size-{name}", text, trait, Ease.OPINION, rule)


def _taller(metres: float) -> Rule:
    return _beyond(lambda species: species.metres / metres, doublings=0.7)


def _heavier(kilograms: float) -> Rule:
    return _beyond(lambda species: species.kilograms / kilograms, doublings=1.6)


def _beyond(ratio: Callable[[Species], float], doublings: float) -> Rule:
    """Nobody remembers measurements, so the answer is sure only `doublings` away from the mark."""
    return lambda species: max(NO, min(YES, log2(ratio(species)) / doublings))


def _under(rule: Rule) -> Rule:
    return lambda species: -rule(species)
