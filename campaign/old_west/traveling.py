"""A journey's one hazard check."""

from collections.abc import Mapping
from typing import cast
from uuid import UUID

from campaign.characters import prompts
from campaign.characters.sheets import Sheet
from campaign.core.params import Key, Label, Scalar
from campaign.core.play import Play
from campaign.core.refusals import Refusal
from campaign.core.tables import look_up
from campaign.old_west import rolling
from campaign.old_west.sheet import OldWestSheet
from campaign.travel.hooks import HOOKS, Hazard
from rules.old_west import SYSTEM


class InTheWay(rolling.Situation):
    character: UUID
    what: Label = ""
    skill: Key = "survival"
    difficulty: Key = "average"


def face(play: Play, riders: list[Sheet], chosen: Mapping[str, Scalar]) -> bool:
    params = InTheWay.read(chosen)
    sheet = cast(OldWestSheet | None, next((s for s in riders if s.id == params.character), None))
    if sheet is None:
        raise Refusal("Choose one of the player characters who set out.", field="character")
    difficulty = look_up(sheet.tables.difficulties, params.difficulty, "a difficulty", "difficulty")
    if not difficulty.trial_dice:
        raise Refusal(f"A {difficulty} task is no hazard.", field="difficulty")
    check = params.applied_to(rolling.skill_check(sheet, params.skill, difficulty.key))
    rolled = rolling.make_check(play, sheet, check)

    what, success = params.what or "what is in the way", rolled.result.success
    play.say(
        f"{sheet} {'gets them past' if success else 'finds no quick way past'} {what}, "
        f"with {check.name}: {rolled.result}.",
        sheet,
        tone="good" if success else "bad",
        why="However long the road, its dangers are settled by a single check.",
        roll=rolled.drawn(),
        memorable=True,
    )
    if rolled.result.calamities:
        news = f"{sheet} rolled a Calamity on the journey's hazard."
        prompts.ask(play, sheet, rolling.CALAMITY, news, data={"exposes": True})
        play.say("The Calamity is a chance to expose someone to illness.", secret=True, tone="bad")
    return success


HOOKS[SYSTEM].hazard = Hazard("old_west/hazard.html", face)
