"""Any kind of file to a table."""

import io
import zipfile
import zlib

from bot import limits
from bot.errors import Phrase, Refusal
from bot.files.faults import check_size
from bot.files.progress import Progress
from bot.files.tables.delimited import text_table
from bot.files.tables.table import Table
from bot.files.tables.workbook import workbook_table

_ZIP = b"PK\x03\x04"
_OLD_WORKBOOK = b"\xd0\xcf\x11\xe0"  # xls, and encrypted xlsx
_DOCUMENTS = (".json", ".html", ".htm", ".xml", ".pdf")  # text, which would pass for a list
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError)


def is_packed(content: bytes) -> bool:
    """Whether it is a workbook or an archive, whose size says little of the work in it."""
    return content.startswith((_ZIP, _OLD_WORKBOOK))


def read_table(content: bytes, filename: str, notes: list[Phrase], progress: Progress) -> Table:
    """Reads delimited text, a zip archive of one such file, or a workbook."""
    check_size(len(content), limits.FILE_BYTES)
    if content.startswith(_ZIP):
        content = _unzipped(content)
    if is_packed(content):
        return workbook_table(content, notes, progress)
    if filename.lower().endswith(_DOCUMENTS):
        raise Refusal("file-not-a-table")
    return text_table(content, "\t;,|", notes, progress)


def _unzipped(content: bytes) -> bytes:
    """The archive's one delimited file, or else the archive, which may be a workbook."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            members = [each for each in archive.infolist() if "__MACOSX" not in each.filename]
            size = sum(member.file_size for member in members)
            tables = [each for each in members if each.filename.lower().endswith((".csv", ".tsv"))]
            limit = limits.FILE_BYTES if tables else limits.UNPACKED_BYTES
            check_size(size, limit, "file-too-large-unpacked")
            if len(tables) > 1:
                raise Refusal("file-several-tables")
            if not tables:
                return content
            with archive.open(tables[0]) as file:
                text = file.read(limit)
    except _DAMAGE:
        raise Refusal("file-workbook-unreadable") from None
    if text.startswith(_ZIP):  # its size has not been checked
        raise Refusal("file-not-a-table")
    return text
