"""Workbooks to rows of cells.

A few kilobytes of xlsx can claim gigabytes, through one far-off cell or one long text used in
every cell, and the parser aborts when memory runs out. So it runs in a process of its own.
"""

import csv
import io
import json
import subprocess
import sys
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from bot import limits
from bot.errors import Phrase, Refusal
from bot.files.delimited import Row, Table
from bot.files.faults import check_size, column_letters
from bot.text import excerpt

ZIP_SIGNATURE = b"PK\x03\x04"
SIGNATURES = (ZIP_SIGNATURE, b"\xd0\xcf\x11\xe0")  # the second: xls, and encrypted xlsx

_PARSER = Path(__file__).with_name("workbook_parser.py")
_BASE_MEMORY = 2**30
_MEMORY_PER_UNPACKED_BYTE = 4
_LARGEST_AREA = limits.DECK_CELLS * 5 // 4  # leaves room for names, titles and margins


@contextmanager
def workbook_table(content: bytes, notes: list[Phrase]) -> Iterator[Table]:
    """The rows of the first visible worksheet that holds a table."""
    memory = _BASE_MEMORY + _MEMORY_PER_UNPACKED_BYTE * _unpacked_size(content)
    command = [sys.executable, "-P", str(_PARSER), str(memory)]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL) as parser:
        assert parser.stdin and parser.stdout
        try:
            with suppress(BrokenPipeError), parser.stdin:
                parser.stdin.write(content)
            yield _table(parser, io.TextIOWrapper(parser.stdout, "utf-8", newline=""), notes)
        finally:
            parser.kill()


def _unpacked_size(content: bytes) -> int:
    if not content.startswith(ZIP_SIGNATURE):
        return len(content)
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            size = sum(member.file_size for member in archive.infolist())
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise Refusal("file-workbook-unreadable") from None
    check_size(size, limits.UNPACKED_BYTES, "file-too-large-unpacked")
    return size


def _table(parser: subprocess.Popen[bytes], output: IO[str], notes: list[Phrase]) -> Table:
    if not (description := output.readline()):
        _check_exit(parser)
        raise Refusal("file-empty")
    name, has_others, height, width = json.loads(description)
    if height * width > _LARGEST_AREA:
        raise Refusal("file-area-too-large", row=str(height), column=column_letters(width - 1))
    if has_others:
        notes.append(Phrase("file-note-worksheet", name=excerpt(name)))
    reader = csv.reader(output)

    def rows() -> Iterator[Row]:
        try:
            yield from enumerate(reader, 1)
        except csv.Error:
            raise Refusal("file-workbook-too-heavy") from None
        _check_exit(parser)

    return Table(rows(), lambda: min(reader.line_num / height, 1))


def _check_exit(parser: subprocess.Popen[bytes]) -> None:
    if status := parser.wait():
        raise Refusal("file-workbook-unreadable" if status == 1 else "file-workbook-too-heavy")
