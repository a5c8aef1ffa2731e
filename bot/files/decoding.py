"""Bytes to text."""

import codecs

import chardet

from bot.errors import Phrase, Refusal

_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256"),
    *("cp932", "cp949", "gb18030"),
)
_SAMPLE_BYTES = 100_000


def encoding_of(content: bytes, notes: list[Phrase]) -> str:
    """The codec for the content, with a note if it is a code page, which can only be guessed."""
    guess = chardet.detect(_sample(content), include_encodings=_ENCODINGS, compat_names=False)
    if guess["encoding"] is None:
        raise Refusal("file-not-a-table")
    encoding = codecs.lookup(guess["encoding"]).name
    if encoding in {"ascii", "utf-8"}:
        return "utf-8"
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


def _sample(content: bytes) -> bytes:
    """A stretch that includes the first byte beyond ASCII, which may come late in a large file."""
    for start in range(0, len(content), _SAMPLE_BYTES):
        if not content[start : start + _SAMPLE_BYTES].isascii():
            start = content.rfind(b"\n", 0, start) + 1
            return content[start : start + 2 * _SAMPLE_BYTES]
    return content[:_SAMPLE_BYTES]
