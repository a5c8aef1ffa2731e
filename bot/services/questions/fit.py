"""Whether a typed question asks the same as one of a deck's, and not merely something like it."""

from typing import NamedTuple

from bot.services.questions.lexicon import Meaning, Role, lexicon
from bot.services.questions.readings import Entry, Reading


class Fit(NamedTuple):
    """The better of two fits is the greater."""

    terms_covered: int
    is_whole: bool
    same_polarity: bool
    light_agreement: int
    same_role: bool
    is_phrasing: bool
    is_identity: bool  # a bare "vegetable?" asks what it is, not what it has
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
                    is_whole=reading.is_whole,
                    same_polarity=typed.negated == reading.negated,
                    same_role=typed.role == reading.role,
                    light_agreement=-len(
                        typed.terms.symmetric_difference(reading.terms) - subjects
                    ),
                    is_identity=(reading.role or entry.role) is Role.IS,
                    is_phrasing=reading.is_phrasing,
                    echoes_text=needed.issubset(entry.own_terms),
                )
            )
    return max(fits, default=None)


def _needed(reading: Reading, entry: Entry) -> set[str]:
    """Light terms may be left out, unless that leaves a stray word: "many" of "many colours"."""
    strong = set(reading.terms) - lexicon().light
    is_enough = len(strong) > 1 or strong == set(entry.own_terms) - lexicon().light
    return strong if strong and is_enough else set(reading.terms)


def _roles_agree(typed: Meaning, reading: Reading, entry: Entry, term_count: int) -> bool:
    if reading.needs_role:
        return typed.role == reading.role
    role = reading.role
    # A reading that repeats words of the text has its role too. A phrasing may widen that.
    if role is None and not set(reading.terms).isdisjoint(entry.own_terms):
        is_wider = term_count > 1 or (entry.role, typed.role) == (Role.IS, Role.IN)
        role = None if reading.is_phrasing and is_wider else entry.role
    if role is None or typed.role in {role, None}:
        return True
    # "A car" is not "in a car", but longer phrases seldom change their meaning in that way.
    return reading.is_whole and term_count > 1 and Role.IN in {role, typed.role}
