"""A table's rows as a campaign plays them, beside the rows that were shipped."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from campaign.core.games import Game
from campaign.core.models import Campaign
from campaign.core.tables import live_tables, shipped
from rules.tables import Cell, Column, Row, Table
from rules.words import numeral


def shown(cell: Cell) -> str:
    if isinstance(cell, bool):
        return "yes" if cell else "no"
    return numeral(cell) if isinstance(cell, int) else cell


@dataclass(frozen=True)
class ListedCell:
    column: Column
    text: str
    is_house: bool
    was: str | None  # what was shipped, if the campaign changed it


@dataclass(frozen=True)
class ListedRow:
    table: Table
    row: Row
    original: Row | None  # None: the campaign added the row
    is_struck: bool

    def __str__(self) -> str:
        return str(self.row.cells["name"])

    @property
    def state(self) -> str:
        if self.is_struck:
            return "struck out"
        if self.original is None:
            return "added"
        return "changed" if self.row.cells != self.original.cells else ""

    @property
    def cells(self) -> list[ListedCell]:
        """All but the name."""
        return [self.cell(name) for name in self.table.columns if name != "name"]

    def cell(self, name: str) -> ListedCell:
        now, before = self.row.cells[name], (self.original or self.row).cells[name]
        was = None if now == before else shown(before)
        # A blank cell states no value at all, whether printed or house.
        is_house = self.row.is_house(name) and now != ""
        return ListedCell(self.table.columns[name], shown(now), is_house, was)

    @cached_property
    def words(self) -> str:
        texts = [cell for cell in self.row.cells.values() if isinstance(cell, str)]
        return " ".join([self.table.title, *texts]).lower()

    def mentions(self, words: list[str]) -> bool:
        return all(map(self.words.__contains__, words))


ORIGINS: dict[str, tuple[str, Callable[[ListedRow], bool]]] = {
    "printed": ("With printed values", lambda listed: bool(listed.row.printed)),
    "house": ("With house values", lambda listed: any(cell.is_house for cell in listed.cells)),
    "campaign": ("Changed by this campaign", lambda listed: bool(listed.state)),
}


@dataclass(frozen=True)
class Listing:
    table: Table
    rows: dict[str, ListedRow]

    @property
    def listed_rows(self) -> list[ListedRow]:
        """For templates, where `rows.values` would find a row that a GM named Values."""
        return list(self.rows.values())

    @cached_property
    def words(self) -> str:
        return " ".join(row.words for row in self.rows.values())

    def may_mention(self, words: list[str]) -> bool:
        return all(word in self.words for word in words)

    def narrowed(self, words: list[str], origin: str) -> "Listing":
        rows = {
            key: row
            for key, row in self.rows.items()
            if row.mentions(words) and (not origin or ORIGINS[origin][1](row))
        }
        return Listing(self.table, rows)


def listings(owner: Campaign | Game) -> list[Listing]:
    """A campaign's tables, or a game's as they were shipped."""
    if isinstance(owner, Game):
        pairs = [(table, table) for table in shipped(owner).values()]
    else:
        originals = shipped(owner.game)
        pairs = [(originals[name], live) for name, live in live_tables(owner).items()]
    return sorted((_compare(*pair) for pair in pairs), key=lambda listing: listing.table.title)


def _compare(original: Table, live: Table) -> Listing:
    rows = {
        key: ListedRow(live, row, original.rows.get(key), is_struck=key not in live.rows)
        for key, row in {**original.rows, **live.rows}.items()
    }
    return Listing(live, rows)
