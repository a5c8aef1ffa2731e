"""The items and questions of a deck. Ids are stable: stored games and edits refer to them."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Item:
    id: str
    name: str
    aliases: tuple[str, ...] = ()
    image: str | None = None
    generation: int | None = None
    translations: Mapping[str, str] = field(default_factory=dict, compare=False)

    def __str__(self) -> str:
        return self.name

    def in_language(self, language: str) -> str:
        return self.translations.get(language, self.name)


@dataclass(frozen=True, slots=True)
class Question:
    """`traits` has, by language, a few words for what a yes means, such as "Ghost type".

    A grouping ("Is it a Rock, Ground or Steel type?") narrows a game down but describes nothing.
    """

    id: str
    text: str
    translations: Mapping[str, str] = field(default_factory=dict, compare=False)
    traits: Mapping[str, str] = field(default_factory=dict, compare=False)
    is_grouping: bool = False

    def __str__(self) -> str:
        return self.text

    def in_language(self, language: str) -> str:
        return self.translations.get(language, self.text)
