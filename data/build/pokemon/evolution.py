"""Rules on evolution."""

from collections.abc import Callable
from math import inf

from data.build.pokemon.pokeapi import Pokemon, Row
from data.build.pokemon.rules import NO, SPLIT, Rule, Rules, grade

Method = Callable[[Row], object]

# PokeAPI's ids for the trade trigger and the evolution stones.
_TRADE = "2"
_STONES = {"80", "81", "82", "83", "84", "85", "107", "108", "109", "885"}

_METHODS: dict[str, Method] = {
    "stone": lambda way: way["trigger_item_id"] in _STONES,
    "trade": lambda way: way["evolution_trigger_id"] == _TRADE,
    "friendship": lambda way: way["minimum_happiness"] or way["minimum_affection"],
}


def evolution_rules() -> Rules:
    family: Rules = {
        **{f"evo-from-{name}": _got(method) for name, method in _METHODS.items()},
        **{f"evo-by-{name}": _leads_on(method) for name, method in _METHODS.items()},
        "evo-time": _got(lambda way: way["time_of_day"]),
        "evo-branches": _branches,
        "evo-branch": lambda p: _branches(p.parent) if p.parent else NO,
        "evo-gained": lambda p: grade(
            any(child.generation > p.generation for child in p.children),
            unlikely=any(kin.generation > p.generation for kin in p.family),
        ),
        "evo-of-older": lambda p: grade(p.parent and p.parent.generation < p.generation),
        "evo-has-baby": lambda p: grade(any(kin.baby for kin in p.ancestors), unlikely=p.baby),
        "evo-new-type": lambda p: grade(p.parent and {*p.parent.types} != {*p.types}),
    }
    return {
        "evo-can": _placed(lambda _, after: after > 0),
        "evo-from": _placed(lambda before, _: before > 0),
        "evo-line": _placed(lambda *steps: sum(steps) > 0),
        "evo-first": _placed(lambda before, after: before == 0 and after > 0),
        "evo-middle": _placed(lambda *steps: all(steps)),
        "evo-last": _placed(lambda before, after: before > 0 and after == 0),
        "evo-third": _placed(lambda before, _: before == 2),
        "evo-two": _placed(lambda *steps: sum(steps) == 1),
        "evo-three": _placed(lambda *steps: sum(steps) == 2),
        **{name: _untransformed(rule) for name, rule in family.items()},
    }


def _untransformed(rule: Rule) -> Rule:
    return lambda pokemon: rule(pokemon.species if pokemon.is_transformed else pokemon)


def _placed(holds: Callable[[int, int], bool]) -> Rule:
    """A rule on how many stages come before and after the Pokémon.

    It is less sure where later games changed the answer, as Pichu did for Pikachu, and where it
    depends on whether a Mega counts as a stage.
    """

    def stages(relatives: list[Pokemon], generation: float) -> int:
        return len({len(kin.ancestors) for kin in relatives if kin.generation <= generation})

    def rule(pokemon: Pokemon) -> float:
        today, at_debut = (
            (stages(pokemon.ancestors, generation), stages(pokemon.descendants, generation))
            for generation in (inf, pokemon.generation)
        )
        usual, other = holds(*today), holds(*at_debut)
        if pokemon.is_transformed:
            other = holds(today[0] + 1, 0)
        return grade(usual and other, usual, other)

    return rule


def _got(method: Method) -> Rule:
    """Less sure where the method depends on the game or the regional form."""

    def rule(pokemon: Pokemon) -> float:
        uses = [bool(method(way)) for way in pokemon.methods]
        if any(uses) and not uses[0]:
            return SPLIT
        return grade(uses and all(uses), any(uses))

    return rule


def _leads_on(method: Method) -> Rule:
    return lambda pokemon: max(map(_got(method), pokemon.children), default=NO)


def _branches(pokemon: Pokemon) -> float:
    usual = [child for child in pokemon.children if child.generation < 8]
    branches = len(pokemon.children) > 1
    # A branch added to an old species from generation 8 on needs a regional form or a rare item.
    return grade(branches and (len(usual) > 1 or pokemon.generation >= 8), branches)
