"""Matching word by word: in any order, in part, or beside the name of a series."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain

from rapidfuzz import process
from rapidfuzz.distance import Indel

from bot.names.folding import phrase_of
from bot.names.tables import Spelling, grouped
from bot.names.titles import is_proper
from bot.names.words import TITLES, kana_sound, sound_of, words_of

_MOST_WORDS = 12  # of a query; the rest are not read
_LINKS = frozenset({"from", "in"})
_RARE = 3  # a word that no more spellings than this have is a clue by itself
_RESEMBLANCE = 0.78
_SURE_SOUND = 6  # letters; "same" need not be サメ

Matches = tuple[list[int], bool]  # ranks, and whether a single one is sure


class WordIndex:
    """`names` and `context` go by rank. An item's context is the names of its series and such."""

    def __init__(
        self,
        spellings: Sequence[Spelling],
        names: Sequence[str],
        context: Callable[[int], Iterable[str]],
    ) -> None:
        self._names, self._context = names, context
        self._ranks = tuple(rank for _, rank, _ in spellings)
        self._words = tuple(tuple(words_of(phrase)) for phrase, _, _ in spellings)
        self._rows = grouped((word, row) for row, own in enumerate(self._words) for word in own)
        self._sounds = grouped(
            (sound, rank)
            for phrase, rank, _ in spellings
            if not phrase.isascii() and (sound := kana_sound(phrase))
        )
        self._by_initial = grouped((word[0], word) for word in self._rows)

    def match(self, phrase: str, is_placed: bool = False) -> Matches:
        """Items that account for every word of the phrase. `is_placed` stands for a "from"."""
        attempts = (
            self._same_words(words_of(phrase)[:_MOST_WORDS]),
            self._in_context(phrase, is_placed),
            self._by_sound(phrase),
        )
        return next((found for found in attempts if found[0]), ([], False))

    def having(self, phrase: str) -> list[int]:
        """Items with every word of the phrase in one spelling."""
        return self._ranked(self._with_all(words_of(phrase)[:_MOST_WORDS]))

    def resembling(self, phrase: str) -> list[int]:
        """Like `having`, with a typo allowed in each word."""
        return self._ranked(self._with_all(map(self._corrected, words_of(phrase)[:_MOST_WORDS])))

    def completing(self, phrase: str) -> list[int]:
        """Like `having` and `match`, where the last word may be unfinished."""
        *before, last = phrase.split()[:_MOST_WORDS]
        words = [word for word in words_of(" ".join(before)) if word not in _LINKS]
        rows = self._with_all(words) if words else set()
        starts = (last, *words_of(last))

        def goes_on(row: int) -> bool:
            rest = chain(self._words[row], self._context_words(self._ranks[row]))
            return last in _LINKS or any(w.startswith(starts) and w not in words for w in rest)

        return self._ranked(filter(goes_on, sorted(rows)[:100]))

    def overlapping(self, phrase: str) -> list[int]:
        """Items with a telling part of the phrase: a whole spelling, two words or a rare one."""
        typed = words_of(phrase)[:_MOST_WORDS]
        words = set(map(self._corrected, typed))
        shared = Counter(row for word in words for row in set(self._rows.get(word, ())))
        scored = []
        for row, count in shared.items():
            own = self._words[row]
            common = words.intersection(own) - TITLES
            letters, is_whole = sum(map(len, common)), count == len(own)
            is_rare = any(len(self._rows[word]) <= _RARE for word in common.intersection(typed))
            if letters > 2 and (is_whole or len(common) > 1 or (is_rare and letters > 4)):
                scored.append((-len(common), not is_whole, self._ranks[row]))
        return [rank for *_, rank in sorted(scored)]

    def _same_words(self, words: list[str]) -> Matches:
        """A title may be missing on one side, but only a full name is then sure: not Dr. Mario."""
        plain = [word for word in words if word not in TITLES] or words
        same, titled, sure = [], [], []
        for row in self._with_all(plain):
            own = list(self._words[row])
            if sorted(own) == sorted(words):
                same.append(row)
                if own == words or is_proper(self._names[self._ranks[row]]):
                    sure.append(row)  # a horse race is no racehorse
            elif plain in (own, words) and plain == [w for w in own if w not in TITLES]:
                titled.append(row)
        if same or len(plain) == 1:
            return self._ranked(same or (titled if plain != words else [])), bool(sure)
        return self._ranked(titled), True

    def _in_context(self, phrase: str, is_placed: bool) -> Matches:
        """Part of a name, before or after words of its context: "gojo from jjk"."""
        series, particle, name = phrase.rpartition("ノ")
        words = words_of(f"{name} from {series}" if particle and series else phrase)
        is_placed = is_placed or bool(_LINKS.intersection(words))
        whole: set[int] = set()
        partial: set[int] = set()
        words = [word for word in words if word not in _LINKS][:_MOST_WORDS]
        for said, context in _splits(words, either_order=not is_placed):
            for row in self._with_all(said):
                known = self._context_words(self._ranks[row])
                if all(word in known or word.removesuffix("s") in known for word in context):
                    (whole if len(self._words[row]) == len(said) else partial).add(row)
        # Without "from", part of a name is not enough: "toon zelda" is not Toon Link.
        return self._ranked(whole or partial), bool(whole) or is_placed

    def _by_sound(self, phrase: str) -> Matches:
        return sorted(set(self._sounds.get(sound_of(phrase), ()))), len(phrase) >= _SURE_SOUND

    def _with_all(self, words: Iterable[str]) -> set[int]:
        rarest, *others = sorted((self._rows.get(word, ()) for word in words), key=len)
        return set(rarest).intersection(*others) if rarest else set()

    def _corrected(self, word: str) -> str:
        if word in self._rows or not word.isalpha():
            return word
        known = self._by_initial.get(word[0], ())
        scorer = Indel.normalized_similarity
        best = process.extractOne(word, known, scorer=scorer, score_cutoff=_RESEMBLANCE)
        return best[0] if best else word

    def _context_words(self, rank: int) -> frozenset[str]:
        bracket = self._names[rank].partition("(")[2]
        return frozenset().union(*map(_mentions, (bracket, *self._context(rank))))

    def _ranked(self, rows: Iterable[int]) -> list[int]:
        return sorted({self._ranks[row] for row in rows})


def _splits(words: list[str], either_order: bool) -> Iterator[tuple[list[str], list[str]]]:
    for cut in range(1, len(words)):
        yield words[:cut], words[cut:]
        if either_order:
            yield words[cut:], words[:cut]


@lru_cache(maxsize=2**13)
def _mentions(title: str) -> frozenset[str]:
    """The words by which a series may be mentioned: its own, run together, or their initials."""
    phrase = phrase_of(title)
    forms = (phrase.split(), phrase.removeprefix("the ").split())
    initials = ["".join(word[0] for word in form) for form in forms if len(form) > 1]
    return frozenset(words_of(" ".join((phrase, phrase.replace(" ", ""), *initials))))
