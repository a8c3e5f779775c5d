"""Making a campaign from a file. It only ever adds one: whole, or not at all."""

from collections.abc import Iterable, Iterator
from itertools import count, groupby

from django.db import DataError, IntegrityError, connection, transaction
from psycopg import sql
from pydantic_core import to_json

from campaign.characters.models import Picture
from campaign.core import seating
from campaign.core.models import Campaign, Change, Procedure, Seat, User
from campaign.core.procedures import KINDS
from campaign.core.refusals import Conflict
from campaign.core.rows import fetch
from campaign.core.tables import check_tables
from campaign.exporting import pictures
from campaign.exporting.contents import Row, Table
from campaign.exporting.ids import Renaming
from campaign.exporting.layout import Damaged
from campaign.exporting.reading import Export
from campaign.exporting.survey import Survey

ADVISORY_LOCK = int.from_bytes(b"restore")
BYTES_AT_ONCE = 2**20
LONGEST_NAME = 80

INSERT = sql.SQL(
    "INSERT INTO {table} ({columns}) "
    "SELECT {columns} FROM jsonb_populate_recordset(NULL::{table}, %s)"
)


def restore(export: Export, user: User, *, by_host: bool = False) -> Campaign:
    """`user` becomes its GM.

    For the host it waits its turn, and keeps its ids if they are free. Anyone else's gets new
    ones, so that nobody can lay claim to those of a campaign that is yet to move here.
    """
    try:
        with transaction.atomic():
            _take_turn(waits=by_host)
            survey = Survey(export)
            pictures.check(export, survey.pictures, by_host=by_host)
            renaming = Renaming(survey.ids, keep_if_free=by_host)
            _load(export, renaming)
            campaign = Campaign.objects.get(id=renaming(survey.campaign["id"]))
            if not renaming.keeps:
                _name_apart(campaign, user)
            _check_playable(_seat_gm(campaign, user))
            if board := campaign.game.board:
                board.after_action(campaign)
    except (DataError, IntegrityError) as error:
        raise Damaged(f"its rows do not fit together ({str(error).splitlines()[0]})") from None
    return campaign


def _take_turn(*, waits: bool) -> None:
    """One at a time, which bounds the memory and keeps two from finding the same ids free."""
    if waits:
        fetch("SELECT pg_advisory_xact_lock(%s)", ADVISORY_LOCK)
    elif not fetch("SELECT pg_try_advisory_xact_lock(%s)", ADVISORY_LOCK)[0][0]:
        raise Conflict("Another campaign is being restored. Try again in a minute.")


def _load(export: Export, renaming: Renaming) -> None:
    for table, found in groupby(export.rows(), lambda each: each.table):
        rows = (each.row for each in found)
        if table.model is Picture:
            for row in rows:
                pictures.restore(export, row, renaming)
        else:
            _insert(table, rows, renaming)
    connection.check_constraints()


def _insert(table: Table, rows: Iterable[Row], renaming: Renaming) -> None:
    fields = table.model._meta.concrete_fields
    left_out = [] if table.model is Change else table.left_out  # Postgres numbers those.
    fresh = {each.attname: each.get_default() for each in fields if each.attname in left_out}
    columns = sql.SQL(", ").join(map(sql.Identifier, [*table.columns, *fresh]))
    statement = INSERT.format(table=sql.Identifier(table.name), columns=columns).as_string()
    with connection.cursor() as cursor:
        for batch in _batches(to_json(row | fresh) for row in rows):
            cursor.execute(statement, [renaming.in_json(f"[{batch.decode()}]")])


def _batches(rows: Iterable[bytes]) -> Iterator[bytes]:
    batch, size = [], 0
    for row in rows:
        batch.append(row)
        if (size := size + len(row)) >= BYTES_AT_ONCE:
            yield b",".join(batch)
            batch, size = [], 0
    if batch:
        yield b",".join(batch)


def _name_apart(campaign: Campaign, user: User) -> None:
    taken = set(user.seats.filter(revoked=False).values_list("campaign__name", flat=True))
    if campaign.name in taken:
        marks = (f" (copy {number})" if number > 1 else " (copy)" for number in count(1))
        names = (campaign.name[: LONGEST_NAME - len(mark)] + mark for mark in marks)
        campaign.revise({"name": next(name for name in names if name not in taken)})


def _seat_gm(campaign: Campaign, user: User) -> Seat:
    seat = seating.standing(campaign.id).filter(role=Seat.Role.GM).first()
    if seat is None:
        raise Damaged(f"it has no seat for the {campaign.gm_title}")
    seat.user = user
    seat.save()
    return seat


def _check_playable(gm: Seat) -> None:
    try:
        check_tables(gm.campaign)
    except (ValueError, TypeError, LookupError) as error:
        raise Damaged(f"its house rules cannot be played ({str(error).rstrip('.')})") from None
    for procedure in Procedure.objects.filter(campaign=gm.campaign, finished=False).iterator(20):
        try:
            KINDS[procedure.kind](procedure, gm)
        except (ValueError, TypeError, LookupError):
            raise Damaged(f"a {procedure.kind} under way cannot be read") from None
