"""A moderator's choices about a file, which are stored with its deck for the next import."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from pydantic import TypeAdapter

from bot import text
from bot.errors import Refusal
from bot.files import PLACE, Choices, ColumnKind, ColumnReading, Scale, SheetReading, heading_key

Choice = TypeVar("Choice")

_HEADINGS_LISTED = 20


class Changes(NamedTuple):
    """To the remembered choices, by heading. No kind, or an empty wording, withdraws one."""

    kinds: tuple[tuple[str, ColumnKind | None], ...] = ()
    wordings: tuple[tuple[str, str], ...] = ()
    swap: bool | None = None
    scale: Scale | None = None


@dataclass(frozen=True, slots=True)
class Origin:
    """The digest of the file that a deck was last imported from, and how that was read."""

    digest: str = ""
    choices: Choices = field(default_factory=Choices)

    @classmethod
    def parse(cls, stored: str) -> "Origin":
        return _ORIGIN.validate_json(stored or "{}")

    def __str__(self) -> str:
        return _ORIGIN.dump_json(self).decode()


_ORIGIN = TypeAdapter(Origin)


def changed(choices: Choices, changes: Changes) -> Choices:
    """A swap is not carried over: the deck's own names show which way round the next file is."""
    kinds = choices.kinds
    if any(kind is ColumnKind.NAME for _, kind in changes.kinds):
        kinds = {heading: kind for heading, kind in kinds.items() if kind is not ColumnKind.NAME}
    wordings = [(h, text.clean(w) and text.question_text(w)) for h, w in changes.wordings]
    return Choices(
        _updated(kinds, changes.kinds),
        _updated(choices.wordings, wordings),
        changes.swap,
        changes.scale or choices.scale,
    )


def check_changes(changes: Changes, reading: SheetReading) -> None:
    """Refuses a change that came to nothing. Remembered choices never refuse a file."""
    for heading, kind in changes.kinds:
        column = _column(heading, reading)
        if kind and column.kind is not kind:
            raise Refusal(
                "import-cannot-read", heading=column.heading, kind=kind.phrase, cause=column.phrase
            )
    for heading, wording in changes.wordings:
        column = _column(heading, reading)
        if wording.strip() and not column.questions:
            raise Refusal("import-nothing-to-reword", heading=column.heading, cause=column.phrase)
        if wording.strip() and column.kind is not ColumnKind.ANSWERS and PLACE not in wording:
            raise Refusal("import-wording-needs-place", heading=column.heading)


def _updated(
    old: Mapping[str, Choice], changes: Iterable[tuple[str, Choice | None]]
) -> dict[str, Choice]:
    latest = {heading_key(heading): (heading, new) for heading, new in (*old.items(), *changes)}
    return {heading: choice for heading, choice in latest.values() if choice}


def _column(heading: str, reading: SheetReading) -> ColumnReading:
    for column in reading.columns:
        if heading_key(column.heading) == heading_key(heading):
            return column
    listed = ", ".join(text.excerpt(c.heading) for c in reading.columns[:_HEADINGS_LISTED])
    raise Refusal("import-no-such-column", heading=text.excerpt(heading), headings=listed)
