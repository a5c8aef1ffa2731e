"""Whether a typed question asks the same as one of a deck's, and not merely something like it."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.services.questions.lexicon import Meaning, Role, lexicon
from bot.services.questions.readings import Entry, Reading

_LARGEST_COUNT = 20  # "under 4 legs" is not the opposite of "over 4 legs", but years nearly are


class Fit(NamedTuple):
    """The better of two fits is the greater."""

    terms_covered: int
    same_polarity: bool
    same_role: bool
    light_agreement: int
    is_phrasing: bool
    echoes_text: bool


def best_fit(typed: Meaning, entry: Entry, subjects: frozenset[str]) -> Fit | None:
    """None unless the question accounts for all that was typed, and one reading is all there."""
    light = lexicon().light
    if not (typed.terms - lexicon().optional - subjects).issubset(entry.terms):
        return None
    fits = []
    for reading in entry.readings:
        needed = _needed(reading, entry)
        if needed <= typed.terms and _roles_agree(typed, reading, entry, len(needed)):
            fits.append(
                Fit(
                    terms_covered=len(needed - light - subjects),
                    same_polarity=typed.negated == reading.negated,
                    same_role=typed.role == reading.role,
                    light_agreement=-len(typed.terms.symmetric_difference(reading.terms)),
                    is_phrasing=reading.is_phrasing,
                    echoes_text=needed.issubset(entry.own_terms),
                )
            )
    return max(fits, default=None)


def opposites(typed: Meaning) -> Iterator[Meaning]:
    """The same question put the other way round: "smaller than" as "not bigger than"."""
    if any(term.isdecimal() and float(term) < _LARGEST_COUNT for term in typed.terms):
        return
    for term in sorted(typed.terms):
        if opposite := lexicon().opposites.get(term):
            yield Meaning(typed.terms - {term} | {opposite}, typed.role, not typed.negated)


def _needed(reading: Reading, entry: Entry) -> set[str]:
    """Light terms may be left out, but not if that leaves a stray word: "many" of "many colours"."""
    strong = set(reading.terms) - lexicon().light
    is_enough = len(strong) > 1 or not strong.isdisjoint(entry.own_terms)
    return strong if is_enough else set(reading.terms)


def _roles_agree(typed: Meaning, reading: Reading, entry: Entry, term_count: int) -> bool:
    if reading.needs_role:
        return typed.role == reading.role
    echoes_text = not set(reading.terms).isdisjoint(entry.own_terms)
    role = reading.role or (entry.role if echoes_text else None)
    if role is None or typed.role in {role, None}:
        return True
    # "A car" is not "in a car", but longer phrases seldom change their meaning in that way.
    return term_count > 1 and Role.IN in {role, typed.role}
