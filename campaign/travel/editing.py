"""The GM's changes to the map are house rules of two tables: the towns and the routes."""

from collections.abc import Mapping
from copy import deepcopy
from typing import Annotated

from pydantic import Field

from campaign.characters.finding import everyone
from campaign.characters.models import Group
from campaign.core.models import Campaign
from campaign.core.play import Play
from campaign.core.tables import live_tables, shipped
from campaign.travel.moving import chart_of, tell_moved
from rules.ground import Ground
from rules.tables import Cell

Year = Annotated[int, Field(ge=0, le=2199)]


def write_row(play: Play, table: str, key: str, cells: Mapping[str, Cell]) -> bool:
    """Says whether anything changed."""
    campaign = play.campaign
    current = live_tables(campaign)[table]
    if row := current.rows.get(key):
        changes = {name: cell for name, cell in cells.items() if cell != row.cells[name]}
    else:  # It may have the key of a row that was struck, and must take nothing from that.
        changes = {**current.blank_row(key).cells, **cells}
    if changes:
        campaign.house_rules = deepcopy(campaign.house_rules)
        rows = campaign.house_rules.setdefault(table, {})
        rows[key] = (rows.get(key) or {}) | changes
        campaign.save()
    return bool(changes)


def strike_row(play: Play, table: str, key: str) -> None:
    campaign = play.campaign
    campaign.house_rules = deepcopy(campaign.house_rules)
    rows = campaign.house_rules.setdefault(table, {})
    rows[key] = None
    if key not in shipped(campaign.game)[table].rows:
        del rows[key]
    campaign.save()


def look_again(play: Play) -> None:
    """A place's new county or railroad may put those who are there within a Reach."""
    chart_of(play.campaign)
    roster = everyone(play)
    for group in Group.objects.filter(campaign=play.campaign):
        tell_moved(play, roster, group)


def route_grounds(campaign: Campaign) -> list[Ground]:
    return [each for each in campaign.game.grounds if each not in (Ground.TOWN, Ground.STATION)]
