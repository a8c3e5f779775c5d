"""The export file: a zip of a manifest, a file of JSON lines for each table, and the pictures."""

import zlib
from typing import Literal
from zipfile import BadZipFile

from pydantic import BaseModel, NonNegativeInt

from campaign.core.refusals import Refusal

FORMAT = 1
SUFFIX = ".tallybook"
MANIFEST = "tallybook-campaign.json"
# What zipfile raises depends on which bytes are wrong.
DAMAGE = (BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)


class Header(BaseModel):
    """The part of the manifest that every later format must keep."""

    kind: Literal["campaign"]
    format: int


class Manifest(Header):
    migrations: list[str]  # each as app.name
    rows: dict[str, NonNegativeInt]  # by table; an empty one has no file


class Damaged(Refusal):
    def __init__(self, cause: str) -> None:
        super().__init__(f"The file is damaged: {cause}.")


class Newer(Refusal):
    def __init__(self, sign: str) -> None:
        super().__init__(
            f"The file comes from a newer Tallybook ({sign}). Upgrade Tallybook first."
        )


def table_path(table: str) -> str:
    return f"tables/{table}.jsonl"


def picture_path(id: object) -> str:
    return f"pictures/{id}.jpg"
