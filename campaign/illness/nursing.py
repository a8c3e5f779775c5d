"""Who could nurse a patient, and what would come of it, as far as a seat may know."""

from collections.abc import Sequence
from typing import cast

from campaign.characters.finding import followed, sheets_of
from campaign.core.models import Seat
from campaign.core.refusals import Refusal
from campaign.old_west import rolling
from campaign.old_west.sheet import OldWestSheet
from rules.old_west import prognosis as rules
from rules.old_west.illness import care_difficulty
from rules.old_west.prognosis import Prognosis, Regimen
from rules.old_west.sickbed import Care, Nursing, TooManyStates
from rules.words import possessive

MOST_NPCS = 20


def companions(seat: Seat, patient: OldWestSheet) -> list[OldWestSheet]:
    """The party, and for the GM the NPCs in the scene."""
    known = followed(seat)
    npcs = known.filter(npc=True, in_scene=True)[:MOST_NPCS] if seat.is_gm else ()
    sheets = cast(list[OldWestSheet], sheets_of(seat, [*known.filter(npc=False), *npcs]))
    group = patient.character.group_id
    return [each for each in sheets if patient.npc or each.npc or each.character.group_id == group]


def healers(sheets: Sequence[OldWestSheet]) -> list[OldWestSheet]:
    """Those who are on their feet, the best first. None, if the campaign has struck the skill."""
    fit = (s for s in sheets if "medicine" in s.tables.skills and not s.is_incapacitated)
    return sorted(fit, key=_skill, reverse=True)


def _skill(sheet: OldWestSheet) -> float:
    """The net Successes that their Care comes to on average."""
    pool = rolling.pool_for(sheet, rolling.skill_check(sheet, "medicine", "average"))
    dice = [(sheet.tables.faces[die], count) for die, count in pool.dice.items()]
    return sum(count * sum(face.successes for face in faces) / len(faces) for faces, count in dice)


def care_from(caregiver: OldWestSheet, patient: OldWestSheet, *, supplies: bool) -> Care:
    check = rolling.skill_check(caregiver, "medicine", care_difficulty(supplies))
    return Care(check, None if caregiver.id == patient.id else caregiver.actor)


def has_had_care(patient: OldWestSheet) -> bool:
    return any(each.cared_on == patient.campaign.date for each in patient.illnesses)


def daily(patient: OldWestSheet, care: Care | None = None, *, in_bed: bool = False) -> Regimen:
    today = Nursing(None if has_had_care(patient) else care, in_bed)
    return Regimen(today, Nursing(care, in_bed))


def outlook(
    patient: OldWestSheet,
    regimens: Sequence[Regimen],
    *,
    most_days: int | None = None,
    sharing: int = 1,
) -> Prognosis:
    if len(patient.illnesses) > rules.MOST_ILLNESSES:
        raise Refusal(f"A forecast follows at most {rules.MOST_ILLNESSES} illnesses at once.")
    due = [place for place, each in enumerate(patient.illnesses) if each.check_is_due]
    try:
        return rules.prognosis(
            patient.actor, regimens, patient.tables, due=due, most_days=most_days, sharing=sharing
        )
    except TooManyStates:
        raise Refusal(f"{possessive(patient)} illness can go too many ways to follow.") from None
