"""A journey's one hazard check."""

from collections.abc import Mapping
from typing import cast
from uuid import UUID

from campaign.characters import hazards
from campaign.characters.sheets import Sheet
from campaign.core.params import Form, Key, Label, Name, Scalar
from campaign.core.play import Play
from campaign.high_noon.attempts import attempt
from campaign.high_noon.checking import Side, Specials, Target
from campaign.high_noon.sheet import HighNoonSheet
from campaign.travel.hooks import HOOKS, Hazard
from rules.high_noon import SYSTEM
from rules.high_noon.checks import Tier


class InTheWay(Form):
    character: UUID
    what: Label = ""
    skill: Key | None = None
    characteristic: Key | None = None
    difficulty: Target = 10
    card: Name | None = None
    special: Specials = []


def face(play: Play, riders: list[Sheet], chosen: Mapping[str, Scalar]) -> bool:
    params = InTheWay.read(chosen)
    sheet = cast(HighNoonSheet, hazards.rider(riders, params.character))
    side = Side(**params.given("character", "skill", "characteristic", "card", "special"))
    check, tiers = side.check(play, sheet), [Tier(params.difficulty)]
    done = attempt(play, sheet, check, side, tiers, under="hazard.")
    hazards.tell(play, sheet, params.what, success=done.success)
    return done.success


HOOKS[SYSTEM].hazard = Hazard("high_noon/hazard.html", face)
