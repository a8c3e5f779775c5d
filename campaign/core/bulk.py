"""Writing many rows of one table in one statement, from their values as JSON, by column.

Django's bulk_create and bulk_update spend far longer on building a statement than Postgres does
on running it. Each write gives the number of rows that it wrote.
"""

from collections.abc import Mapping, Sequence
from uuid import UUID

from django.db import connection
from psycopg import sql
from pydantic_core import from_json, to_json

Values = Mapping[str, object]

INSERT = sql.SQL("INSERT INTO {table} SELECT * FROM jsonb_populate_recordset(NULL::{table}, %s)")
UPDATE = sql.SQL(
    "UPDATE {table} own SET ({columns}) = (SELECT {columns} FROM jsonb_populate_record(own, new)) "
    "FROM jsonb_array_elements(%s) new WHERE own.id = (new ->> 'id')::uuid"
)
READ = sql.SQL("SELECT to_jsonb(own)::text FROM {table} own WHERE id = %s")
DELETE = sql.SQL("DELETE FROM {table} WHERE id = ANY(%s)")


def insert(table: str, rows: Sequence[Values]) -> int:
    """Each row has every column."""
    return _run(INSERT.format(table=sql.Identifier(table)), to_json(rows).decode())


def update(table: str, rows: Sequence[Values]) -> int:
    """Each row has its id, and only those columns that it changes."""
    names = sorted({name for row in rows for name in row} - {"id"})
    columns = sql.SQL(", ").join(map(sql.Identifier, names))
    statement = UPDATE.format(table=sql.Identifier(table), columns=columns)
    return _run(statement, to_json(rows).decode())


def delete(table: str, ids: list[UUID]) -> int:
    return _run(DELETE.format(table=sql.Identifier(table)), ids)


def read(table: str, id: UUID) -> Values | None:
    """One row, as `insert` takes it."""
    with connection.cursor() as cursor:
        cursor.execute(READ.format(table=sql.Identifier(table)).as_string(), [id])
        found = cursor.fetchone()
    return from_json(found[0]) if found else None


def _run(statement: sql.Composed, value: str | list[UUID]) -> int:
    with connection.cursor() as cursor:
        cursor.execute(statement.as_string(), [value])
        return int(cursor.rowcount)
