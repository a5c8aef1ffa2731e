"""Rules on the forms that a species has, and those that tell a form from its species."""

from data.build.pokemon.pokeapi import REGIONAL, Pokemon, Row, is_recent
from data.build.pokemon.rules import PROBABLY, SPLIT, Rule, Rules, grade, listed

_NEARLY_SEVERAL = listed("nearly")["forms"]


def form_rules() -> Rules:
    has = {
        "form-mega": _mega,
        "form-gigantamax": _has_form("gmax"),
        "form-regional": _has_form(*REGIONAL),
        **{f"form-{region}": _has_form(region) for region in ("alola", "galar", "hisui")},
        "form-several": _several_forms,
    }
    return {
        **{name: _doubted_of_forms(rule) for name, rule in has.items()},
        "is-form": lambda p: grade(p.form),
        "is-regional": _is_form(*REGIONAL),
        **{f"is-{kind}": _is_form(kind) for kind in (*REGIONAL, "mega", "primal")},
        **{f"is-mega-{letter}": _is_mega(letter) for letter in "xyz"},
    }


def _is_form(*kinds: str) -> Rule:
    return lambda pokemon: grade(pokemon.form in kinds)


def _is_mega(letter: str) -> Rule:
    return lambda pokemon: grade(pokemon.id.endswith(f"-mega-{letter}"))


def _doubted_of_forms(rule: Rule) -> Rule:
    """Whether Mega Gengar "can Mega Evolve" depends on whom you ask."""
    return lambda pokemon: min(rule(pokemon), PROBABLY) if pokemon.form else rule(pokemon)


def _mega(pokemon: Pokemon) -> float:
    megas = [form for form in pokemon.forms if form["is_mega"] == "1"]
    return SPLIT if megas and all(map(is_recent, megas)) else grade(megas)


def _has_form(*kinds: str) -> Rule:
    def rule(pokemon: Pokemon) -> float:
        names = map(_words, pokemon.forms)
        return grade(any(words & set(kinds) and "cap" not in words for words in names))

    return rule


def _several_forms(pokemon: Pokemon) -> float:
    others = {"mega", "gmax", "totem", *REGIONAL}
    several = sum(others.isdisjoint(_words(form)) for form in pokemon.forms) > 1
    return grade(several and pokemon.species.id not in _NEARLY_SEVERAL, unlikely=several)


def _words(form: Row) -> set[str]:
    return set(form["form_identifier"].split("-"))
