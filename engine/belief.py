"""What a game believes, jointly, of the item and of the player's style."""

import numpy as np

from engine.lessons import Floats, Indices


class Belief:
    """The marginals of (styles, items) log-weights, of which at least one must be finite."""

    __slots__ = ("items", "leader", "styles")

    def __init__(self, log_weights: Floats) -> None:
        weights = log_weights - log_weights.max()
        np.exp(weights, out=weights)
        styles, items = weights.sum(axis=1), weights.sum(axis=0).astype(float)
        items /= items.sum()
        items.flags.writeable = False
        self.styles: Floats = styles / styles.sum()
        self.items: Floats = items
        self.leader = int(items.argmax())

    def sample(self, size: int, breadth: float, phase: float) -> tuple[Indices, Floats]:
        """The leader and at most `size` other items, with weights that stand for the whole belief.

        Systematic sampling, offset by `phase` in [0, 1): likely items keep their exact weight, and
        one unlikely item stands for many. The leader takes none of the places, so those far behind
        it are still heard, and can come back. Chances are first raised to the power `breadth`.
        """
        chances = self.items**breadth
        running = chances.copy()
        running[self.leader] = 0
        running.cumsum(out=running)
        step = running[-1] / size
        chosen = np.zeros(len(running), bool)
        chosen[running[:-1].searchsorted((np.arange(size) + phase) * step)] = True
        chosen[self.leader] = True
        (items,) = chosen.nonzero()
        weights = np.maximum(chances[items], step)
        return items, (weights / weights.sum()).astype(np.float32)
