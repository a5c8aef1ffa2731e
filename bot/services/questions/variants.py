"""Other questions that a typed one leads to, for when the deck lacks it as it was put."""

from collections.abc import Iterable, Iterator
from itertools import chain

from bot.services.questions.lexicon import Meaning, Role, lexicon

_LARGEST_COUNT = 20  # "under 4 legs" is not the opposite of "over 4 legs", but years nearly are
_COMPARISONS = {"bigger": "bigger", "smaller": "smaller", "fit": "smaller"}


def equivalents(typed: Meaning, kinds: frozenset[str]) -> Iterator[Meaning]:
    """Itself, then with an object of like size, then in related words; each also turned round.

    Last comes the same without a noun that may only name the item, which is one of `kinds`.
    """
    for meaning in (typed, *_without_kind(typed, kinds)):
        yield from _both_ways(chain([meaning], _resized(meaning, range(1)), _reworded(meaning)))


def other_sizes(typed: Meaning) -> Iterator[Meaning]:
    """The same comparison with ever less similar objects. These only suggest, and never answer."""
    return _both_ways(_resized(typed, range(1, len(lexicon().sizes))))


def _both_ways(meanings: Iterable[Meaning]) -> Iterator[Meaning]:
    for meaning in meanings:
        yield meaning
        terms = meaning.terms
        if any(term.isdecimal() and float(term) < _LARGEST_COUNT for term in terms):
            continue
        for term in sorted(terms):
            opposite = lexicon().opposites.get(term)
            if opposite and opposite not in terms:
                yield Meaning(terms - {term} | {opposite}, meaning.role, not meaning.negated)


def _without_kind(typed: Meaning, kinds: frozenset[str]) -> Iterator[Meaning]:
    if typed.role in {Role.IS, None}:
        for kind in sorted(typed.terms & kinds):
            if typed.terms - {kind} - lexicon().optional:
                yield Meaning(typed.terms - {kind}, None, typed.negated)


def _reworded(typed: Meaning) -> Iterator[Meaning]:
    for said, instead in lexicon().related:
        is_in_role = said.role in {None, typed.role or Role.IS}
        if is_in_role and said.terms <= typed.terms:
            reworded = Meaning(
                terms=typed.terms - said.terms | instead.terms,
                role=instead.role or (None if said.role else typed.role),
                negated=typed.negated ^ said.negated ^ instead.negated,
            )
            yield reworded
            yield from _resized(reworded, range(1))


def _resized(typed: Meaning, distances: range) -> Iterator[Meaning]:
    """With each object whose step on the scale of sizes is at one of these distances."""
    sizes, terms = lexicon().sizes, typed.terms - lexicon().optional
    comparisons, objects = terms.intersection(_COMPARISONS), terms.difference(_COMPARISONS)
    step = next((step for step, alike in enumerate(sizes) if objects <= alike), None)
    if step is None or not len(comparisons) == len(objects) == 1:
        return
    comparison = _COMPARISONS[min(comparisons)]
    for distance, other in sorted((abs(other - step), other) for other in range(len(sizes))):
        if distance in distances:
            for term in sorted(sizes[other]):
                yield Meaning(frozenset({comparison, term}), None, typed.negated)
