"""How an illness is likely to go, with each kind of nursing side by side."""

from dataclasses import replace
from typing import NamedTuple
from uuid import UUID

from campaign.characters.models import Character
from campaign.core.models import Seat
from campaign.core.play import no_such
from campaign.core.refusals import Refusal
from campaign.forecasts.answers import Bars, Forecast, Lines, Series
from campaign.forecasts.registry import forecast
from campaign.illness import nursing
from campaign.old_west import rolling
from campaign.old_west.finding import find_sheet
from campaign.old_west.sheet import OldWestSheet
from rules.old_west import SYSTEM
from rules.old_west.prognosis import MOST_ILLNESSES, SOON, Chances, Prognosis, Regimen
from rules.words import counted, possessive

MOST_CAREGIVERS = 6
MOST_LINES = 6
NO_CARE, BED_REST, CARE_IN_BED, CARE = range(4)  # places among the choices


class Nursed(rolling.Situation):
    character: UUID
    caregiver: UUID | None = None  # Left out, it is the best at hand.
    supplies: bool = True
    bed: bool = False


class Choice(NamedTuple):
    label: str
    phrase: str
    regimen: Regimen


@forecast("illness", game=SYSTEM, players=True)
def illness(seat: Seat, params: Nursed) -> Forecast:
    patient = _known(seat, params.character)
    if not patient.illnesses:
        raise Refusal(f"{patient} is not ill.", field="character")
    if not patient.character.is_active:
        raise Refusal(f"No time passes for {patient}.", field="character")
    healers = nursing.healers(nursing.companions(seat, patient))
    if params.caregiver:
        others = [each for each in healers if each.id != params.caregiver]
        healers = [_known(seat, params.caregiver), *others]
    shown = healers[: MOST_CAREGIVERS if len(patient.illnesses) < MOST_ILLNESSES else 1]
    choices = _choices(patient, shown, params)
    outlook = nursing.outlook(patient, [each.regimen for each in choices])

    courses = outlook.courses
    chosen = (CARE_IN_BED if params.bed else CARE) if healers else BED_REST
    soon = min(SOON, len(courses[0]) - 2) or 1  # By the last day, every illness is over.
    return Forecast(
        _sentence(patient, choices[chosen], courses[chosen], outlook, soon),
        _charts([each.label for each in choices], courses, soon),
        _assumptions(patient, params, len(healers) - len(shown)),
        trials=outlook.trials,
        chances={
            f"recovered in {counted(soon, 'day')}": courses[chosen][soon].recovered,
            "bedridden": courses[chosen][-1].bedridden,
            "critical injury": courses[chosen][-1].injured,
            "bedridden with no care": courses[NO_CARE][-1].bedridden,
        },
        house=True,  # No source prints the dice of the daily check.
    )


def _known(seat: Seat, id: UUID) -> OldWestSheet:
    """An NPC's chances would tell a player their figures."""
    sheet = find_sheet(seat, id)
    if sheet.npc and not seat.is_gm:
        raise no_such(Character)
    return sheet


def _choices(patient: OldWestSheet, healers: list[OldWestSheet], params: Nursed) -> list[Choice]:
    """No Care, bed rest, the first healer with bed rest, and then each healer without."""
    choices = [
        Choice("No Care", "With no Care", nursing.daily(patient)),
        Choice("Bed rest", "With bed rest", nursing.daily(patient, in_bed=True)),
    ]
    for healer in healers:
        care = nursing.care_from(healer, patient, supplies=params.supplies)
        is_first, whose = (
            healer is healers[0],
            f"{possessive(healer)}" if care.caregiver else "their own",
        )
        label = f"{possessive(healer)} Care" if care.caregiver else f"{possessive(healer)} own Care"
        for in_bed in (True, False) if is_first else (False,):
            regimen = nursing.daily(patient, care, in_bed=in_bed)
            if is_first and regimen.today.care:
                check = rolling.in_the_circumstances(healer, params.applied_to(care.check))
                today = care if check == care.check else replace(care, check=check)
                regimen = regimen._replace(today=regimen.today._replace(care=today))
            bed = " and bed rest" if in_bed else ""
            choices.append(Choice(label + bed, f"With {whose} Care{bed}", regimen))
    return choices


def _sentence(
    patient: OldWestSheet, choice: Choice, nursed: list[Chances], outlook: Prognosis, soon: int
) -> str:
    left, in_words = outlook.courses[NO_CARE], outlook.in_words
    by_then = "tomorrow" if soon == 1 else f"within {soon} days"
    sentence = (
        f"{choice.phrase} each day, {patient} has {in_words(nursed[soon].recovered)} "
        f"of being well {by_then}"
    )
    without = f"With no Care it is {in_words(left[soon].recovered)}"
    if left[0].bedridden == 1 and left[-1].injured:
        sentence += f", and {in_words(nursed[-1].injured)} of a Critical Injury"
        without += f", and {in_words(left[-1].injured)} of an injury"
    elif left[0].bedridden < 1 and left[-1].bedridden:
        sentence += f", and {in_words(nursed[-1].bedridden)} of being bedridden"
        without += f", and {in_words(left[-1].bedridden)} of being bedridden"
    return f"{sentence}. {without}."


def _charts(labels: list[str], courses: list[list[Chances]], soon: int) -> list[Bars | Lines]:
    well = [course[soon].recovered for course in courses]
    columns = [
        Series(f"Well in {counted(soon, 'day')}", well, tone="good"),
        Series("Bedridden", [course[-1].bedridden for course in courses], tone="bad"),
        Series("Critical Injury", [course[-1].injured for course in courses], tone="bad"),
    ]
    lines = [
        Series(label, [day.recovered for day in course])
        for label, course in zip(labels, courses, strict=True)
    ]
    days = [str(day) for day in range(len(courses[0]))]
    return [
        Bars("Side by side", labels, columns),
        Lines("The chance of being well by each day from now", days, lines[:MOST_LINES]),
    ]


def _assumptions(patient: OldWestSheet, params: Nursed, left_out: int) -> list[str]:
    start = "tomorrow, as today's has been given" if nursing.has_had_care(patient) else "today"
    supplies = "with" if params.supplies else "without"
    assumes = [
        f"Care is given every day from {start}, {supplies} supplies, by someone whose own "
        "state does not change. Dice for the situation count today alone.",
        "Being well is shaking the illness off, or outlasting its course.",
        f"Nothing else harms {patient}, and no Calamity is spent on a complication.",
    ]
    if left_out:
        assumes.append(f"It leaves out {counted(left_out, 'less able caregiver')}.")
    return assumes
