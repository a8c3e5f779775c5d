"""Reaches the database that the settings name, whether it is the private one or an outside one."""

import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from typing import IO

import psycopg
from django.db import connection
from psycopg.conninfo import make_conninfo
from psycopg.rows import TupleRow

from campaign.server import environment
from campaign.server.errors import ServerError, gist
from campaign.server.folder import DataFolder
from campaign.server.postgres import programs
from campaign.server.postgres.cluster import Cluster


@contextmanager
def running(folder: DataFolder) -> Iterator[Cluster | None]:
    """Keep the database up for the length of the block. Gives the cluster if it is ours."""
    cluster = None if environment.outside_database_url() else Cluster(folder)
    with cluster.in_use() if cluster else nullcontext():
        connect().close()  # If it is out of reach, say why now.
        try:
            yield cluster
        finally:
            _hang_up()


@contextmanager
def pointed_at(folder: DataFolder) -> Iterator[None]:
    """For the length of the block, the database is that folder's private one."""
    usual, connection.settings_dict["HOST"] = connection.settings_dict["HOST"], str(folder.sockets)
    try:
        yield
    finally:
        _hang_up()
        connection.settings_dict["HOST"] = usual


def _hang_up() -> None:
    connection.close()
    connection.close_pool()  # type: ignore[attr-defined]


def parameters() -> dict[str, str]:
    """Django's connection parameters, less those that only psycopg understands."""
    known = {option.keyword.decode() for option in psycopg.pq.Conninfo.get_defaults()}
    given = {"connect_timeout": 10, **connection.get_connection_params()}
    return {name: str(value) for name, value in given.items() if name in known}


def connect() -> psycopg.Connection[TupleRow]:
    """A connection outside Django's pool, which answers any failure with a long wait."""
    try:
        return psycopg.connect(make_conninfo("", **parameters()), autocommit=True)
    except psycopg.OperationalError as error:
        raise ServerError(f"Cannot reach the database: {gist(str(error))}") from error


def client_programs() -> programs.Programs:
    with connect() as database:
        return programs.for_clients(database.info.server_version // 10_000)


@contextmanager
def client(program: str, *arguments: str) -> Iterator[tuple[IO[bytes], IO[bytes]]]:
    """Run pg_dump or psql on the database. Gives its input and output; raises if it fails."""
    public = parameters()
    # Anyone on the machine can read a command line.
    secret = {"PGPASSWORD": public.pop("password")} if "password" in public else {}
    target = ["--no-password", f"--dbname={make_conninfo('', **public)}"]
    with tempfile.TemporaryFile("w+", errors="replace") as complaints:
        with (
            suppress(BrokenPipeError),  # The program gave up, and its complaints say why.
            subprocess.Popen(
                [client_programs().folder / program, *target, *arguments],
                env=os.environ | secret,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=complaints,
                start_new_session=True,  # Ctrl+C is ours to handle.
            ) as process,
        ):
            assert process.stdin
            assert process.stdout
            yield process.stdin, process.stdout
        if process.wait() != 0:
            complaints.seek(0)
            raise ServerError(f"{program} failed: {gist(complaints.read())}")
