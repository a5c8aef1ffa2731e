"""A deck's source files as numbered lines and rows, with every fault kept for one report."""

import csv
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from importlib.resources.abc import Traversable
from typing import NamedTuple


class SourceError(ValueError):
    """A deck's source files are wrong. Each of `faults` names its file and, if it has one, line."""

    def __init__(self, faults: list[str]) -> None:
        super().__init__("\n".join(["The deck's source files have faults:", *faults]))
        self.faults = faults


@dataclass(frozen=True, slots=True)
class Source:
    """A file or folder of a deck. Everything reached from it with `/` shares its list of faults."""

    path: Traversable
    label: str
    faults: list[str] = field(default_factory=list)

    def __truediv__(self, name: str) -> "Source":
        return Source(self.path / name, f"{self.label}/{name}", self.faults)

    def files(self, suffix: str) -> Iterator["Source"]:
        """The files at any depth below this folder, in alphabetical order."""
        if self.path.is_dir():
            for name in sorted(child.name for child in self.path.iterdir()):
                yield from (self / name).files(suffix)
        elif self.label.endswith(suffix):
            yield self

    def fault(self, problem: str) -> None:
        self.faults.append(f"{self.label}: {problem}")

    def lines(self) -> list[str]:
        try:
            return self.path.read_text(encoding="utf-8-sig").splitlines()
        except UnicodeDecodeError:
            self.fault("the file is not UTF-8")
            return []

    def rows(self, *columns: str) -> Iterator[tuple["Place", dict[str, str]]]:
        """The rows of a CSV file that must have these columns."""
        reader = csv.DictReader(self.lines(), restval="")
        if missing := [name for name in columns if name not in (reader.fieldnames or ())]:
            self.fault(f"the header lacks {', '.join(missing)}")
            return
        for row in reader:
            place = Place(self, reader.line_num)
            if None in row:
                place.fault("too many cells; quote text that holds a comma")
            else:
                yield place, row


class Place(NamedTuple):
    """A line of a source file."""

    file: Source
    line: int

    def __str__(self) -> str:
        return f"{self.file.label}:{self.line}"

    def fault(self, problem: str) -> None:
        self.file.faults.append(f"{self}: {problem}")


def translations(fields: Mapping[str, str], key: str) -> dict[str, str]:
    """By language, the texts under keys such as `text:ja`, in a CSV row or a TOML table."""
    prefix = f"{key}:"
    return {
        name.removeprefix(prefix): text
        for name, text in fields.items()
        if text and name.startswith(prefix)
    }
