"""Who can set out, and a journey's one hazard check."""

from collections.abc import Mapping
from typing import cast

from campaign.characters import hazards
from campaign.characters.sheets import Sheet
from campaign.core.params import Label, Scalar
from campaign.core.play import Play
from campaign.travel.hooks import HOOKS, Hazard
from campaign.wild_west_1873 import rolling
from campaign.wild_west_1873.checking import Side, Situation
from campaign.wild_west_1873.models import Confinement, Steed
from campaign.wild_west_1873.sheet import WildWestSheet
from rules.wild_west_1873 import SYSTEM


class InTheWay(Side, Situation):
    what: Label = ""


def face(play: Play, riders: list[Sheet], chosen: Mapping[str, Scalar]) -> bool:
    usual = {} if "characteristic" in chosen else {"skill": "orientation"}
    params = InTheWay.read({**usual, **chosen})
    sheet = cast(WildWestSheet, hazards.rider(riders, params.character))
    rolled = rolling.roll(play, params.applied_to(params.check(play, sheet), sheet))
    rolling.tell(play, sheet, rolled)
    hazards.tell(play, sheet, params.what, success=rolled.passes)
    return rolled.passes


def why_no_leaving(sheet: Sheet, riders: list[Sheet]) -> str | None:
    held = sheet.rows(Confinement)
    return f"{sheet} is under lock and key. Split the party to ride on." if held else None


def why_no_riding(sheet: Sheet) -> str | None:
    return None if sheet.rows(Steed) else f"{sheet} has no horse to ride."


HOOKS[SYSTEM].hazard = Hazard("wild_west_1873/hazard.html", face)
HOOKS[SYSTEM].why_no_leaving = why_no_leaving
HOOKS[SYSTEM].why_no_riding = why_no_riding
