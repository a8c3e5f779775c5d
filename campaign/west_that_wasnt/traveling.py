"""A journey's one hazard check."""

from collections.abc import Mapping
from typing import cast
from uuid import UUID

from campaign.characters import hazards
from campaign.characters.sheets import Sheet
from campaign.core.params import Key, Label, Scalar
from campaign.core.play import Play
from campaign.core.tables import look_up
from campaign.travel.hooks import HOOKS, Hazard
from campaign.west_that_wasnt import drawing
from campaign.west_that_wasnt.lookups import Difficulty, target_of
from campaign.west_that_wasnt.sheet import HeroSheet
from rules.west_that_wasnt import SYSTEM


class InTheWay(drawing.Situation):
    character: UUID
    what: Label = ""
    skill: Key = "outdoors"
    difficulty: Difficulty | None = None


def face(play: Play, riders: list[Sheet], chosen: Mapping[str, Scalar]) -> bool:
    params = InTheWay.read(chosen)
    sheet = cast(HeroSheet, hazards.rider(riders, params.character))
    skill = look_up(sheet.skills, params.skill, "a skill", "skill")
    attempt = drawing.prepare(play, sheet, skill, params)
    target = target_of(params.difficulty, sheet.tables)
    success = drawing.against_target(play, attempt, target).success
    hazards.tell(play, sheet, params.what, success=success)
    return success


HOOKS[SYSTEM].hazard = Hazard("west_that_wasnt/hazard.html", face)
