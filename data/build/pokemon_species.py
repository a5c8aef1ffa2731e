"""Joins PokeAPI's CSV tables into one record for each species."""

import csv
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

Row = dict[str, str]
Types = frozenset[str]

_BEFORE_FAIRY = "5"  # the last generation without the Fairy type


@dataclass(eq=False)
class Species:
    number: int
    id: str
    names: dict[str, str]  # by PokeAPI's language identifier
    generation: int
    colour: str
    shape: str
    metres: float
    kilograms: float
    types: Types
    types_before_fairy: Types
    types_of_other_forms: list[Types]
    forms: list[Row]
    female_eighths: int  # -1 without a gender
    baby: bool
    legendary: bool
    mythical: bool
    methods: list[Row]  # the ways in which its parent becomes it
    parent: "Species | None" = field(default=None, repr=False)
    children: "list[Species]" = field(default_factory=list, repr=False)

    @property
    def ancestors(self) -> "list[Species]":
        return [self.parent, *self.parent.ancestors] if self.parent else []

    @property
    def descendants(self) -> "list[Species]":
        return [later for child in self.children for later in (child, *child.descendants)]

    @property
    def family(self) -> "list[Species]":
        first = [self, *self.ancestors][-1]
        return [first, *first.descendants]


class PokeApi:
    """A folder of PokeAPI's `data/v2/csv` files."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def species(self) -> list[Species]:
        """Every species, in National Pokédex order, linked to its relatives."""
        colours, shapes = self._labels("pokemon_colors"), self._labels("pokemon_shapes")
        languages, types = self._labels("languages"), self._labels("types")
        names = self._grouped("pokemon_species_names", "pokemon_species_id")
        varieties = self._grouped("pokemon", "species_id")
        forms = self._grouped("pokemon_forms", "pokemon_id")
        slots = self._grouped("pokemon_types", "pokemon_id")
        past_slots = self._grouped("pokemon_types_past", "pokemon_id")
        methods = self._grouped("pokemon_evolution", "evolved_species_id")

        def typing(rows: list[Row]) -> Types:
            return frozenset(types[row["type_id"]] for row in rows)

        rows = sorted(self._table("pokemon_species"), key=lambda row: int(row["id"]))
        found = {}
        for row in rows:
            own = varieties[row["id"]]
            usual = next(variety for variety in own if variety["is_default"] == "1")
            past = [s for s in past_slots[usual["id"]] if s["generation_id"] == _BEFORE_FAIRY]
            found[row["id"]] = Species(
                number=int(row["id"]),
                id=row["identifier"],
                names={languages[n["local_language_id"]]: n["name"] for n in names[row["id"]]},
                generation=int(row["generation_id"]),
                colour=colours[row["color_id"]],
                shape=shapes[row["shape_id"]],
                metres=int(usual["height"]) / 10,
                kilograms=int(usual["weight"]) / 10,
                types=typing(slots[usual["id"]]),
                types_before_fairy=typing(past or slots[usual["id"]]),
                types_of_other_forms=[typing(slots[v["id"]]) for v in own if v is not usual],
                forms=[form for variety in own for form in forms[variety["id"]]],
                female_eighths=int(row["gender_rate"]),
                baby=row["is_baby"] == "1",
                legendary=row["is_legendary"] == "1",
                mythical=row["is_mythical"] == "1",
                methods=methods[row["id"]],
            )
        for row in rows:
            if parent := found.get(row["evolves_from_species_id"]):
                found[row["id"]].parent = parent
                parent.children.append(found[row["id"]])
        return list(found.values())

    def type_chart(self) -> dict[tuple[str, str], float]:
        """The damage multiplier of each (attacking type, defending type)."""
        types = self._labels("types")
        return {
            (types[r["damage_type_id"]], types[r["target_type_id"]]): int(r["damage_factor"]) / 100
            for r in self._table("type_efficacy")
        }

    def _table(self, name: str) -> list[Row]:
        return read_csv(self._folder / f"{name}.csv")

    def _labels(self, name: str) -> dict[str, str]:
        return {row["id"]: row["identifier"] for row in self._table(name)}

    def _grouped(self, name: str, column: str) -> defaultdict[str, list[Row]]:
        groups = defaultdict(list)
        for row in self._table(name):
            groups[row[column]].append(row)
        return groups


def read_csv(path: Path) -> list[Row]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))
