"""Finding what a person named in the tables."""

from collections.abc import Mapping
from typing import TypeVar

from campaign.core.refusals import Refusal
from rules.rulebook import Named
from rules.words import key_of, listed

Row = TypeVar("Row", bound=Named)

SPELLINGS = {"honour": "honor", "chance": "luck", "coldblood": "cold_blood"}


def look_up(rows: Mapping[str, Row], key: str, kind: str, field: str) -> Row:
    """By its key or by its name."""
    named = {key_of(row.name): row for row in rows.values()} | dict(rows)
    if found := named.get(key) or named.get(SPELLINGS.get(key, "")):
        return found
    raise Refusal(f"“{key}” is not {kind}. Choose {listed(rows, 'or')}.", field=field)
