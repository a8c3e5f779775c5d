"""A running illness: the check that waits, the player's agreement, and the GM's last word."""

from uuid import UUID

from pydantic import Field

from campaign.characters.death import why_not_alive
from campaign.core.params import Date, Name, Params
from campaign.core.play import Play
from campaign.core.refusals import Conflict, Refusal
from campaign.core.registry import Outcome, action
from campaign.illness import course
from campaign.illness.models import Illness, Severity
from campaign.old_west import hurts
from campaign.old_west.finding import own_row
from campaign.old_west.sheet import OldWestSheet
from rules.calendar import plain_date
from rules.old_west import SYSTEM
from rules.old_west.illness import is_beaten
from rules.words import key_of, listed, possessive


class Which(Params):
    illness: UUID


@action("illness.check", game=SYSTEM, players=True)
def check(play: Play, params: Which) -> Outcome:
    sheet, illness = own_row(play.seat, Illness, params.illness)
    if not illness.check_is_due:
        raise Conflict(f"{sheet} has no check to roll against {illness} today.")
    play.insist(why_not_alive(sheet))
    rolled, _ = course.daily_check(play, sheet, illness)
    return rolled.as_json()


@action("illness.worsen", game=SYSTEM, by_hand=True)
def worsen(play: Play, params: Which) -> None:
    """Only a Grave illness kills, so this is also how a player agrees to die of Consumption."""
    sheet, illness = own_row(play.seat, Illness, params.illness)
    if illness.severity == Severity.GRAVE or illness.awaits_agreement or illness.returns_on:
        raise Refusal(f"{possessive(sheet)} {illness} cannot turn Grave now.")
    if sheet.npc:
        _turn_grave(play, sheet, illness)
    else:
        ask_agreement(play, sheet, illness)


def ask_agreement(play: Play, sheet: OldWestSheet, illness: Illness) -> None:
    illness.revise({"awaits_agreement": True})
    play.say(
        f"The GM asks whether {possessive(sheet)} {illness} may be Grave, and so able to kill.",
        sheet,
    )


class Agreement(Which):
    agrees: bool


@action("illness.agree", game=SYSTEM, players=True, by_hand=True)
def agree(play: Play, params: Agreement) -> None:
    sheet, illness = own_row(play.seat, Illness, params.illness)
    if not illness.revise({"awaits_agreement": False}):
        raise Conflict("That has already been answered.")
    if params.agrees:
        _turn_grave(play, sheet, illness)
    else:
        play.say(f"{possessive(sheet)} {illness} stays {illness.get_severity_display()}.", sheet)


def _turn_grave(play: Play, sheet: OldWestSheet, illness: Illness) -> None:
    illness.revise({"severity": Severity.GRAVE})
    play.say(f"{possessive(sheet)} {illness} turns Grave.", sheet, tone="bad")


class Edit(Which):
    name: Name | None = None
    severity: Severity | None = None
    checks: int | None = Field(None, ge=0, le=30)
    successes: int | None = Field(None, ge=0, le=10)
    bane_dice: int | None = Field(None, ge=0, le=10)
    care_dice: int | None = Field(None, ge=0, le=10)
    strain: int | None = Field(None, ge=0, le=200)
    returns_on: Date | None = None

    def in_words(self) -> dict[str, str]:
        return {
            "name": f"now called {self.name}",
            "severity": f"Severity {str(self.severity).capitalize()}",
            "checks": f"checks taken {self.checks}",
            "successes": f"successes {self.successes}",
            "bane_dice": f"Bane Dice {self.bane_dice}",
            "care_dice": f"Boon Dice from Care {self.care_dice}",
            "strain": f"Strain {self.strain}",
            "returns_on": f"due back on {self.returns_on and plain_date(self.returns_on)}",
        }


@action("illness.set", game=SYSTEM, by_hand=True)
def edit(play: Play, params: Edit) -> None:
    sheet, illness = own_row(play.seat, Illness, params.illness)
    turns_grave = params.severity == Severity.GRAVE and illness.severity != Severity.GRAVE
    if turns_grave and course.remitting(illness.name, sheet.tables) and not sheet.npc:
        objection = f"{illness} kills a player character only if the player agrees. Ask them."
        play.insist(objection, field="severity")
    if params.returns_on and not illness.returns_on:
        raise Refusal(f"{possessive(sheet)} {illness} is not in remission.", field="returns_on")
    if (
        params.name
        and key_of(params.name) != key_of(illness.name)
        and course.has(sheet, params.name)
    ):
        raise Refusal(f"{sheet} already has {params.name}.", field="name")
    if turns_grave:
        illness.revise({"awaits_agreement": False})
    whose, words = f"{possessive(sheet)} {illness}", params.in_words()
    with hurts.watching(play, sheet):
        if changed := illness.revise(params.given(*words)):
            play.say(f"The GM sets {whose}: {listed(words[name] for name in changed)}.", sheet)
    if is_beaten(illness.as_rule(sheet.tables), sheet.tables.figures):
        play.say(f"{sheet} is over {illness}.", sheet, tone="good")
        course.end(play, sheet, illness)


@action("illness.end", game=SYSTEM, by_hand=True)
def end(play: Play, params: Which) -> None:
    sheet, illness = own_row(play.seat, Illness, params.illness)
    play.say(f"{sheet} is cured of {illness}.", sheet, tone="good")
    course.end(play, sheet, illness, for_good=True)
