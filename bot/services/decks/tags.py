"""Narrowing a deck by its items' tags."""

import re
import unicodedata
import zlib
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from bot import limits
from bot.errors import Refusal
from bot.names import NameIndex
from bot.services.decks.names import tag_spellings
from bot.text import excerpt
from data import GENERATION, Item, Tag


def tag_key(tag: Tag) -> str:
    """What stands for a tag in a game's setup. Several must fit in a button's id."""
    return tag.name if tag.kind == GENERATION else f"#{zlib.crc32(tag.id.encode()):x}"


class Tags:
    """A deck's tags by key. It is built on the deck as it came, since edits change none."""

    def __init__(self, items: Sequence[Item]) -> None:
        self._items = items

    @cached_property
    def members(self) -> dict[Tag, list[str]]:
        """The ids of each tag's items, the largest tag first."""
        members = defaultdict(list)
        for item in self._items:
            for tag in item.tags:
                members[tag].append(item.id)
        return dict(sorted(members.items(), key=lambda pair: -len(pair[1])))

    @cached_property
    def by_key(self) -> dict[str, Tag]:
        return {tag_key(tag): tag for tag in self.members}

    def named(self, text: str) -> Tag | None:
        tags, index = self._names
        place = index.find(text).index
        return None if place is None else tags[place]

    def called(self, text: str) -> Tag | None:
        """Like `named`, but only letter for letter. Of tags that share a name, the largest."""
        tags, index = self._names
        return next((tags[place] for place in index.named(text)), None)

    def complete(self, text: str, limit: int, loosely: bool = True) -> list[Tag]:
        tags, index = self._names
        return [tags[place] for place in index.complete(text, limit, loosely)]

    def coverage(self, names: Sequence[str]) -> tuple[int, int]:
        """How many of the names are tags here, and how many items those have."""
        tags = list(filter(None, map(self.named, names)))
        return len(tags), sum(len(self.members[tag]) for tag in tags)

    def require(self, names: Sequence[str], deck: str) -> tuple[str, ...]:
        """The keys of the tags with these names. Refuses an unknown one, with the nearest."""
        keys = []
        for name in names:
            if (tag := self.named(name)) is None:
                near = tuple(self.complete(name, 5) or self.complete("", 5))
                key = "tag-unknown" if near else "tag-none"
                raise Refusal(key, name=excerpt(name), deck=deck, near=near)
            keys.append(tag_key(tag))
        return tuple(dict.fromkeys(keys))

    def check(self, keys: Sequence[str], deck: str) -> None:
        """Refuses keys that the deck lacks, or more than a game can carry."""
        if len(",".join(keys)) > limits.TAG_KEYS_LENGTH:
            raise Refusal("tag-too-many")
        if any(key.isdigit() and key not in self.by_key for key in keys):
            last = max((int(key) for key in self.by_key if key.isdigit()), default=0)
            raise Refusal("game-no-such-generation", deck=deck, last=last)

    @cached_property
    def _names(self) -> tuple[list[Tag], NameIndex]:
        tags = list(self.members)
        return tags, NameIndex(list(map(tag_spellings, tags)))


def having(items: Sequence[Item], tags: Sequence[Tag]) -> NDArray[np.bool_]:
    """(items,) those with one tag of each kind given; if that leaves no game, with any of them.

    Items without tags, such as a server's own, are always among them.
    """
    wanted, kinds = set(tags), {tag.kind for tag in tags}
    met = np.array([len({t.kind for t in item.tags if t in wanted}) for item in items])
    untagged = np.array([not item.tags for item in items])
    every_kind = met == len(kinds)
    chosen: NDArray[np.bool_] = (every_kind if every_kind.sum() > 1 else met > 0) | untagged
    return chosen


def generation_keys(typed: str) -> tuple[str, ...]:
    """Reads a list such as 1-3, 5."""
    numbers: set[int] = set()
    plain = re.sub(r"\s*(?:[-–ー~〜]|to)\s*", "-", unicodedata.normalize("NFKC", typed).lower())
    for part in re.sub(r"gen(?:eration)?s?|and|第|世代|[,;、・]", " ", plain).split():
        span = re.fullmatch(r"([1-9]\d?)(?:-([1-9]\d?))?", part)
        if span is None:
            raise Refusal("game-bad-generations")
        first, last = sorted((int(span[1]), int(span[2] or span[1])))
        numbers.update(range(first, last + 1))
    if len(numbers) > limits.GENERATIONS:
        raise Refusal("game-bad-generations")
    return tuple(map(str, sorted(numbers)))
