"""Logs that say what happened, and never hold a token or what a member wrote.

Exceptions and libraries quote their input, so nothing of theirs is trusted: an exception is
logged as its type, codes and traceback, and a library's line as its fixed words and numbers.
"""

import logging
import re
import sys
import traceback
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from bot.errors import Refusal, Undelivered

_OURS = "bot"
_CODES = ("status", "code", "errno", "sqlite_errorname")
_TOKENS = re.compile(r"\b(?:https?|wss?)://\S+|\bx(?:ox\w|app)-[\w-]+")  # URLs carry tokens too
_OPENING_WORDS = re.compile(r"[A-Za-z ,.-]*")


class DiscreetFormatter(logging.Formatter):
    def __init__(self, secrets: Iterable[str]) -> None:
        super().__init__()
        self._secrets = tuple(secrets)

    def format(self, record: logging.LogRecord) -> str:
        line = f"{self.formatTime(record)} {record.levelname} {record.name}: {_message(record)}"
        if record.exc_info and (error := record.exc_info[1]):
            line += f"\n{_trace(error)}"
        for secret in self._secrets:
            line = line.replace(secret, "[hidden]")
        return _TOKENS.sub("[hidden]", line)


@contextmanager
def logging_to_stderr(level: str, secrets: Iterable[str]) -> Iterator[None]:
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter(secrets))
    root = logging.getLogger()
    root.addHandler(handler)
    # At DEBUG, libraries print whole payloads.
    root.setLevel(logging.INFO if level == "DEBUG" else level)
    logging.getLogger(_OURS).setLevel(level)
    sys.excepthook = lambda kind, error, frames: print(_trace(error), file=sys.stderr)
    try:
        yield
    finally:
        root.removeHandler(handler)


def _message(record: logging.LogRecord) -> str:
    package = record.name.partition(".")[0]
    values = record.args if isinstance(record.args, tuple) else ()
    if package == _OURS:
        values = tuple(_describe(v) if isinstance(v, BaseException) else v for v in values)
    elif package == "discord":  # which keeps its values apart from its words
        values = tuple(v if isinstance(v, int | float | None) else "…" for v in values)
    else:
        opening = _OPENING_WORDS.match(str(record.msg))
        return f"{opening[0].strip() if opening else ''} ({record.module}:{record.lineno})"
    return str(record.msg) % values if values else str(record.msg)


def _describe(error: BaseException) -> str:
    if isinstance(error, Refusal | Undelivered):  # ours, and made of codes
        return f"{type(error).__name__} {error}"
    codes = {name: getattr(error, name, None) for name in _CODES}
    known = [f"{name}={code}" for name, code in codes.items() if isinstance(code, int | str)]
    return " ".join((type(error).__name__, *known))


def _trace(error: BaseException) -> str:
    """Like Python's own traceback, causes first, less the exceptions' messages."""
    chain: list[BaseException] = []
    link: BaseException | None = error
    while link is not None and link not in chain:
        chain.append(link)
        link = link.__cause__ or (None if link.__suppress_context__ else link.__context__)
    return "\nwhich led to\n".join(
        "".join(("Traceback:\n", *traceback.format_tb(link.__traceback__), _describe(link)))
        for link in reversed(chain)
    )
