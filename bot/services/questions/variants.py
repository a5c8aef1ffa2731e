"""Other questions that a typed one leads to, for when the deck lacks it as it was put."""

from collections.abc import Iterable, Iterator

from bot.services.questions.lexicon import Meaning, lexicon

_LARGEST_COUNT = 20  # "under 4 legs" is not the opposite of "over 4 legs", but years nearly are
_COMPARISONS = {"bigger": "bigger", "smaller": "smaller", "fit": "smaller"}


def equivalents(typed: Meaning) -> Iterator[Meaning]:
    """Itself, then as "not bigger than" for "smaller than", then with an object of like size."""
    return _both_ways([typed, *_resized(typed, range(1))])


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
