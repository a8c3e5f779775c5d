"""Who is to fight whom, as both starting a fight and its forecast are told it."""

from typing import Any
from uuid import UUID

from pydantic import Field

from campaign.core.models import Seat
from campaign.core.params import Form
from campaign.core.refusals import Refusal
from campaign.fights.starting import MOST_FIGHTERS
from campaign.old_west.finding import find_sheets
from campaign.old_west.sheet import OldWestSheet
from rules.old_west.fight.ground import RangeName


class Muster(Form):
    first: list[UUID] = Field(max_length=MOST_FIGHTERS)
    second: list[UUID] = Field(max_length=MOST_FIGHTERS)
    range: RangeName = "short"
    surprised: list[UUID] = Field([], max_length=MOST_FIGHTERS)
    first_slot: bool = False

    @property
    def manner(self) -> dict[str, Any]:
        return self.given("first_slot", "surprised", "range")

    def sides(self, seat: Seat) -> tuple[list[OldWestSheet], list[OldWestSheet]]:
        named = find_sheets(seat, [*self.first, *self.second, *self.surprised])
        sheets = {sheet.id: sheet for sheet in named}
        if not (self.first and self.second):
            raise Refusal("A fight needs somebody on each side.")
        for id in sheets.keys() - {*self.first, *self.second}:
            problem = f"{sheets[id]} is on neither side, so cannot be Surprised."
            raise Refusal(problem, field="surprised")
        return [sheets[id] for id in self.first], [sheets[id] for id in self.second]
