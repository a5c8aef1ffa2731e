"""The slow parts of an import and an export, each of which is one job for a worker process."""

import hashlib
import io
import zipfile
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot import limits
from bot.errors import Phrase
from bot.files import Choices, ColumnReading, Progress, heading_key, read_sheet, write_sheet
from bot.files.progress import stage, unreported
from bot.model.decks import QuestionDeck
from bot.services.editing.ownership import ANY_VERSION
from bot.services.transfer import sheets
from bot.services.transfer.choices import Changes, Origin, changed, check_changes
from bot.services.transfer.losses import Loss, WouldLose, sheet_losses
from bot.services.transfer.sheets import Previous
from engine import Checkup, check


class ImportJob(NamedTuple):
    """`previous` and `origin` are those of the deck `name` at `version`."""

    name: str
    content: bytes
    filename: str
    changes: Changes
    previous: Previous | None
    origin: Origin
    version: int
    agreed: int | None


class Built(NamedTuple):
    """`is_changed` marks the cells to which an update gives new answers."""

    deck: QuestionDeck
    is_changed: NDArray[np.bool_] | None
    origin: Origin
    columns: tuple[ColumnReading, ...]
    is_swapped: bool
    notes: list[Phrase]
    losses: list[Loss]
    checkup: Checkup | None


def build(job: ImportJob, progress: Progress) -> Built:
    """Raises `WouldLose` unless the member has agreed, or only asks to read a file another way."""
    previous, choices = job.previous, changed(job.origin.choices, job.changes)
    known = [item.name for item in previous.deck.items] if previous else []
    reading = read_sheet(
        job.content, job.filename, job.changes.scale, stage(progress, 0, 0.8), choices, known
    )
    check_changes(job.changes, reading)
    digest = hashlib.sha256(job.content).hexdigest()
    is_changed, losses = None, []
    if previous is None:
        deck = sheets.from_sheet(reading.sheet)
    else:
        is_same_file = digest == job.origin.digest and not previous.edits and not previous.labels
        deck, is_changed = sheets.updated(previous, reading.sheet, is_same_file)
        losses = sheet_losses(previous, deck)
        if losses and not is_same_file and job.agreed not in (job.version, ANY_VERSION):
            raise WouldLose(job.version, job.name, losses)
    progress(0.9)
    checkup = check(deck) if len(deck.items) > 1 and deck.questions else None
    origin = Origin(digest, _as_headed(choices, reading.columns))
    return Built(
        deck,
        is_changed,
        origin,
        reading.columns,
        reading.is_swapped,
        reading.notes,
        losses,
        checkup,
    )


def _as_headed(choices: Choices, columns: tuple[ColumnReading, ...]) -> Choices:
    """The choices to remember, under the file's own spelling of each heading."""
    spelled = {heading_key(column.heading): column.heading for column in columns}
    wordings = {spelled.get(heading_key(key), key): text for key, text in choices.wordings.items()}
    return Choices(choices.kinds, wordings, None, choices.scale)


def exported(
    deck: QuestionDeck, name: str, file_format: str, may_zip: bool, progress: Progress = unreported
) -> tuple[str, bytes]:
    """A file's name and content. Text that is too large to attach to a message can be zipped."""
    name, content = (
        f"{name}.{file_format}",
        write_sheet(sheets.to_sheet(deck), file_format, progress),
    )
    if not may_zip or file_format == "xlsx" or len(content) <= limits.KEPT_FILE_BYTES:
        return name, content
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return f"{name}.zip", packed.getvalue()
