"""A game's tables as typed rows, for its rules to read."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import TypeVar, cast

from rules.tables import Table
from rules.words import key_of

T = TypeVar("T")


@dataclass(frozen=True)
class Named:
    key: str
    name: str

    def __str__(self) -> str:
        return self.name


Row = TypeVar("Row", bound=Named)


def named(rows: Iterable[Row], name: str) -> Row | None:
    """By its key, or by a name that a campaign has given it."""
    key = key_of(name)
    return next((row for row in rows if key in (row.key, key_of(row.name))), None)


@dataclass(frozen=True, eq=False)
class Rulebook:
    source: Mapping[str, Table]
    _typed: dict[str, object] = field(default_factory=dict, kw_only=True)

    def rows(self, table: str, make: type[T]) -> Mapping[str, T]:
        """A table, with each row as the given dataclass."""
        if table not in self._typed:
            rows = self.source[table].rows
            self._typed[table] = {key: make(**{"key": key, **r.cells}) for key, r in rows.items()}
        return cast(Mapping[str, T], self._typed[table])

    def figures_of(self, table: str, make: type[T]) -> T:
        """A table of single figures, as one dataclass with a field for each row."""
        if table not in self._typed:
            rows = self.source[table].rows
            self._typed[table] = make(**{key: row.cells["value"] for key, row in rows.items()})
        return cast(T, self._typed[table])

    def is_house(self, table: str, key: str, column: str) -> bool:
        row = self.source[table].rows.get(key)
        return row is None or row.is_house(column)
