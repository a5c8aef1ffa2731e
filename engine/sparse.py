"""Who liked what: a deck whose features are people, for similarity only."""

from collections.abc import Iterable
from typing import Any, Generic

import numpy as np
from scipy.sparse import csr_array

from engine.deck import Item
from engine.features import CONCENTRATION
from engine.lessons import Floats


class SparseDeck(Generic[Item]):
    """Items and the people who liked them.

    likes: items × people, a SciPy sparse matrix of 0 and 1. Anything else raises ValueError.
    popularity: (items,) how many people liked each.
    """

    def __init__(self, items: Iterable[Item], likes: Any) -> None:
        self.items = tuple(items)
        self.likes = csr_array(likes, dtype=float)
        self.popularity = np.diff(self.likes.indptr)
        self._mean = self.likes.sum(axis=0) / max(len(self.items), 1)

    def scores(self, query: list[int]) -> Floats:
        m = self._mean
        ok = (m > 0) & (m < 1)
        m = np.where(ok, m, 0.5)
        s = self.likes[query].sum(axis=0)
        yes = np.log1p(s / (CONCENTRATION * m)) * ok
        no = np.log1p((len(query) - s) / (CONCENTRATION * (1 - m))) * ok
        return self.likes @ (yes - no) + no.sum() - ok.sum() * np.log1p(len(query) / CONCENTRATION)
