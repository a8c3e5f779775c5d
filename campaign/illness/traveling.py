"""What a journey risks for the ill, beside staying put."""

from typing import cast

from campaign.core.refusals import Refusal
from campaign.forecasts.answers import Bars, Forecast, Series
from campaign.illness import nursing
from campaign.old_west.sheet import OldWestSheet
from campaign.travel.hooks import HOOKS, Crossroads
from rules.old_west import SYSTEM
from rules.old_west.prognosis import Chances, Regimen
from rules.words import listed, possessive
from rules.world.upkeep import SETTLED

MOST_PATIENTS = 3


def risks(crossroads: Crossroads) -> list[Forecast]:
    riders = cast(list[OldWestSheet], crossroads.riders)
    ill = sorted((each for each in riders if each.illnesses), key=_danger, reverse=True)
    if not ill:
        return []
    healer = next(iter(nursing.healers(riders)), None)
    shown, rest = ill[:MOST_PATIENTS], ill[MOST_PATIENTS:]
    found = []
    for patient in shown:
        try:
            found.append(_risk(crossroads, patient, healer, len(shown)))
        except Refusal as refusal:
            found.append(Forecast(f"There is no forecast for {patient}. {refusal}"))
    more = f"The forecast for {listed(rest)} is on the sheet." if rest else ""
    return [*found, Forecast(more, assumes=_assumptions(crossroads, healer))]


def _danger(patient: OldWestSheet) -> tuple[int, int]:
    """The Strain that a bad day costs, and then how much has been taken."""
    return sum(case.rule.severity.strain for case in patient.cases), patient.illness_strain


def _risk(
    crossroads: Crossroads, patient: OldWestSheet, healer: OldWestSheet | None, sharing: int
) -> Forecast:
    chosen, is_settled = crossroads.chosen, crossroads.staying.grounds[0] in SETTLED
    on_the_way = nursing.care_from(healer, patient, supplies=False) if healer else None
    at_rest = nursing.care_from(healer, patient, supplies=is_settled) if healer else None
    regimens = [
        Regimen(),
        nursing.daily(patient, on_the_way),
        nursing.daily(patient, at_rest, in_bed=True),
    ]
    longest = max(trip.days for trip in crossroads.trips)
    outlook = nursing.outlook(patient, regimens, most_days=longest, sharing=sharing)
    going, nursed, staying = outlook.courses
    rows = [(trip.label, _after(going, trip.days)) for trip in crossroads.trips]
    if healer:
        rows.append((f"{chosen.label}, with Care", _after(nursed, chosen.days)))
    rows.append((crossroads.staying.label, _after(staying, chosen.days)))

    go, stay = _after(going, chosen.days), _after(staying, chosen.days)
    columns = [
        Series("Well", [each.recovered for _, each in rows], tone="good"),
        Series("Bedridden", [each.bedridden for _, each in rows], tone="bad"),
        Series("Critical Injury", [each.injured for _, each in rows], tone="bad"),
    ]
    if go.bedridden and going[0].bedridden < 1:
        fate, ours, theirs = "being bedridden before", go.bedridden, stay.bedridden
    elif go.injured:
        fate, ours, theirs = "a Critical Injury before", go.injured, stay.injured
    else:
        fate, ours, theirs = "being well on reaching", go.recovered, stay.recovered
    return Forecast(
        f"If you {chosen.verb}, {patient} has {outlook.in_words(ours)} of {fate} "
        f"{crossroads.destination}; if you stay put, {outlook.in_words(theirs)}.",
        [Bars(f"{patient}, by the journey's end", [label for label, _ in rows], columns)],
        chances={
            f"{patient} recovered": go.recovered,
            f"{patient} bedridden": go.bedridden,
            f"{patient} critical injury": go.injured,
        },
        trials=outlook.trials,
    )


def _after(course: list[Chances], days: int) -> Chances:
    return course[min(days, len(course) - 1)]


def _assumptions(crossroads: Crossroads, healer: OldWestSheet | None) -> list[str]:
    going = "On the way the ill get no bed rest and no Care, as when the days pass at once."
    going += " Whoever is bedridden on any day counts, even if they are well by the end."
    if healer is None:
        return [going, "Staying put, they keep to bed. Nobody is fit to give Care."]
    supplies = "with" if crossroads.staying.grounds[0] in SETTLED else "without"
    return [
        f"{going} “With Care” is going day by day, with {possessive(healer)} Care and no supplies.",
        f"Staying put, they keep to bed with {possessive(healer)} Care each day, "
        f"{supplies} supplies.",
    ]


HOOKS[SYSTEM].risks = risks
