"""Joins PokeAPI's CSV tables into one record for each species, regional form, Mega and Primal."""

import csv
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

Row = dict[str, str]
Types = tuple[str, ...]

REGIONAL = {"alola": 7, "galar": 8, "hisui": 8, "paldea": 9}
"""The kinds of regional form, with the generation that brought each."""

_FORM_GENERATIONS = {**REGIONAL, "mega": 6, "primal": 6}
_LEGENDS_ZA = 31  # the version group of generation 9 that brought more Megas
_BEFORE_FAIRY = "5"  # the last generation without the Fairy type


@dataclass(eq=False)
class Pokemon:
    """A species, or a form of one. A form has its species' names, colour and shape."""

    number: str  # PokeAPI's, which for a species is its place in the Pokédex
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
    form: str = ""  # "alola", "mega" and so on
    form_of: "Pokemon | None" = field(default=None, repr=False)
    parent: "Pokemon | None" = field(default=None, repr=False)
    children: "list[Pokemon]" = field(default_factory=list, repr=False)

    @property
    def species(self) -> "Pokemon":
        return self.form_of or self

    @property
    def is_transformed(self) -> bool:
        """Whether it is a Mega or a Primal, which lasts only for a battle."""
        return bool(self.form) and self.form not in REGIONAL

    @property
    def ancestors(self) -> "list[Pokemon]":
        return [self.parent, *self.parent.ancestors] if self.parent else []

    @property
    def descendants(self) -> "list[Pokemon]":
        return [later for child in self.children for later in (child, *child.descendants)]

    @property
    def family(self) -> "list[Pokemon]":
        first = [self, *self.ancestors][-1]
        return [first, *first.descendants]


class PokeApi:
    """A folder of PokeAPI's `data/v2/csv` files."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._types = self._labels("types")
        self._varieties = self._grouped("pokemon", "species_id")
        self._slots = self._grouped("pokemon_types", "pokemon_id")

    def species(self) -> list[Pokemon]:
        """Every species, in National Pokédex order, linked to its relatives."""
        colours, shapes = self._labels("pokemon_colors"), self._labels("pokemon_shapes")
        languages = self._labels("languages")
        names = self._grouped("pokemon_species_names", "pokemon_species_id")
        forms = self._grouped("pokemon_forms", "pokemon_id")
        past_slots = self._grouped("pokemon_types_past", "pokemon_id")
        methods = self._grouped("pokemon_evolution", "evolved_species_id")

        rows = sorted(self._table("pokemon_species"), key=lambda row: int(row["id"]))
        found = {}
        for row in rows:
            own = self._varieties[row["id"]]
            usual = next(variety for variety in own if variety["is_default"] == "1")
            others = [self._slots[variety["id"]] for variety in own if variety is not usual]
            past = [s for s in past_slots[usual["id"]] if s["generation_id"] == _BEFORE_FAIRY]
            found[row["id"]] = Pokemon(
                number=row["id"],
                id=row["identifier"],
                names={languages[n["local_language_id"]]: n["name"] for n in names[row["id"]]},
                generation=int(row["generation_id"]),
                colour=colours[row["color_id"]],
                shape=shapes[row["shape_id"]],
                metres=int(usual["height"]) / 10,
                kilograms=int(usual["weight"]) / 10,
                types=self._typing(self._slots[usual["id"]]),
                types_before_fairy=self._typing(past or self._slots[usual["id"]]),
                types_of_other_forms=list(map(self._typing, others)),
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

    def forms(self, species: Sequence[Pokemon], skipped: Collection[str]) -> list[Pokemon]:
        """The regional forms, Megas and Primals of these species, without the ids `skipped`."""
        found = [form for one in species for form in self._forms_of(one) if form.id not in skipped]
        regional = {(form.species, form.form): form for form in found if form.form in REGIONAL}
        for form in regional.values():
            if form.parent:
                form.parent = regional.get((form.parent, form.form), form.parent)
            form.children = [
                regional.get((child, form.form), child)
                for child in form.children
                if any(way["base_form_id"] == form.number for way in child.methods)
            ]
        return found

    def type_chart(self) -> dict[tuple[str, str], float]:
        """The damage multiplier of each (attacking type, defending type)."""
        types = self._types
        return {
            (types[r["damage_type_id"]], types[r["target_type_id"]]): int(r["damage_factor"]) / 100
            for r in self._table("type_efficacy")
        }

    def _forms_of(self, species: Pokemon) -> Iterator[Pokemon]:
        varieties = {variety["id"]: variety for variety in self._varieties[species.number]}
        for row in species.forms:
            number = row["pokemon_id"]
            for kind in _FORM_GENERATIONS.keys() & row["form_identifier"].split("-"):
                types = self._typing(self._slots[number])
                methods = [way for way in species.methods if way["evolved_form_id"] == number]
                yield replace(
                    species,
                    number=number,
                    id=row["identifier"],
                    generation=9 if is_recent(row) else _FORM_GENERATIONS[kind],
                    metres=int(varieties[number]["height"]) / 10,
                    kilograms=int(varieties[number]["weight"]) / 10,
                    types=types,
                    types_before_fairy=types,
                    types_of_other_forms=[species.types],
                    methods=methods or species.methods,
                    form=kind,
                    form_of=species,
                )

    def _typing(self, slots: list[Row]) -> Types:
        return tuple(self._types[slot["type_id"]] for slot in slots)

    def _table(self, name: str) -> list[Row]:
        return read_csv(self._folder / f"{name}.csv")

    def _labels(self, name: str) -> dict[str, str]:
        return {row["id"]: row["identifier"] for row in self._table(name)}

    def _grouped(self, name: str, column: str) -> defaultdict[str, list[Row]]:
        groups = defaultdict(list)
        for row in self._table(name):
            groups[row[column]].append(row)
        return groups


def is_recent(form: Row) -> bool:
    """Whether a form came with Legends: Z-A or later, so that fewer fans know it."""
    return int(form["introduced_in_version_group_id"]) >= _LEGENDS_ZA


def read_csv(path: Path) -> list[Row]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))
