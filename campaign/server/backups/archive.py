"""The backup file: a zip of a manifest and a plain SQL dump.

Plain SQL loads into an older Postgres too, which pg_dump's own format does not, and the zip's
checksums cover every byte of it.
"""

import hmac
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import IO, Literal
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from pydantic import BaseModel, ValidationError

from campaign.exporting import layout
from campaign.server import database, environment, schema
from campaign.server.errors import ServerError
from campaign.server.files import written_whole

MANIFEST = "tallybook-backup.json"
DUMP = "database.sql"
SEAL = "seal"  # shows an installation that it wrote the dump itself
FORMAT = 1
MAGIC = b"PK"
PIECE = 2**20

# Pictures make up most of a dump, and no effort shrinks them further.
QUICK_COMPRESSION = 1


class Header(BaseModel):
    """The part of the manifest that every later format must keep."""

    kind: Literal["installation"]
    format: int


class Manifest(Header):
    made: datetime
    migrations: list[schema.Migration]


@dataclass(frozen=True)
class Backup:
    manifest: Manifest
    dump: IO[bytes]
    seal: bytes = b""

    def is_sealed_by_us(self) -> bool:
        seal = new_seal()
        while piece := self.dump.read(PIECE):
            seal.update(piece)
        self.dump.seek(0)
        return hmac.compare_digest(seal.digest(), self.seal)


def new_seal() -> hmac.HMAC:
    return hmac.new(f"backup {environment.secret_key()}".encode(), digestmod="sha256")


def write(path: Path) -> None:
    # Roles differ from host to host, so the dump names none.
    options = ["--no-owner", "--no-privileges", "--no-comments", "--encoding=UTF8"]
    try:
        with (
            written_whole(path) as file,
            ZipFile(file, "w", ZIP_DEFLATED, compresslevel=QUICK_COMPRESSION) as archive,
            database.client("pg_dump", *options) as (_, sql),
        ):
            manifest = Manifest(
                kind="installation",
                format=FORMAT,
                made=datetime.now(UTC),
                migrations=schema.applied(),
            )
            archive.writestr(MANIFEST, manifest.model_dump_json())
            seal = new_seal()
            with archive.open(DUMP, "w", force_zip64=True) as dump:
                while piece := sql.read(PIECE):
                    dump.write(piece)
                    seal.update(piece)
            archive.writestr(SEAL, seal.digest())
    except OSError as error:
        raise ServerError(f"Cannot write {path}: {error.strerror}.") from error


@contextmanager
def opened(path: Path, called: str = "") -> Iterator[Backup]:
    """A backup that is whole and in a format we know; anything else is refused."""
    called = called or str(path)
    try:
        file = path.open("rb")
    except OSError as error:
        raise ServerError(f"Cannot read {called}: {error.strerror}.") from error
    with file:
        if file.read(2) != MAGIC:
            raise ServerError(f"{called} is not a Tallybook backup.")
        try:
            archive = ZipFile(file)
            manifest = checked_manifest(archive, called)
            seal = start_of(archive, SEAL) if SEAL in archive.namelist() else b""
            dump = archive.open(DUMP)
        except ValidationError as error:
            raise ServerError(f"{called} is damaged: its manifest cannot be read.") from error
        except (*layout.DAMAGE, KeyError) as error:
            raise ServerError(f"{called} is damaged or cut short ({error}).") from error
        with archive, dump:
            yield Backup(manifest, dump, seal)


def checked_manifest(archive: ZipFile, called: str) -> Manifest:
    if layout.MANIFEST in archive.namelist():
        raise ServerError(f"{called} is one campaign, not a backup. Restore it on the first page.")
    if MANIFEST not in archive.namelist():
        raise ServerError(f"{called} is not a Tallybook backup.")
    if member := archive.testzip():
        raise BadZipFile(f"{member} fails its checksum")
    text = start_of(archive, MANIFEST)
    if Header.model_validate_json(text).format > FORMAT:
        raise ServerError(f"{called} comes from a newer Tallybook. Upgrade Tallybook first.")
    return Manifest.model_validate_json(text)


def start_of(archive: ZipFile, name: str) -> bytes:
    """All of a member that ought to be small, without trusting that it is."""
    with archive.open(name) as member:
        return member.read(PIECE)
