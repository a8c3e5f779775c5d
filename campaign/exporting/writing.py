"""Writing a campaign to a file. The same campaign always gives the same bytes."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO
from uuid import UUID
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from django.db import connection, transaction
from django.db.models.expressions import RawSQL

from campaign.exporting import layout, pictures, upgrades
from campaign.exporting.contents import Table, tables

ROWS_AT_ONCE = 500
PICTURES_AT_ONCE = 4


def write(campaign_id: UUID, file: IO[bytes]) -> None:
    with _one_moment(), ZipFile(file, "w", ZIP_DEFLATED) as archive:
        held = [table for table in tables().values() if table.rows_of(campaign_id).exists()]
        manifest = layout.Manifest(
            kind="campaign",
            format=layout.FORMAT,
            migrations=upgrades.migrations(),
            rows={table.name: _write_table(archive, table, campaign_id) for table in held},
        )
        for id, jpeg in pictures.to_export(campaign_id).iterator(PICTURES_AT_ONCE):
            archive.writestr(ZipInfo(layout.picture_path(id)), jpeg)
        with archive.open(layout.MANIFEST, "w") as member:
            member.write(manifest.model_dump_json(indent=2).encode())


@contextmanager
def _one_moment() -> Iterator[None]:
    """Play goes on meanwhile, and every table is read as it stood at the start."""
    is_nested = connection.in_atomic_block
    with transaction.atomic(), connection.cursor() as cursor:
        if not is_nested:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        yield


def _write_table(archive: ZipFile, table: Table, campaign_id: UUID) -> int:
    """Postgres writes each row, just as it does for undo."""
    columns = ", ".join(f'"{table.name}"."{column}"' for column in table.columns)
    as_json = RawSQL(f"(SELECT to_json(kept)::text FROM (SELECT {columns}) kept)", [])
    count = 0
    with archive.open(layout.table_path(table.name), "w", force_zip64=True) as member:
        for line in (
            table.rows_of(campaign_id).values_list(as_json, flat=True).iterator(ROWS_AT_ONCE)
        ):
            member.write(f"{line}\n".encode())
            count += 1
    return count
