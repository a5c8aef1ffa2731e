"""Names that are spelled almost like a text, and when that is surely a slip."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.names.tables import Spelling, grouped
from bot.names.words import words_of

_LENGTH_GAP = 2  # most letters by which a misspelling is longer or shorter
_RESEMBLANCE = 0.62  # share of letters that must be right for a suggestion
_ALIAS_RESEMBLANCE = 0.75  # stricter, since aliases in a dozen languages resemble almost anything


class Near(NamedTuple):
    """A name spelled much like a query. The likeliest sort first."""

    edits: int
    is_alias: bool
    rank: int
    phrase: str


class Typos:
    def __init__(self, spellings: Iterable[Spelling]) -> None:
        by_length = grouped((len(spelling[0]), spelling) for spelling in spellings)
        self._by_length = {
            length: (tuple(phrase for phrase, _, _ in rows), rows)
            for length, rows in by_length.items()
        }

    def resembling(self, phrase: str, gap: int = _LENGTH_GAP) -> list[Near]:
        """Those at most `gap` letters longer or shorter."""
        close = []
        for size in range(len(phrase) - gap, len(phrase) + gap + 1):
            phrases, rows = self._by_length.get(size, ((), ()))
            for _, similarity, row in process.extract(
                phrase,
                phrases,
                scorer=OSA.normalized_similarity,
                score_cutoff=_RESEMBLANCE,
                limit=20,
            ):
                meant, rank, is_alias = rows[row]
                if not is_alias or similarity >= _ALIAS_RESEMBLANCE:
                    close.append(Near(OSA.distance(phrase, meant), is_alias, rank, meant))
        return sorted(close)


def surely_meant(phrase: str, close: list[Near]) -> Near | None:
    """The nearest name, if it has no equal and the phrase is a slip for it."""
    nearest = [near for near in close if near.edits == close[0].edits]
    own = [near for near in nearest if not near.is_alias]
    if len({near.rank for near in nearest}) > 1 and len({near.rank for near in own}) != 1:
        return None
    best = nearest[0].rank if nearest else None
    return next((n for n in nearest if n.rank == best and _is_typo(phrase, n.phrase)), None)


def _is_typo(typed: str, meant: str) -> bool:
    """Whether one phrase is surely a slip for the other, and not the name of something else."""
    typed_words, meant_words = typed.split(), meant.split()
    return len(typed_words) == len(meant_words) and all(map(_is_slip, typed_words, meant_words))


def _is_slip(typed: str, meant: str) -> bool:
    if typed == meant:
        return True
    if typed[0] != meant[0] or not "".join(words_of(f"{typed} {meant}")).isalpha():
        return False  # Wario and Mario; Porygon2 and Porygon; XIV and XVI
    shorter, longer = sorted((len(typed), len(meant)))
    edits = OSA.distance(typed, meant)
    same_end = typed[-1] == meant[-1]
    if edits > 1:
        return edits == 2 and shorter >= 9 and same_end  # not Austria and Australia
    if shorter == longer:  # a swap or a wrong letter, but not moose and mouse
        return sorted(typed) == sorted(meant) or (
            shorter >= 7 and typed[1] == meant[1] and same_end
        )
    undoubled = [letter for letter, _ in groupby(typed)] == [letter for letter, _ in groupby(meant)]
    return longer >= (5 if undoubled else 6 if same_end else 7)  # not plane and planet
