"""Questions on evolution."""

from collections.abc import Callable, Iterator

from data.build.pokemon_rules import SPLIT, Fact, Rule, grade
from data.build.pokemon_species import Row, Species
from data.parts import Ease

# PokeAPI's ids for the trade trigger and the evolution stones.
_TRADE = "2"
_STONES = {"80", "81", "82", "83", "84", "85", "107", "108", "109", "885"}

Method = Callable[[Row], object]


def evolution_facts() -> Iterator[Fact]:
    yield from _stage_facts()
    yield from _method_facts()
    yield from _family_facts()


def _stage_facts() -> Iterator[Fact]:
    for name, text, trait, rule in (
        ("can", "Can it evolve?", "can evolve", _placed(lambda _, after: after > 0)),
        (
            "from",
            "Does it evolve from another Pokémon?",
            "evolved",
            _placed(lambda before, _: before > 0),
        ),
        (
            "line",
            "Is it part of an evolution line?",
            "has an evolution line",
            _placed(lambda *steps: sum(steps) > 0),
        ),
        (
            "first",
            "Is it the first stage of an evolution line?",
            "first stage",
            _placed(lambda before, after: before == 0 and after > 0),
        ),
        (
            "middle",
            "Is it the middle stage of a three-stage line?",
            "middle stage",
            _placed(lambda *steps: all(steps)),
        ),
        (
            "last",
            "Is it the last stage of an evolution line?",
            "fully evolved",
            _placed(lambda before, after: before > 0 and after == 0),
        ),
        ("third", "Has it evolved twice?", "evolved twice", _placed(lambda before, _: before == 2)),
        (
            "two",
            "Does its whole evolution line have exactly two stages?",
            "two-stage line",
            _placed(lambda *steps: sum(steps) == 1),
        ),
        (
            "three",
            "Does its whole evolution line have three stages?",
            "three-stage line",
            _placed(lambda *steps: sum(steps) == 2),
        ),
    ):
        yield Fact(f"evo-{name}", text, trait, Ease.EASY, rule)


def _placed(holds: Callable[[int, int], bool]) -> Rule:
    """A rule on how many stages come before and after the species.

    It is less sure where later games changed the answer, as Pichu did for Pikachu.
    """

    def stages(relatives: list[Species], generation: int) -> int:
        return len({len(kin.ancestors) for kin in relatives if kin.generation <= generation})

    def rule(species: Species) -> float:
        today, at_debut = (
            holds(stages(species.ancestors, generation), stages(species.descendants, generation))
            for generation in (max(kin.generation for kin in species.family), species.generation)
        )
        return grade(today and at_debut, today, at_debut)

    return rule


def _method_facts() -> Iterator[Fact]:
    methods: dict[str, tuple[str, Method]] = {
        "stone": ("with an evolution stone", lambda way: way["trigger_item_id"] in _STONES),
        "trade": ("by trading", lambda way: way["evolution_trigger_id"] == _TRADE),
        "friendship": (
            "through high friendship",
            lambda way: way["minimum_happiness"] or way["minimum_affection"],
        ),
    }
    for name, (words, method) in methods.items():
        text = f"Does another Pokémon evolve into it {words}?"
        yield Fact(f"evo-from-{name}", text, f"evolved by {name}", Ease.RECALL, _got(method))
        text = f"Can it evolve into something else {words}?"
        yield Fact(f"evo-by-{name}", text, f"evolves by {name}", Ease.RECALL, _leads_on(method))
    text = "Do you only get it by evolving at a certain time of day?"
    trait = "day or night evolution"
    yield Fact("evo-time", text, trait, Ease.TRIVIA, _got(lambda way: way["time_of_day"]))


def _got(method: Method) -> Rule:
    """Less sure where the method depends on the game or the regional form."""

    def rule(species: Species) -> float:
        uses = [bool(method(way)) for way in species.methods]
        if any(uses) and not uses[0]:
            return SPLIT
        return grade(uses and all(uses), any(uses))

    return rule


def _leads_on(method: Method) -> Rule:
    return lambda species: max(map(_got(method), species.children), default=grade(False))


def _family_facts() -> Iterator[Fact]:
    rules: dict[str, tuple[str, str, Rule]] = {
        "branches": (
            "Can it evolve in two or more different ways?",
            "several evolutions",
            _branches,
        ),
        "branch": (
            "Could the Pokémon it evolves from have become something else?",
            "branched evolution",
            lambda s: _branches(s.parent) if s.parent else grade(False),
        ),
        "gained": (
            "Was it given a new evolution in a later generation?",
            "gained an evolution",
            lambda s: grade(
                any(child.generation > s.generation for child in s.children),
                unlikely=any(kin.generation > s.generation for kin in s.family),
            ),
        ),
        "of-older": (
            "Does it evolve from a Pokémon of an earlier generation?",
            "evolution added later",
            lambda s: grade(s.parent and s.parent.generation < s.generation),
        ),
        "has-baby": (
            "Does it have a baby form, like Pichu or Munchlax?",
            "has a baby form",
            lambda s: grade(any(kin.baby for kin in s.ancestors), unlikely=s.baby),
        ),
        "new-type": (
            "Did it gain or change a type when it evolved?",
            "new type on evolving",
            lambda s: grade(s.parent and s.parent.types != s.types),
        ),
    }
    for name, (text, trait, rule) in rules.items():
        yield Fact(f"evo-{name}", text, trait, Ease.RECALL, rule)


def _branches(species: Species) -> float:
    usual = [child for child in species.children if child.generation < 8]
    branches = len(species.children) > 1
    # A branch added to an old species from generation 8 on needs a regional form or a rare item.
    return grade(branches and (len(usual) > 1 or species.generation >= 8), branches)
