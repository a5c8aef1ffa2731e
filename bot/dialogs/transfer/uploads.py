"""What is kept beside an uploaded file, for the buttons that read it again."""

from typing import NamedTuple

from bot.errors import Phrase
from bot.files import ColumnKind, ColumnReading, SkipReason
from bot.services.transfer.choices import Changes
from bot.services.transfer.transfers import ImportedSheet

COLUMNS, SWAP = "import-columns", "import-swap"


class KeptColumn(NamedTuple):
    """`wording` is a moderator's, and `example` the column's first question."""

    heading: str
    kind: ColumnKind
    reason: SkipReason | None
    wording: str
    example: str

    @property
    def phrase(self) -> Phrase:
        return ColumnReading(self.heading, self.kind, self.reason).phrase


class Upload(NamedTuple):
    """`changes` have yet to be applied, and `columns` are as the file was last read."""

    name: str
    filename: str
    agreed: int | None
    changes: Changes = Changes()
    columns: tuple[KeptColumn, ...] = ()

    @classmethod
    def after(cls, imported: ImportedSheet, filename: str) -> "Upload":
        columns = tuple(
            KeptColumn(
                column.heading,
                column.kind,
                column.reason,
                imported.choices.wordings.get(column.heading, ""),
                imported.deck.questions[column.questions[0]].text if column.questions else "",
            )
            for column in imported.columns
        )
        return cls(imported.name, filename, None, columns=columns)
