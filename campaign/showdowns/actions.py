from uuid import UUID

from campaign.core.params import Params
from campaign.core.play import Play
from campaign.core.registry import Outcome, action
from campaign.old_west.finding import find_sheet, own_row, own_sheet
from campaign.showdowns import marks
from campaign.showdowns.calling import call_out
from campaign.showdowns.models import BackedDown
from rules.old_west import SYSTEM
from rules.old_west.fight.ground import RangeName


class Call(Params):
    caller: UUID
    called: UUID
    range: RangeName = "short"
    weapons_drawn: bool = False
    surprised: bool = False


@action("showdown.call", game=SYSTEM, players=True)
def call(play: Play, params: Call) -> Outcome:
    caller, called = own_sheet(play.seat, params.caller), find_sheet(play.seat, params.called)
    how = params.given("range", "weapons_drawn", "surprised")
    return {"id": call_out(play, caller, called, **how)}


class Whom(Params):
    character: UUID


@action("backed_down.mark", game=SYSTEM, by_hand=True)
def mark(play: Play, params: Whom) -> None:
    marks.mark(play, find_sheet(play.seat, params.character))


class Which(Params):
    mark: UUID


@action("backed_down.end", game=SYSTEM, by_hand=True)
def end(play: Play, params: Which) -> None:
    marks.unmark(play, *own_row(play.seat, BackedDown, params.mark))
