"""The first reading of a file: it checks each row, and notes the ids. Nothing is written."""

from collections import Counter
from sys import intern

from pydantic_core import to_json

from campaign.characters.models import Picture
from campaign.core.models import Campaign, Change, Entry
from campaign.core.refusals import TooLarge
from campaign.core.tracking import migration_counts, tracked_tables
from campaign.exporting import shapes
from campaign.exporting.contents import Row, Table, tables
from campaign.exporting.ids import Ids, ids_in
from campaign.exporting.layout import Damaged
from campaign.exporting.reading import Export
from campaign.library.models import LibraryRow

MOST_IDS = 2_000_000
HIGHEST_ENTRY = 100_000_000


class Survey:
    def __init__(self, export: Export) -> None:
        self.campaign: Row = {}
        self.ids = Ids()
        self.pictures: set[str] = set()
        migrations = set(export.manifest.migrations)  # One that is listed twice is still one.
        self.written_under = Counter(name.partition(".")[0] for name in migrations)
        self.undoable: dict[str, str] = {}  # for each entry, the apps whose Changes still fit
        for table, row, place in export.rows():
            shapes.check(table, row, place)
            self._take(table, row, place)
            if len(self.ids.own) + len(self.ids.named) > MOST_IDS:
                raise TooLarge(f"A file can hold at most {MOST_IDS:,} ids.")
        if not self.campaign:
            raise Damaged("it holds no campaign")

    def _take(self, table: Table, row: Row, place: str) -> None:
        if table.model is Campaign and not self.campaign:
            self.campaign, self.ids.campaign = row, row["id"]
        elif table.model is Campaign:
            raise Damaged("it holds more than one campaign")
        elif table.model is Picture:
            self.pictures.add(row["id"])
        elif table.model is Entry:
            self._take_entry(row, place)
        elif table.model is Change:
            self._take_change(row, place)
        self._take_values(table, row, place)
        self.ids.own.update(row[column] for column in table.identifying if row[column])
        self.ids.named |= ids_in(to_json(row).decode()) - self.ids.own

    def _take_values(self, table: Table, values: Row, place: str) -> None:
        """A row with no campaign would be in everyone's library."""
        if values.get("campaign_id", self.ids.campaign) != self.ids.campaign:
            raise Damaged(f"{place} belongs to another campaign")
        if issubclass(table.model, LibraryRow) and values.get("replaces") and "id" in values:
            self.ids.take_replacement(table.model, values)

    def _take_entry(self, entry: Row, place: str) -> None:
        if entry["number"] > HIGHEST_ENTRY:  # The log must have room to go on.
            raise Damaged(f"{place} has a number that no log reaches")
        counts, ours = entry["migrations"], migration_counts()
        # Its Changes could not be checked now, and would come to life after an upgrade.
        if any(count > self.written_under[app] for app, count in counts.items()):
            raise Damaged(f"{place} claims migrations that the file lacks")
        current = [app for app in ours if counts.get(app) == ours[app]]
        self.undoable[entry["id"]] = intern(" ".join(current))

    def _take_change(self, change: Row, place: str) -> None:
        """Undo writes a Change without looking, so it is held to the same as a row."""
        if change["entry_id"] not in self.undoable:
            raise Damaged(f"{place} belongs to no entry of the log")
        if change["table"] not in tracked_tables():
            raise Damaged(f"{place} changes {change['table']!r}, which undo may not write")
        self.ids.own.add(change["row"])
        table = tables()[change["table"]]
        if table.app not in self.undoable[change["entry_id"]].split():
            return  # It is from before a migration, and undo refuses it.
        sides = [side for side in (change["before"], change["after"]) if side is not None]
        columns = set(change["fields"] or table.columns)
        is_whole = not change["fields"]
        if len(sides) != (1 if is_whole else 2) or not (is_whole or columns - {"id"} == columns):
            raise Damaged(f"{place} neither makes, changes nor deletes a row")
        if table.model is Campaign and (
            is_whole or change["row"] != self.ids.campaign or "system" in columns
        ):
            raise Damaged(f"{place} would put another campaign in this one's place")
        for side in sides:
            shapes.check(table, side, place, whole=is_whole)
            if side.keys() != columns:
                raise Damaged(f"{place} changes other fields than it names")
            self._take_values(table, side, place)
            self.ids.own.update(side[name] for name in table.identifying if side.get(name))
