"""The items and questions of a deck. Ids are stable: stored games and edits refer to them."""

from collections.abc import Mapping
from dataclasses import dataclass, field

GENERATION = "generation"
SERIES = "series"
FAMILY = "family"
SPECIES = "species"  # the kind of tag that a Pokémon shares with its Megas and regional forms


@dataclass(frozen=True, slots=True)
class Tag:
    """A group of items that players can narrow a game to.

    `kind` is "series", "field", "medium", "generation", "family", "species" or a column's heading.
    """

    kind: str
    name: str
    aliases: tuple[str, ...] = field(default=(), compare=False)
    translations: Mapping[str, str] = field(default_factory=dict, compare=False)

    def __str__(self) -> str:
        return self.name

    @property
    def id(self) -> str:
        return f"{self.kind}:{self.name}"

    def in_language(self, language: str) -> str:
        return self.translations.get(language, self.name)


@dataclass(frozen=True, slots=True)
class Item:
    """`tags` go from the narrowest to the broadest. `article` is its English Wikipedia title."""

    id: str
    name: str
    aliases: tuple[str, ...] = ()
    image: str | None = None
    tags: tuple[Tag, ...] = ()
    translations: Mapping[str, str] = field(default_factory=dict, compare=False)
    description: str = ""
    article: str | None = None

    @property
    def generation(self) -> int | None:
        return next((int(tag.name) for tag in self.tags if tag.kind == GENERATION), None)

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
