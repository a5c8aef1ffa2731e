"""A deck's source files as numbered lines and rows, with every fault kept for one report."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from importlib.resources.abc import Traversable

_SLUG = re.compile(r"[a-z0-9][a-z0-9_-]*")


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

    def children(self) -> list["Source"]:
        return [self / name for name in sorted(child.name for child in self.path.iterdir())]

    def fault(self, problem: str, line: int | None = None) -> None:
        place = self.label if line is None else f"{self.label}:{line}"
        self.faults.append(f"{place}: {problem}")

    def lines(self) -> list[str]:
        try:
            return self.path.read_text(encoding="utf-8-sig").splitlines()
        except FileNotFoundError:
            self.fault("the file is missing")
        except UnicodeDecodeError:
            self.fault("the file is not UTF-8")
        return []

    def rows(self, *columns: str) -> Iterator[tuple[int, dict[str, str]]]:
        """The line number and cells of each CSV row that has a good, new `id` and all `columns`."""
        reader = csv.DictReader(self.lines(), restval="")
        if missing := [name for name in ("id", *columns) if name not in (reader.fieldnames or ())]:
            self.fault(f"the header lacks {', '.join(missing)}", 1)
            return
        seen = set()
        for row in reader:
            if None in row:
                self.fault("too many cells; quote text that holds a comma", reader.line_num)
            elif not _SLUG.fullmatch(row["id"]):
                self.fault(f"the id {row['id']!r} is not a lower-case slug", reader.line_num)
            elif row["id"] in seen:
                self.fault(f"the id {row['id']!r} is used twice", reader.line_num)
            else:
                seen.add(row["id"])
                yield reader.line_num, row
