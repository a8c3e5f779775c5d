"""Making and editing a sheet. Entry is free: no points are counted."""

from typing import Annotated
from uuid import UUID

from pydantic import Field

from campaign.characters.arrivals import MOST_TALENTS, Newcomer, arrive
from campaign.characters.cash import pay_or_receive
from campaign.characters.steps import Adjustment
from campaign.core.params import Cents, Form, Key, Label, Name, Params
from campaign.core.play import Play
from campaign.core.refusals import Refusal
from campaign.core.registry import Outcome, action
from campaign.core.tables import look_up
from campaign.fights.models import StatBlock
from campaign.notoriety import models as notoriety
from campaign.notoriety.models import MOST_NOTORIETY
from campaign.old_west import hurts
from campaign.old_west.finding import own_sheet
from campaign.old_west.lookups import characteristic_named
from campaign.old_west.sheet import OldWestSheet, tables_for
from rules.old_west import SYSTEM
from rules.old_west.notoriety import why_too_high
from rules.old_west.tables import Tables
from rules.rulebook import named
from rules.words import listed

Threshold = Annotated[int, Field(ge=1, le=100)]
Step = Annotated[int, Field(ge=-hurts.MOST, le=hurts.MOST)]


class Abilities(Form):
    characteristics: dict[Key, Annotated[int, Field(ge=1, le=5)]] = Field({}, max_length=20)
    skills: dict[Key, Annotated[int, Field(ge=0, le=5)]] = Field({}, max_length=200)

    def check(self, tables: Tables) -> None:
        for key in self.characteristics:
            characteristic_named(key, f"characteristics.{key}")
        for key in self.skills:
            look_up(tables.skills, key, "a skill", f"skills.{key}")


class NewCharacter(Newcomer, Abilities):
    wound_threshold: Threshold | None = None
    strain_threshold: Threshold | None = None
    notoriety: int = Field(0, ge=0, le=MOST_NOTORIETY)
    kind: StatBlock.Kind | None = None


@action("character.create", game=SYSTEM, by_hand=True)
def create(play: Play, params: NewCharacter) -> Outcome:
    tables = tables_for(play.campaign)
    params.check(tables)
    play.insist(why_too_high(params.notoriety, tables.figures), field="notoriety")
    sheet = arrive(
        play,
        params,
        characteristics=params.characteristics,
        skills={key: rank for key, rank in params.skills.items() if rank},
        **params.given("wound_threshold", "strain_threshold"),
    )
    sheet.add(notoriety.Name(notoriety=params.notoriety, quiet_since=play.campaign.date))
    if params.kind:
        if not sheet.npc:
            raise Refusal("Only an NPC is a Minion, an Elite or a Nemesis.", field="kind")
        sheet.add(StatBlock(kind=params.kind))
    return {"id": sheet.id}


class Steps(Adjustment):
    wounds: Step = 0
    strain: Step = 0


@action("character.adjust", game=SYSTEM, players=True, by_hand=True)
def adjust(play: Play, params: Steps) -> None:
    """By steps, so that two people's taps both count. A track stops at 0."""
    sheet = own_sheet(play.seat, params.character)
    with hurts.watching(play, sheet):
        hurts.step(play, sheet, wounds=params.wounds, strain=params.strain)
    pay_or_receive(play, sheet, params.cents, params.memo)


class Edit(Params, Abilities):
    character: UUID
    name: Name | None = None
    role: Label | None = None
    wounds: int | None = Field(None, ge=0, le=hurts.MOST)
    strain: int | None = Field(None, ge=0, le=hurts.MOST)
    cents: Cents | None = None
    # 0 leaves a threshold to the rules again.
    wound_threshold: int | None = Field(None, ge=0, le=100)
    strain_threshold: int | None = Field(None, ge=0, le=100)


@action("character.set", game=SYSTEM, players=True, by_hand=True)
def edit(play: Play, params: Edit) -> None:
    sheet = own_sheet(play.seat, params.character)
    character = sheet.character
    params.check(sheet.tables)
    if params.name and params.name != character.name:
        play.say(f"{sheet} now goes by {params.name}.", sheet)
        character.name = params.name
    wounds = 0 if params.wounds is None else params.wounds - character.wounds
    strain = 0 if params.strain is None else params.strain - sheet.strain
    with hurts.watching(play, sheet):
        if changes := _change_figures(sheet, params):
            play.say(f"{sheet} now has {listed(changes)}.", sheet)
        character.save()
        hurts.step(play, sheet, wounds=wounds, strain=strain)
    if params.cents is not None:
        pay_or_receive(play, sheet, params.cents - sheet.cents, "set by hand")


def _change_figures(sheet: OldWestSheet, params: Edit) -> list[str]:
    character, changes = sheet.character, []
    if params.role is not None and params.role != character.role:
        character.role = params.role
        changes.append(f"the role of {params.role}" if params.role else "no role")
    for key, score in params.characteristics.items():
        if score != sheet.characteristics[key]:
            character.characteristics[key] = score
            changes.append(f"{key.capitalize()} {score}")
    for key, rank in params.skills.items():
        if rank != character.skills.get(key, 0):
            character.skills = {k: r for k, r in (character.skills | {key: rank}).items() if r}
            changes.append(f"{sheet.tables.skills[key]} {rank}")
    for name, threshold in params.given("wound_threshold", "strain_threshold").items():
        if threshold != getattr(character, name):
            setattr(character, name, threshold)
            changes.append(f"a {name.replace('_', ' ').capitalize()} of {getattr(sheet, name)}")
    return changes


class TalentOf(Params):
    character: UUID
    name: Name


@action("talent.add", game=SYSTEM, players=True, by_hand=True)
def add_talent(play: Play, params: TalentOf) -> None:
    sheet = own_sheet(play.seat, params.character)
    if len(sheet.talents) >= MOST_TALENTS:
        raise Refusal(f"A sheet holds at most {MOST_TALENTS} talents.", field="name")
    with hurts.watching(play, sheet):
        sheet.character.talents.append(params.name)
        sheet.character.save()
        talent = sheet.talents[-1]
        play.say(f"{sheet} gains the talent {talent}.", sheet, why=talent.text)


@action("talent.remove", game=SYSTEM, players=True, by_hand=True)
def remove_talent(play: Play, params: TalentOf) -> None:
    """One rank of it."""
    sheet = own_sheet(play.seat, params.character)
    talent = named(sheet.talents, params.name)
    if talent is None:
        raise Refusal(f"{sheet} has no talent called {params.name}.", field="name")
    play.say(f"{sheet} loses the talent {talent}.", sheet)
    with hurts.watching(play, sheet):
        del sheet.character.talents[sheet.talents.index(talent)]
        sheet.character.save()
