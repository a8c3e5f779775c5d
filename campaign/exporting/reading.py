"""Getting rows and pictures out of a file, in bounded memory, whoever made it."""

from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import contextmanager
from io import SEEK_END, BufferedReader
from typing import IO, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from pydantic import ValidationError
from pydantic_core import from_json

from campaign.characters import pictures
from campaign.core.refusals import Refusal, TooLarge
from campaign.exporting import layout
from campaign.exporting.contents import Row, Table, tables
from campaign.exporting.layout import DAMAGE, Damaged, Newer
from campaign.exporting.upgrades import Upgrade

MB = 2**20
LONGEST_MANIFEST = MB
LONGEST_ROW = 32 * MB
MOST_VALUES_IN_A_ROW = 2_000_000
# A file may unpack to the larger of these. A log shrinks to about a seventh.
ALWAYS_UNPACKED = 128 * MB
MOST_SWELLING = 100


class NotAnExport(Refusal):
    pass


class Found(NamedTuple):
    table: Table
    row: Row
    place: str  # in the file, for a message


class Export:
    def __init__(self, file: IO[bytes]) -> None:
        size = file.seek(0, SEEK_END)
        file.seek(0)
        if file.read(2) != b"PK":
            raise NotAnExport("That is not a campaign exported from Tallybook.")
        try:
            self.archive = ZipFile(file)
        except DAMAGE:
            raise Refusal("The file is damaged or cut short: its end cannot be read.") from None
        self.members = _beside_the_manifest(self.archive)
        most = max(ALWAYS_UNPACKED, size * MOST_SWELLING)
        if sum(member.file_size for member in self.members.values()) > most:
            raise TooLarge(f"The file unpacks to over {MOST_SWELLING} times its size.")
        self.manifest = self._read_manifest()
        self.upgrade = Upgrade(self.manifest.migrations)

    def rows(self) -> Iterator[Found]:
        """Every row, as this release would have written it, in the order of our tables."""
        order = {name: place for place, name in enumerate(tables())}
        for name in sorted(self.manifest.rows, key=lambda name: order.get(name, 1)):
            for place, row in self._rows_of(name):
                if upgraded := self.upgrade(name, row):
                    if upgraded[0] not in tables():
                        raise Damaged(f"a campaign has no table {name[:80]!r}")
                    yield Found(tables()[upgraded[0]], upgraded[1], place)

    def picture(self, id: str) -> bytes:
        return self._whole(layout.picture_path(id), pictures.MOST_BYTES)

    def _read_manifest(self) -> layout.Manifest:
        text = self._whole(layout.MANIFEST, LONGEST_MANIFEST).removeprefix(BOM_UTF8)
        try:
            if (format := layout.Header.model_validate_json(text).format) > layout.FORMAT:
                raise Newer(f"its format is {format}")
            return layout.Manifest.model_validate_json(text)
        except ValidationError:
            raise Damaged(f"{layout.MANIFEST} cannot be read") from None

    def _rows_of(self, table: str) -> Iterator[tuple[str, Row]]:
        path, count, expected = layout.table_path(table), 0, self.manifest.rows[table]
        for number, line in enumerate(self._lines(path), 1):
            if not line.isspace():
                place, count = f"line {number:,} of {path}", count + 1
                yield place, _parsed(line.removeprefix(BOM_UTF8), place)
        if count != expected:
            raise Damaged(f"the rows of {path} number {count:,}, and should be {expected:,}")

    def _lines(self, path: str) -> Iterator[bytes]:
        with self._opened(path) as member:
            while line := member.readline(LONGEST_ROW + 1):
                yield line

    def _whole(self, path: str, most: int) -> bytes:
        with self._opened(path) as member:
            if len(data := member.read(most + 1)) > most:
                raise TooLarge(f"{path} is over {most // MB} MB.")
        return data

    @contextmanager
    def _opened(self, path: str) -> Iterator[IO[bytes]]:
        if (member := self.members.get(path)) is None:
            raise Damaged(f"{path[:100]!r} is missing")
        # zipfile puts no bound on what the other methods give at one read.
        if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) or member.flag_bits & 1:
            raise Refusal("The file is packed in an unusual way. Zip it plainly, with no password.")
        try:
            with self.archive.open(member) as opened:
                yield BufferedReader(opened)  # type: ignore[type-var]
        except DAMAGE as error:
            raise Damaged(f"{path} cannot be unpacked ({error})") from None


def manifests_in(archive: ZipFile) -> list[str]:
    return [path for path in _members(archive) if path.rpartition("/")[2] == layout.MANIFEST]


def _members(archive: ZipFile) -> dict[str, ZipInfo]:
    return {each.filename.replace("\\", "/"): each for each in archive.infolist()}


def _beside_the_manifest(archive: ZipFile) -> dict[str, ZipInfo]:
    """A desktop that zips an unpacked export puts it all in a folder, with files of its own."""
    found = manifests_in(archive)
    if len(found) > 1:
        raise Refusal("The file holds several campaigns. Restore one at a time.")
    if not found:
        raise NotAnExport(
            f"That is not an exported campaign: it has no {layout.MANIFEST}. "
            "If it is a backup, the owner restores it under Backups."
        )
    folder, members = found[0].removesuffix(layout.MANIFEST), _members(archive)
    return {
        path.removeprefix(folder): it for path, it in members.items() if path.startswith(folder)
    }


def _parsed(line: bytes, place: str) -> Row:
    if len(line) > LONGEST_ROW:
        raise TooLarge(f"A row can be at most {LONGEST_ROW // MB} MB, and {place} is more.")
    most = MOST_VALUES_IN_A_ROW
    if len(line) > most and sum(map(line.count, b",[{")) > most:
        raise TooLarge(f"A row can hold at most {most:,} values, and {place} has more.")
    try:
        row = from_json(line, allow_inf_nan=False)
    except ValueError as error:
        raise Damaged(f"{place} is not JSON ({str(error).partition(' at line')[0]})") from None
    if not isinstance(row, dict):
        raise Damaged(f"{place} is not a row")
    return row
