"""Bytes to text."""

import codecs
import io
import re

import chardet

from bot.errors import Phrase, Refusal

_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256"),
    *("cp932", "cp949", "gb18030"),
)
# A few accented names fit several code pages about equally, and then the commonest is the best
# bet. The Turkish one differs from it in six letters only, so it must not be left behind.
_PRIOR_ODDS = {"cp1252": 5.0, "cp1254": 4.0}
_BLOCK_BYTES = 100_000
_CELL = re.compile(rb'[^,;:"\t\r\n]+')
_CELLS_SAMPLED = 1_000
_KANA = re.compile("[ぁ-ー]")
_NOT_KANA = re.compile(r"[^\x00-\x7fぁ-ー]")


def encoding_of(content: bytes, notes: list[Phrase]) -> str:
    """The codec for the content, with a note if it is a code page, which can only be guessed."""
    encoding = _likeliest(_evidence(content))
    if not encoding.startswith("utf"):
        notes.append(Phrase("file-note-encoding", encoding=encoding))
    return encoding


def decode(content: bytes, notes: list[Phrase]) -> str:
    encoding = encoding_of(content, notes)
    try:
        return content.decode(encoding)
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise Refusal("file-undecodable", line=str(line), encoding=encoding) from None


def _likeliest(evidence: bytes) -> str:
    # chardet rules out Shift-JIS for text that is all kana, as a list of names often is.
    as_japanese = evidence.decode("cp932", "replace")
    kana, others = len(_KANA.findall(as_japanese)), len(_NOT_KANA.findall(as_japanese))
    if kana > others + 1 and "\ufffd" not in as_japanese:
        return "cp932"
    guesses = chardet.detect_all(
        evidence, ignore_threshold=True, include_encodings=_ENCODINGS, compat_names=False
    )
    best = max(guesses, key=lambda g: g["confidence"] * _PRIOR_ODDS.get(g["encoding"] or "", 1))
    if best["encoding"] is None:
        raise Refusal("file-not-a-table")
    return codecs.lookup(best["encoding"]).name


def _evidence(content: bytes) -> bytes:
    """The cells that are not ASCII, which a table's digits and English would otherwise drown."""
    if content.startswith(codecs.BOM_UTF8):
        return codecs.BOM_UTF8
    if b"\0" in content[:_BLOCK_BYTES]:  # UTF-16 or no text at all: cells cannot be cut out
        return content[:_BLOCK_BYTES]
    cells: dict[bytes, None] = {}
    stream = io.BytesIO(content)
    while len(cells) < _CELLS_SAMPLED and (block := stream.read(_BLOCK_BYTES)):
        block += stream.readline(_BLOCK_BYTES)
        if not block.isascii():
            cells.update((cell, None) for cell in _CELL.findall(block) if not cell.isascii())
    return b"".join(cell + b" " for cell in cells)[:_BLOCK_BYTES]
