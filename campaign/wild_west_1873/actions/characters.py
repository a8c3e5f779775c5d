"""Writing a sheet in, and changing it by hand."""

from typing import Annotated
from uuid import UUID

from pydantic import Field

from campaign.characters.actions import gear
from campaign.characters.arrivals import MOST_TALENTS, Newcomer, arrive
from campaign.characters.cash import pay_or_receive
from campaign.characters.kit import equip
from campaign.characters.steps import Adjustment
from campaign.core.params import Cents, Form, Key, Label, Name, Params
from campaign.core.play import Play
from campaign.core.refusals import Refusal
from campaign.core.registry import Outcome, action
from campaign.money.hooks import why_banned
from campaign.wild_west_1873 import hurts
from campaign.wild_west_1873.lookups import SPELLINGS, look_up
from campaign.wild_west_1873.sheet import WildWestSheet, own_sheet, tables_for
from rules.wild_west_1873 import SYSTEM
from rules.wild_west_1873.making import roll_scores
from rules.wild_west_1873.tables import HIGHEST_SCORE, HIGHEST_SKILL, Tables
from rules.words import listed

MOST_SKILLS = 100
Score = Annotated[int, Field(ge=0, le=HIGHEST_SCORE)]
Percent = Annotated[int, Field(ge=0, le=HIGHEST_SKILL)]


class Scores(Form):
    characteristics: dict[Key, Score] = Field({}, max_length=30)

    def scores(self, tables: Tables) -> dict[str, int]:
        known = tables.characteristics
        return {
            look_up(known, key, "a characteristic", f"characteristics.{key}").key: score
            for key, score in self.characteristics.items()
        }


class Abilities(Scores):
    skills: dict[Key, Percent] = Field({}, max_length=MOST_SKILLS)
    hit_points: int | None = Field(None, ge=0, le=hurts.MOST)  # 0 leaves them to the rules.


def check_skills(skills: dict[str, int], tables: Tables) -> None:
    """Any name will do for a skill, unless a check would take it for something else."""
    for key in skills:
        if SPELLINGS.get(key, key) in tables.characteristics or key.startswith("above_"):
            raise Refusal(f"“{key}” names a characteristic's roll.", field=f"skills.{key}")
    if len(skills) > MOST_SKILLS:
        raise Refusal(f"A sheet holds at most {MOST_SKILLS} skills.", field="skills")


class NewCharacter(Newcomer, Abilities):
    gear: list[Name] = Field([], max_length=50)
    roll: bool = False  # Characteristics that are left out are rolled, and not the usual.


@action("character.create", game=SYSTEM, by_hand=True)
def create(play: Play, params: NewCharacter) -> Outcome:
    tables = tables_for(play.campaign)
    check_skills(params.skills, tables)
    scores = params.scores(tables)
    sheet = arrive(
        play,
        params,
        characteristics=roll_scores(tables, play.roller, scores) if params.roll else scores,
        skills=params.skills,
        wound_threshold=params.hit_points or 0,
    )
    equip(sheet, params.gear)
    return {"id": sheet.id}


class Steps(Adjustment):
    wounds: int = Field(0, ge=-hurts.MOST, le=hurts.MOST)


@action("character.adjust", game=SYSTEM, players=True, by_hand=True)
def adjust(play: Play, params: Steps) -> None:
    sheet = own_sheet(play.seat, params.character)
    hurts.step(play, sheet, params.wounds)
    pay_or_receive(play, sheet, params.cents, params.memo)


class OwnSkill(Form):
    name: Key
    percent: Percent


class Edit(Params, Abilities):
    character: UUID
    name: Name | None = None
    role: Label | None = None
    talents: list[Name] | None = Field(None, max_length=MOST_TALENTS)
    new_skill: OwnSkill | None = None  # for a form, which cannot name a field as it goes
    wounds: int | None = Field(None, ge=0, le=hurts.MOST)
    cents: Cents | None = None


@action("character.set", game=SYSTEM, players=True, by_hand=True)
def edit(play: Play, params: Edit) -> None:
    sheet = own_sheet(play.seat, params.character)
    character = sheet.character
    if params.name and params.name != character.name:
        play.say(f"{sheet} now goes by {params.name}.", sheet)
        character.name = params.name
    with hurts.watching(play, sheet):
        if changes := [*_change_abilities(sheet, params), *_change_the_rest(sheet, params)]:
            play.say(f"{sheet} now has {listed(changes)}.", sheet)
        character.save()
        if params.wounds is not None:
            hurts.set_wounds(play, sheet, params.wounds)
    if params.cents is not None:
        pay_or_receive(play, sheet, params.cents - sheet.cents, "set by hand")


def _change_abilities(sheet: WildWestSheet, params: Edit) -> list[str]:
    character, tables, changes = sheet.character, sheet.tables, []
    for key, score in params.scores(tables).items():
        if score != sheet.score(key):
            character.characteristics[key] = score
            changes.append(f"{tables.characteristics[key]} {score}")
    new = {params.new_skill.name: params.new_skill.percent} if params.new_skill else {}
    for key, percent in (params.skills | new).items():
        if percent != sheet.percent(key):
            character.skills[key] = percent
            if not (percent or key in tables.skills):
                del character.skills[key]
            changes.append(f"{tables.skill(key)} {percent}%")
    check_skills(character.skills, tables)
    return changes


def _change_the_rest(sheet: WildWestSheet, params: Edit) -> list[str]:
    character, changes = sheet.character, []
    if params.role is not None and params.role != character.role:
        character.role = params.role
        changes.append(f"the trade of {params.role}" if params.role else "no trade")
    if params.talents is not None and params.talents != character.talents:
        character.talents = params.talents
        changes.append(f"the traits {listed(params.talents)}" if params.talents else "no traits")
    if params.hit_points is not None and params.hit_points != character.wound_threshold:
        character.wound_threshold = params.hit_points
        changes.append(f"{sheet.hit_points} hit points")
    return changes


@action("gear.add", game=SYSTEM, players=True, by_hand=True)
def add_gear(play: Play, params: gear.NewGear) -> Outcome:
    """Gear with a price is a purchase, too."""
    if params.cents:
        play.insist(why_banned(play.campaign, params.name), field="name")
    return gear.add(play, params)
