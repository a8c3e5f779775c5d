"""Changing a row of a campaign's tables. Nothing here saves, so a change can also be tried out."""

from copy import deepcopy
from typing import NamedTuple

from pydantic import Field

from campaign.core.models import Campaign
from campaign.core.params import Key, Params, Scalar
from campaign.core.refusals import Missing, Refusal
from campaign.core.tables import check_tables, live_tables, shipped
from rules.tables import Row, Table
from rules.words import key_of

LONGEST_KEY = 80


class RuleAddress(Params):
    table: Key
    row: Key


class RuleCells(RuleAddress):
    row: Key = ""  # Left out, it is a new row, known by its name.
    cells: dict[Key, Scalar] = Field(max_length=20)


class RowChange(NamedTuple):
    before: Row | None
    after: Row | None
    table: Table


def set_cells(campaign: Campaign, params: RuleCells) -> RowChange:
    if params.cells.get("name") == "":
        raise Refusal("A row needs a name.", field="cells.name")
    params = params.model_copy(update={"row": params.row or _new_key(campaign, params)})
    cells = campaign.house_rules.get(params.table, {}).get(params.row) or {}
    return change_row(campaign, params, cells | params.cells)


def change_row(campaign: Campaign, at: RuleAddress, cells: dict[str, object] | None) -> RowChange:
    """No cells put the row back as it was shipped, and None strikes it out."""
    table = live_tables(campaign).get(at.table)
    if table is None:
        raise Missing(f"This game has no table called “{at.table}”.", field="table")
    campaign.house_rules = deepcopy(campaign.house_rules)
    rows = campaign.house_rules.setdefault(at.table, {})
    rows[at.row] = cells
    if cells == {}:
        del rows[at.row]
    try:
        check_tables(campaign)
    except ValueError as problem:
        raise Refusal(str(problem), field="cells") from None
    return RowChange(
        table.rows.get(at.row), live_tables(campaign)[at.table].rows.get(at.row), table
    )


def _new_key(campaign: Campaign, params: RuleCells) -> str:
    name = str(params.cells.get("name", ""))
    if not 1 <= len(key := key_of(name)) <= LONGEST_KEY:
        limit = f"A new row needs a name, of at most {LONGEST_KEY} characters."
        raise Refusal(limit, field="cells.name")
    for tables in (shipped(campaign.game), live_tables(campaign)):
        rows = tables[params.table].rows.values() if params.table in tables else ()
        if any(key in (row.key, key_of(row.cells["name"])) for row in rows):
            raise Refusal(f"The table already has a row for “{name}”.", field="cells.name")
    return key
