"""What a game believes, jointly, of the item and of the kind of player."""

import numpy as np

from engine.arrays import Floats, Indices, frozen


class Belief:
    """The marginals of (kinds, items) log-weights, of which at least one must be finite."""

    __slots__ = ("items", "kinds", "leader")

    def __init__(self, log_weights: Floats) -> None:
        weights = log_weights - log_weights.max()
        np.exp(weights, out=weights)
        kinds, items = weights.sum(axis=1), weights.sum(axis=0).astype(float)
        self.kinds: Floats = kinds / kinds.sum()
        self.items: Floats = frozen(items / items.sum())
        self.leader = int(items.argmax())

    def best(self, k: int) -> Indices:
        """Up to k possible items, likeliest first, and earlier first in a tie."""
        k = min(max(k, 0), len(self.items))
        (best,) = ((self.items >= np.partition(self.items, -k)[-k]) & (self.items > 0)).nonzero()
        ranked: Indices = best[np.argsort(-self.items[best], kind="stable")[:k]]
        return ranked

    def sample(self, size: int, offset: float, power: float = 1) -> tuple[Indices, Floats]:
        """The leader and at most `size` other items, with weights that stand for the whole belief.

        Systematic sampling, from an `offset` in [0, 1): likely items keep their exact weight, and
        one unlikely item stands for many. The leader takes none of the places, so those far behind
        it are still heard, and can come back. Chances are first raised to `power`.
        """
        chances = self.items.astype(np.float32) ** power
        if len(self.items) <= size:
            return np.arange(len(self.items)), chances / chances.sum()
        running = chances.astype(float)
        running[self.leader] = 0
        running.cumsum(out=running)
        step = running[-1] / size
        chosen = np.zeros(len(running), bool)
        chosen[running[:-1].searchsorted((np.arange(size) + offset) * step)] = True
        chosen[self.leader] = True
        (items,) = chosen.nonzero()
        weights = np.maximum(chances[items], step)
        return items, (weights / weights.sum()).astype(np.float32)
