"""Saying how far a long job has come."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

Progress = Callable[[float], None]
"""Told the share of the work that is done, rising to 1."""

T = TypeVar("T")


def unreported(share: float) -> None:
    """The progress of a job that nobody watches."""


def stage(progress: Progress, start: float, end: float) -> Progress:
    """The progress of one stage, which takes the whole job from `start` to `end`."""
    return lambda share: progress(start + share * (end - start))


def tracked(steps: Iterable[T], count: int, progress: Progress) -> Iterator[T]:
    """The steps, of which there are `count`, with about a hundred reports on the way."""
    for number, step in enumerate(steps):
        if number % (count // 100 + 1) == 0:
            progress(min(number / max(count, 1), 1))
        yield step
