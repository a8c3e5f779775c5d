"""Care, and a day in bed. Both serve every illness that the patient has."""

from uuid import UUID

from campaign.characters.death import why_not_alive
from campaign.core.params import Params
from campaign.core.play import Play
from campaign.core.refusals import Refusal
from campaign.core.registry import Outcome, action
from campaign.illness import course
from campaign.illness.models import Illness
from campaign.old_west import rolling
from campaign.old_west.finding import find_sheet, own_sheet
from campaign.old_west.sheet import OldWestSheet
from rules.dice.result import Result
from rules.old_west import SYSTEM
from rules.old_west import illness as rules
from rules.words import counted, possessive


class Care(rolling.Checking):
    character: UUID
    caregiver: UUID
    supplies: bool = True
    bed: bool = False


@action("illness.care", game=SYSTEM, players=True)
def care(play: Play, params: Care) -> Outcome:
    patient = find_sheet(play.seat, params.character)
    caregiver = own_sheet(play.seat, params.caregiver)
    if patient.npc and not play.seat.is_gm:
        raise Refusal("The GM rolls the Care of an NPC.")
    _insist_on_patient(play, patient)
    if any(illness.cared_on == play.campaign.date for illness in patient.illnesses):
        play.insist(f"{patient} has already had Care today. It is given once a day.")
    if not (patient.npc or caregiver.npc) and patient.group != caregiver.group:
        play.insist(f"{caregiver} is not with {patient}.", field="caregiver")
    check = rolling.skill_check(caregiver, "medicine", rules.care_difficulty(params.supplies))
    rolled = rolling.make_check(play, caregiver, params.applied_to(check))

    most = patient.tables.figures.most_care_dice
    play.say(
        f"{caregiver} cares for {patient}: {rolled.result}.",
        caregiver,
        patient,
        aloud=not caregiver.npc,
        tone="good" if rolled.result.success else "",
        why=f"A Boon Die for each net Success, one for 2 Boons and one for bed; {most} at most.",
        roll=rolled.drawn(),
    )
    for illness in patient.illnesses:
        if rolled.result.calamities:
            course.expose(play, caregiver, illness.name, illness.severity)
        _take_care(play, patient, illness, rolled.result, in_bed=params.bed)
    return rolled.as_json()


def _take_care(
    play: Play, patient: OldWestSheet, illness: Illness, roll: Result, *, in_bed: bool
) -> None:
    figures, before = patient.tables.figures, illness.as_rule(patient.tables)
    after = rules.take_care(before, roll, figures, in_bed=in_bed)
    illness.follow(after)
    illness.cared_on = play.campaign.date
    illness.save()
    if rules.is_beaten(after, figures):
        play.say(f"With that, {patient} shakes off {illness}.", patient, tone="good")
        course.end(play, patient, illness)
    elif after != before:
        dice = counted(rules.boon_dice(after, figures), "Boon Die", "Boon Dice")
        marks = "marks a success and " if after.successes > before.successes else ""
        play.say(f"{patient} {marks}has {dice} for the next check against {illness}.", patient)


class Rest(Params):
    character: UUID


@action("illness.bed", game=SYSTEM, players=True)
def keep_to_bed(play: Play, params: Rest) -> None:
    patient = own_sheet(play.seat, params.character)
    _insist_on_patient(play, patient)
    if all(illness.in_bed for illness in patient.illnesses):
        raise Refusal(f"{patient} is already spending today in bed.")
    for illness in patient.illnesses:
        illness.revise({"in_bed": True})
    why = "A full day in bed gives a Boon Die on the next check, within the limit for Care."
    play.say(f"{patient} keeps to bed today.", patient, why=why)


def _insist_on_patient(play: Play, patient: OldWestSheet) -> None:
    if not patient.illnesses:
        raise Refusal(f"{patient} is not ill.", field="character")
    play.insist(why_not_alive(patient))
    if any(illness.check_is_due for illness in patient.illnesses):
        play.insist(
            f"The day starts with {possessive(patient)} check, which is still to be rolled."
        )
