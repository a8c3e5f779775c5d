from uuid import UUID

from pydantic import Field

from campaign.core.params import Date, Label, Params, Sentence
from campaign.core.play import Play
from campaign.core.registry import Outcome, action
from campaign.notoriety import reach
from campaign.notoriety.fame import Point, talk_about
from campaign.notoriety.models import MOST_NOTORIETY
from campaign.old_west.finding import find_sheet
from rules.calendar import plain_date
from rules.old_west import SYSTEM
from rules.old_west.notoriety import why_too_high
from rules.words import possessive


class Deed(Params):
    character: UUID
    deed: Sentence
    point: Point = False


@action("notoriety.gain", game=SYSTEM)
def gain(play: Play, params: Deed) -> Outcome:
    sheet = find_sheet(play.seat, params.character)
    talk_about(play, sheet, params.deed, params.point)
    return {"notoriety": sheet.name.notoriety}


class Edit(Params):
    character: UUID
    notoriety: int | None = Field(None, ge=0, le=MOST_NOTORIETY)
    quiet_since: Date | None = None
    home: Label | None = None
    within_reach: bool | None = None


@action("notoriety.set", game=SYSTEM, by_hand=True)
def edit(play: Play, params: Edit) -> None:
    sheet = find_sheet(play.seat, params.character)
    name, values = sheet.name, params.given("notoriety", "quiet_since", "home", "within_reach")
    if params.notoriety is not None and params.notoriety != name.notoriety:
        play.insist(why_too_high(params.notoriety, sheet.tables.figures), field="notoriety")
        values.setdefault("quiet_since", play.campaign.date)
    changed = name.revise(values)
    if "notoriety" in changed:
        play.say(f"The GM sets {sheet} at {name}.", sheet)
    elif "quiet_since" in changed:
        play.say(f"{sheet} was last in the news on {plain_date(name.quiet_since)}.", sheet)
    if "home" in changed:
        play.say(f"{possessive(sheet)} Name spreads from {name.home or 'no one place'}.", sheet)
    if "within_reach" in changed:
        reach.tell(play, sheet, name)
        reach.overrule_the_map(play, sheet, name)
    reach.look_again(play, sheet)
