"""Rule tables as data: every cell is either printed in a source or a house value."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path
from typing import Any, Literal

Cell = int | str | bool
# table -> row -> the cells a campaign replaced, or None for a row it struck out
Overrides = Mapping[str, Mapping[str, Mapping[str, Cell] | None]]

LONGEST_TEXT = 400


@dataclass(frozen=True)
class Column:
    label: str
    type: Literal["number", "text", "flag"] = "number"
    min: int = 0
    max: int = 20
    choices: list[str] = field(default_factory=list)

    @property
    def blank(self) -> Cell:
        blanks: dict[str, Cell] = {"number": max(self.min, 0), "text": "", "flag": False}
        return self.choices[0] if self.choices else blanks[self.type]

    def check(self, cell: Cell) -> None:
        if self.type == "flag" and not isinstance(cell, bool):
            raise ValueError(f"{self.label} must be true or false.")
        if self.type == "number" and not (type(cell) is int and self.min <= cell <= self.max):
            raise ValueError(f"{self.label} must be a whole number from {self.min} to {self.max}.")
        if self.type == "text" and not (isinstance(cell, str) and len(cell) <= LONGEST_TEXT):
            raise ValueError(f"{self.label} must be text of at most {LONGEST_TEXT} characters.")
        if self.choices and cell not in self.choices:
            raise ValueError(f"{self.label} must be one of: {', '.join(self.choices)}.")


@dataclass(frozen=True)
class Row:
    key: str
    cells: Mapping[str, Any]
    printed: frozenset[str] = frozenset()

    def is_house(self, column: str) -> bool:
        return column not in self.printed


@dataclass(frozen=True)
class Table:
    name: str
    title: str
    about: str
    columns: Mapping[str, Column]
    rows: Mapping[str, Row]
    # The rules name each row of a closed table, so a campaign can neither add nor strike one.
    open: bool = False
    secret: bool = False  # It would spoil things, so only the GM reads it.

    def as_house(self) -> "Table":
        """For a game whose own book prints none of it."""
        return replace(self, rows={key: Row(key, row.cells) for key, row in self.rows.items()})

    def merging(self, name: str, into: Mapping[str, str]) -> "Table":
        """With some of a column's choices read as others."""
        column = self.columns[name]
        choices = list(dict.fromkeys(into[each] for each in column.choices))
        rows = {
            key: replace(row, cells={**row.cells, name: into[row.cells[name]]})
            for key, row in self.rows.items()
        }
        columns = {**self.columns, name: replace(column, choices=choices)}
        return replace(self, columns=columns, rows=rows)

    def blank_row(self, key: str) -> Row:
        cells = {name: column.blank for name, column in self.columns.items()}
        return Row(key, cells | {"name": key.replace("_", " ").capitalize()})

    def dated(self, today: date) -> dict[str, Cell]:
        """The date that a new row starts with. Where a year may be 0, for always, it has none."""
        if "year" not in self.columns or not self.columns["year"].min:
            return {}
        cells = {"year": today.year, "month": today.month, "day": today.day}
        return {name: cell for name, cell in cells.items() if name in self.columns}

    def overridden(self, changes: Mapping[str, Mapping[str, Cell] | None]) -> "Table":
        rows = dict(self.rows)
        for key, cells in changes.items():
            if not self.open and (cells is None or key not in rows):
                raise ValueError(f"The rows of {self.title} are fixed: {', '.join(self.rows)}.")
            if cells is None:
                rows.pop(key, None)
            else:
                rows[key] = self._with_cells(rows.get(key) or self.blank_row(key), cells)
        return replace(self, rows=rows)

    def _with_cells(self, row: Row, cells: Mapping[str, Cell]) -> Row:
        for name, cell in cells.items():
            if name not in self.columns:
                raise ValueError(f"{self.title} has no column “{name}”.")
            self.columns[name].check(cell)
        changed = {name for name, cell in cells.items() if cell != row.cells[name]}
        return Row(row.key, {**row.cells, **cells}, row.printed - changed)


def read_tables(folder: Path) -> dict[str, Table]:
    return {path.stem: _read_table(path) for path in sorted(folder.glob("*.toml"))}


def overridden(tables: Mapping[str, Table], overrides: Overrides) -> dict[str, Table]:
    return {name: table.overridden(overrides.get(name, {})) for name, table in tables.items()}


def _read_table(path: Path) -> Table:
    data = tomllib.loads(path.read_text(encoding="utf-8"))
    columns = {"name": Column("Name", "text")}
    columns |= {name: Column(**column) for name, column in data["columns"].items()}
    empty = Table(path.stem, data["title"], data["about"], columns, {}, data.get("open", False))
    rows = {}
    for key, cells in data["rows"].items():
        printed = frozenset(cells.pop("printed", ()))
        rows[key] = replace(empty._with_cells(empty.blank_row(key), cells), printed=printed)
    return replace(empty, rows=rows, secret=data.get("secret", False))
