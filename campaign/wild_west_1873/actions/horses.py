"""Horses: having them, and training the best."""

from typing import Literal, cast
from uuid import UUID

from pydantic import AliasChoices, Field

from campaign.characters.death import why_not_alive
from campaign.characters.finding import own_row
from campaign.core.params import Key, Name, Params
from campaign.core.play import Play
from campaign.core.refusals import Refusal
from campaign.core.registry import Outcome, action
from campaign.wild_west_1873 import rolling
from campaign.wild_west_1873.checking import Situation
from campaign.wild_west_1873.lookups import look_up
from campaign.wild_west_1873.models import Steed
from campaign.wild_west_1873.sheet import WildWestSheet, find_sheet
from campaign.wild_west_1873.stabling import stable
from rules.calendar import plain_date
from rules.wild_west_1873 import SYSTEM, character, horses
from rules.wild_west_1873.tables import HorseClass
from rules.words import possessive

COMMANDS = {
    "whistle": "{owner} whistles, and {horse} comes at a run.",
    "unseat": "At a word from {owner}, {horse} throws its rider.",
}


def _check_trained(play: Play, grade: HorseClass, *, trained: bool) -> None:
    if trained and not grade.trainable:
        play.insist(f"A class {grade} horse cannot be trained.", field="trained")


class NewHorse(Params):
    name: Name
    owner: UUID
    grade: Key = Field("c", validation_alias=AliasChoices("grade", "class"))
    trained: bool = False


@action("horse.create", game=SYSTEM, by_hand=True)
def create(play: Play, params: NewHorse) -> Outcome:
    owner = find_sheet(play.seat, params.owner)
    grade = look_up(owner.tables.horse_classes, params.grade, "a horse class", "grade")
    _check_trained(play, grade, trained=params.trained)
    horse = stable(owner, Steed(name=params.name, grade=grade.key, trained=params.trained))
    play.say(f"{owner} has a new horse: {horse}, of class {grade}.", owner, memorable=True)
    return {"id": horse.id}


class OneHorse(Params):
    horse: UUID

    def found(self, play: Play) -> tuple[WildWestSheet, Steed]:
        return cast(tuple[WildWestSheet, Steed], own_row(play.seat, Steed, self.horse))


class Change(OneHorse):
    name: Name | None = None
    grade: Key | None = None
    trained: bool | None = None
    owner: UUID | None = None


@action("horse.set", game=SYSTEM, by_hand=True)
def change(play: Play, params: Change) -> None:
    was, horse = params.found(play)
    owner = find_sheet(play.seat, params.owner) if params.owner else was
    grade = look_up(was.tables.horse_classes, params.grade or horse.grade, "a horse class", "grade")
    _check_trained(play, grade, trained=bool(params.trained))
    relisted = {"grade": grade.key, "listed_as": "", "trained": horse.trained and grade.trainable}
    changes = (relisted if grade.key != horse.grade else {}) | params.given("name", "trained")
    if horse.revise(changes) or owner.id != was.id:
        if owner.id != was.id:
            stable(owner, horse)
        kind = f"{'a trained' if horse.trained else 'a'} class {grade} horse"
        play.say(f"{horse} is now {kind}, and {possessive(owner)}.", owner, was)


@action("horse.remove", game=SYSTEM, by_hand=True)
def remove(play: Play, params: OneHorse) -> None:
    owner, horse = params.found(play)
    play.say(f"{owner} no longer has {horse}.", owner)
    owner.remove(horse)


class Training(OneHorse, Situation):
    hours: int | None = Field(None, ge=0, le=24)  # a day. Left out, it is the least that will do.


@action("horse.train", game=SYSTEM, players=True)
def train(play: Play, params: Training) -> Outcome:
    owner, horse = params.found(play)
    tables, today = owner.tables, play.campaign.date
    hours = tables.figures.training_hours if params.hours is None else params.hours
    if horse.trained:
        raise Refusal(f"{horse} is already trained.")
    play.insist(why_not_alive(owner))
    play.insist(
        horses.why_not_train(owner.stall(horse).grade, horse.tried_on, today, hours, tables.figures)
    )
    check = character.skill_check(owner.body, horses.TRAINING_SKILL, tables)
    rolled = rolling.roll(play, params.applied_to(check, owner))
    horse.revise({"trained": rolled.passes, "tried_on": today})
    again = plain_date(horses.next_training(today, tables.figures))
    outcome = "it now obeys" if rolled.passes else f"it stays wild. The next attempt is on {again}"
    play.say(
        f"{owner} works with {horse} {hours} hours a day, and {outcome}.", owner, memorable=True
    )
    rolling.tell(play, owner, rolled)
    return rolling.as_json(rolled)


class Command(OneHorse):
    command: Literal["whistle", "unseat"]


@action("horse.command", game=SYSTEM, players=True)
def command(play: Play, params: Command) -> None:
    owner, horse = params.found(play)
    play.insist(why_not_alive(owner))
    play.insist(None if horse.trained else f"{horse} is not trained, and takes no notice.")
    play.say(COMMANDS[params.command].format(owner=owner, horse=horse), owner, aloud=True)
