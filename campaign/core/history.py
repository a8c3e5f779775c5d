"""Whether an entry can still be undone or redone, and the writes that do it."""

from collections.abc import Hashable, Iterable, Iterator
from itertools import groupby
from uuid import UUID

from django.contrib.postgres.fields import ArrayField
from django.db import IntegrityError, connection, transaction
from django.db.models import Q, UUIDField, Value

from campaign.core import bulk
from campaign.core.models import Change, Entry
from campaign.core.refusals import Conflict
from campaign.core.tracking import migration_counts, tracked_tables
from rules.words import key_of

ROWS_AT_ONCE = 5000


def predates_a_migration(entry: Entry, changes: list[Change]) -> bool:
    apps = {tracked_tables().get(change.table, "") for change in changes}
    return any(entry.migrations.get(app) != migration_counts().get(app, 0) for app in apps)


def in_the_way(entry: Entry, changes: list[Change]) -> Entry | None:
    """The latest entry that has since changed, or counted on, the same things."""
    for other in _turned_since(entry, changes):
        theirs = list(other.changes.all())
        # A redo plays the entry again, so what it read must still hold. An undo takes away
        # what it wrote, so nothing that stands may have read that.
        relies = _relies_on(entry, theirs) if entry.undone else _relies_on(other, changes)
        if _overlap(changes, theirs) or (relies and (entry.undone or not other.undone)):
            return other
        if _clashes(entry, changes, other, theirs):
            return other
    return None


def _turned_since(entry: Entry, changes: list[Change]) -> Iterator[Entry]:
    """Related entries that stand now and did not when this one was last turned, or the reverse."""
    rows = entry.changes.values("row")
    # As one value: a plain list is sent id by id, and Postgres takes only 65,535 of those.
    disturbed = Value(list(_disturbed(changes)), ArrayField(UUIDField()))
    related = Q(changes__row__in=rows) | Q(relied_on__overlap=disturbed)
    related |= Q(changes__row__in=_needed(entry, changes), changes__fields=None)
    if entry.undone:
        related |= Q(changes__row__in=entry.relied_on)
        related |= Q(changes__subjects__overlap=entry.relied_on)
    later = Entry.objects.filter(
        related, campaign=entry.campaign_id, kind=Entry.Kind.PLAY, settled__gt=entry.settled
    )
    for id, turns in later.order_by("-settled").values_list("id", "turns").distinct():
        if sum(turn > entry.settled for turn in turns) % 2:
            yield Entry.objects.get(id=id)


def _overlap(ours: list[Change], theirs: list[Change]) -> bool:
    written: dict[UUID, list[Change]] = {}
    for change in ours:
        written.setdefault(change.row, []).append(change)
    return any(
        mine.fields is None or other.fields is None or set(mine.fields) & set(other.fields)
        for other in theirs
        for mine in written.get(other.row, ())
    )


def _clashes(entry: Entry, ours: list[Change], other: Entry, theirs: list[Change]) -> bool:
    """What rows coming and going would break, even between entries that were made by hand."""
    coming, going = _comings_and_goings(ours, forward=entry.undone)
    came, went = _comings_and_goings(theirs, forward=not other.undone)
    if not _needed(entry, ours).isdisjoint(change.row for change in went):
        return True
    doubles = not {*map(_likeness, coming)}.isdisjoint(map(_likeness, came))
    return not other.undone and (doubles or any(each.row in other.relied_on for each in going))


def _comings_and_goings(
    changes: list[Change], *, forward: bool
) -> tuple[list[Change], list[Change]]:
    made = [change for change in changes if change.before is None]
    deleted = [change for change in changes if change.after is None]
    return (made, deleted) if forward else (deleted, made)


def _needed(entry: Entry, changes: list[Change]) -> set[UUID]:
    """Those whom the entry is about, and the rows that turning it would point at."""
    sides = [(change.after if entry.undone else change.before) or {} for change in changes]
    pointers = [column for column in set().union(*sides) if column.endswith("_id")]
    keys = {side.get(column) for side in sides for column in pointers}
    return {*entry.subjects, *(UUID(key) for key in keys if isinstance(key, str))}


def _likeness(change: Change) -> Hashable:
    """Two rows that agree in this are the same illness twice, or draw on the same cash."""
    row = change.after or change.before or {}
    return change.table, frozenset(change.subjects), key_of(row.get("name") or row.get("text", ""))


def _relies_on(entry: Entry, changes: list[Change]) -> bool:
    if entry.by_hand:  # It needs the rows to be there, whatever they hold.
        return any(change.fields is None and change.row in entry.relied_on for change in changes)
    return not _disturbed(changes).isdisjoint(entry.relied_on)


def _disturbed(changes: list[Change]) -> set[UUID]:
    """Nobody reads a row that is not there, so reading its subject counts in its place."""
    rows = {change.row for change in changes}
    return rows.union(*(change.subjects for change in changes if change.fields is None))


def note_who_sits(changes: list[Change]) -> None:
    """Seating is not recorded. A row that an undo takes away must come back with its seat."""
    for change in changes:
        if change.before is None and "seat_id" in (change.after or {}):
            change.after = bulk.read(change.table, change.row) or change.after
            change.save(update_fields=["after"])


def restore(changes: list[Change], *, forward: bool) -> None:
    try:
        with transaction.atomic():
            for run in _runs(changes if forward else reversed(changes)):
                if _write(run, forward=forward) != len(run):
                    raise IntegrityError
            connection.check_constraints()
    except IntegrityError:
        raise Conflict("That no longer fits with what has happened since.") from None


def _runs(changes: Iterable[Change]) -> Iterator[list[Change]]:
    """Neighbours that one statement can write: the same kind of write to other rows of a table."""
    for _, alike in groupby(changes, lambda c: (c.table, c.before is None, c.after is None)):
        run: dict[UUID, Change] = {}
        for change in alike:
            if change.row in run or len(run) == ROWS_AT_ONCE:
                yield list(run.values())
                run = {}
            run[change.row] = change
        yield list(run.values())


def _write(run: list[Change], *, forward: bool) -> int:
    first = run[0]
    if (first.after if forward else first.before) is None:
        return bulk.delete(first.table, [change.row for change in run])
    rows = [{**((c.after if forward else c.before) or {}), "id": c.row} for c in run]
    return (bulk.update if first.fields else bulk.insert)(first.table, rows)
