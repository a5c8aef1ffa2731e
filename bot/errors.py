"""What a user is told when a request cannot be met."""

from typing import Protocol, TypeAlias


class Translated(Protocol):
    """An item or a question."""

    def in_language(self, language: str) -> str: ...


Value: TypeAlias = "str | float | Phrase | Translated | tuple[Translated, ...]"


class Phrase:
    """An entry of the wording catalogue with its values, not yet in any language."""

    def __init__(self, key: str, /, **values: Value) -> None:
        self.key = key
        self.values = values

    def __repr__(self) -> str:
        return f"Phrase({self.key!r})"  # values may be members' text, which stays out of logs


class Refusal(Exception):
    """The request was at fault, nothing was changed, and the phrase says why."""

    def __init__(self, key: str, /, **values: Value) -> None:
        super().__init__(key)
        self.phrase = Phrase(key, **values)


class StorageFault(Refusal):
    """The database or the disk was at fault, and nothing was changed."""


class Undelivered(Exception):
    """The platform would not take a reply. Whatever was saved stays saved."""
