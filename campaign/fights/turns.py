"""Readiness, and what a turn can be besides attacks and maneuvers."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from campaign.core.moves import Move, Taken
from campaign.core.play import Play
from campaign.core.registry import Outcome
from campaign.old_west import rolling
from campaign.old_west.actions.healing import Treatment, treat
from campaign.old_west.sheet import OldWestSheet
from rules.old_west.fight import ground, order
from rules.old_west.fight.attack import readiness_check
from rules.old_west.fight.order import Fighter
from rules.words import possessive

if TYPE_CHECKING:
    from campaign.fights.fight import Fight

# What other parts of the rules let a fighter do as their action.
MORE_ACTIONS: list[Callable[["Fight", Fighter], Iterator[Move]]] = []


def roll_readiness(
    play: Play, sheet: OldWestSheet, fighter: Fighter, situation: rolling.Situation
) -> tuple[Fighter, rolling.Rolled]:
    check = situation.applied_to(readiness_check(fighter, sheet.tables))
    rolled = rolling.roll(play, replace(rolling.prepare(play, sheet, check), ranks_only=True))
    why = "Slots go by net Successes, and then by Boons (house ruling)."
    play.say(
        f"{possessive(sheet)} Readiness: {rolled.result}.", sheet, roll=rolled.drawn(), why=why
    )
    rolling.offer_calamity(play, rolled, "Readiness")
    return replace(fighter, readiness=(rolled.result.successes, rolled.result.boons)), rolled


def other_actions(fight: "Fight", fighter: Fighter) -> Iterator[Move]:
    sheet = fight.sheets[fighter.id]
    if not sheet.npc or "medicine" in sheet.character.skills:
        yield from _treatments(fight, fighter)
    for more in MORE_ACTIONS:
        yield from more(fight, fighter)
    do = partial(_pass, fight, fighter)
    hint = "Also for an action that is rolled from the sheet."
    yield Move("pass", "End the turn", do, fighter.id, variant=str(sheet), hint=hint)


def ways_out(fight: "Fight", fighter: Fighter) -> Iterator[Move]:
    who = str(fight.sheets[fighter.id])
    is_held = any(not ground.distance(fighter, foe) for foe in fight.foes_of(fighter))
    why_not = "Nobody can flee while Engaged with a foe. Fall back first." if is_held else None
    flee, give_up = (partial(_leave, fight, fighter, how) for how in ("fled", "yielded"))
    yield Move("flee", "Flee", flee, fighter.id, variant=who, why_not=why_not)
    yield Move("yield", "Yield", give_up, fighter.id, variant=who)


def _treatments(fight: "Fight", healer: Fighter) -> Iterator[Move]:
    for ally in fight.fray.fighters:
        patient = fight.sheets[ally.id]
        is_there = ally.side == healer.side and not ally.left and not patient.character.is_dead
        if not (is_there and patient.character.wounds) or (patient.npc and not fight.seat.is_gm):
            continue
        why_not = None
        if ground.distance(healer, ally):
            why_not = f"Medicine takes hands on the patient, and {patient} is not beside them."
        elif patient.character.treated_on == fight.campaign.date:
            why_not = f"{possessive(patient)} Wounds have had their Medicine for today."
        yield Move(
            "treat",
            "Medicine",
            partial(_treat, fight, healer, patient),
            healer.id,
            detail={"patient": str(patient.id)},
            variant=f"{fight.sheets[healer.id]} treats {patient}",
            rolls=True,
            why_not=why_not,
        )


def _treat(fight: "Fight", healer: Fighter, patient: OldWestSheet, taken: Taken) -> Outcome:
    situation = rolling.Situation.read(taken.options).model_dump()
    outcome = treat(taken.play, Treatment(character=patient.id, healer=healer.id, **situation))
    patient.character.refresh_from_db()
    fray = order.begin_step(fight.fray, healer.id)
    fight.carry_on(taken.play, order.after_action(fray, healer.id))
    return outcome


def _pass(fight: "Fight", fighter: Fighter, taken: Taken) -> None:
    fight.say(taken.play, f"{fight.sheets[fighter.id]} ends the turn.")
    fight.carry_on(taken.play, order.end_turn(order.begin_step(fight.fray, fighter.id), fighter.id))


def _leave(fight: "Fight", fighter: Fighter, how: str, taken: Taken) -> None:
    fight.say(taken.play, f"{fight.sheets[fighter.id]} {'flees' if how == 'fled' else 'yields'}.")
    fray = order.begin_step(fight.fray, fighter.id).having(replace(fighter, left=how, guard=""))
    fight.carry_on(taken.play, order.end_turn(fray, fighter.id))
