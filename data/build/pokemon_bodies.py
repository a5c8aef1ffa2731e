"""Questions on main colour, body plan and size."""

from collections.abc import Callable, Iterator, Mapping
from math import log2
from statistics import mean

from data.build.pokemon_rules import NO, PROBABLY, SPLIT, UNLIKELY, YES, Fact, Rule, grade, listed
from data.build.pokemon_species import Species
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
_SHAPES: dict[str, tuple[str, Mapping[str, float]]] = {
    "legs": (
        "Does it have legs?",
        dict.fromkeys(("upright", "humanoid", "legs", "wings", "quadruped", "armor"), YES)
        | {"bug-wings": PROBABLY, "larva": SPLIT, "tentacles": UNLIKELY, "flier": UNLIKELY},
    ),
    "four-legs": ("Does it walk on four legs?", {"quadruped": YES, "armor": UNLIKELY}),
    "many-legs": (
        "Does it have more than four legs?",
        {"armor": PROBABLY, "bug-wings": SPLIT, "larva": SPLIT, "tentacles": SPLIT},
    ),
    "head": ("Is it little more than a head or a ball?", {"ball": PROBABLY, "legs": UNLIKELY}),
}


def body_facts() -> Iterator[Fact]:
    for colour in _COLOURS.split():
        text = f"Is it mostly {colour}?".replace("gray", "grey")
        yield Fact(f"colour-{colour}", text, Ease.OPINION, _coloured(colour))
    for name, group in _COLOUR_GROUPS.items():
        text = f"Is it mostly {', '.join(group[:-1])} or {group[-1]}?".replace("gray", "grey")
        yield Fact(f"colour-{name}", text, Ease.OPINION, _coloured(*group))
    for name, (text, answers) in _SHAPES.items():
        ease = Ease.OPINION if name in {"head", "many-legs"} else Ease.RECALL
        yield Fact(f"shape-{name}", text, ease, _shaped(answers))
    yield from _size_facts()


def _coloured(*colours: str) -> Rule:
    def rule(species: Species) -> float:
        main = _keys_of(species, _SEEN_AS) or [species.colour]
        seen = [colour in colours for colour in (*main, *_keys_of(species, _ALSO_SEEN_AS))]
        if species.colour in colours and not any(seen):
            return SPLIT
        return grade(all(seen), any(seen))

    return rule


def _shaped(answers: Mapping[str, float]) -> Rule:
    def rule(species: Species) -> float:
        plans = _keys_of(species, _BODY) or [species.shape]
        return mean(answers.get(plan, NO) for plan in plans)

    return rule


def _keys_of(species: Species, table: Mapping[str, frozenset[str]]) -> list[str]:
    return [key for key, ids in table.items() if species.id in ids]


def _size_facts() -> Iterator[Fact]:
    for name, text, rule in (
        ("hands", "Is it small enough to sit in your hands?", _under(_taller(0.28))),
        ("cat", "Is it bigger than a house cat?", _taller(0.45)),
        ("child", "Is it bigger than a five-year-old child?", _taller(1.05)),
        ("adult", "Is it bigger than a grown-up person?", _taller(1.7)),
        ("elephant", "Is it as big as an elephant, or bigger?", _taller(3.2)),
        ("bus", "Is it as long as a bus, or even bigger?", _taller(8)),
        ("feather", "Is it lighter than a bottle of water?", _under(_heavier(1))),
        ("carry", "Could you pick it up and carry it?", _under(_heavier(25))),
        ("heavy", "Is it heavier than a grown-up person?", _heavier(75)),
        ("horse", "Is it as heavy as a horse, or heavier?", _heavier(350)),
    ):
        yield Fact(f"size-{name}", text, Ease.OPINION, rule)


def _taller(metres: float) -> Rule:
    return _beyond(lambda species: species.metres / metres, doublings=0.7)


def _heavier(kilograms: float) -> Rule:
    return _beyond(lambda species: species.kilograms / kilograms, doublings=1.6)


def _beyond(ratio: Callable[[Species], float], doublings: float) -> Rule:
    """Nobody remembers measurements, so the answer is sure only `doublings` away from the mark."""
    return lambda species: max(NO, min(YES, log2(ratio(species)) / doublings))


def _under(rule: Rule) -> Rule:
    return lambda species: -rule(species)
