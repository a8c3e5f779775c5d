"""The Judge's own moves in a conflict: the round, anyone's AP, and who is in it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from django.db.models import Q

from campaign.characters.finding import visible
from campaign.characters.models import Character
from campaign.core.moves import Move, Taken
from campaign.west_that_wasnt.sheet import find_sheet
from rules.west_that_wasnt.conflict import Fighter, readied
from rules.words import signed

if TYPE_CHECKING:
    from campaign.west_that_wasnt.conflict.tracker import Tracker

MOST_FIGHTERS = 20


def moves(it: "Tracker") -> Iterator[Move]:
    yield Move("next_round", "Next round", partial(_next_round, it), aside=True)
    for fighter in it.now.in_order():
        sheet, who = it.sheets[fighter.id], {"who": str(fighter.id)}
        for step in (1, 4, -1, -4):
            do, variant = partial(_give, it, fighter, step), f"{sheet}: {signed(step)} AP"
            yield Move("ap", "Adjust AP", do, None, who | {"ap": step}, variant, aside=True)
        if len(it.now.fighters) > 1 and not it.now.scare:
            do = partial(_leave, it, fighter)
            yield Move("leave", "Withdraw", do, None, who, str(sheet), aside=True)
    if len(it.now.fighters) >= MOST_FIGHTERS:
        return
    near = visible(it.seat).filter(Q(npc=False) | Q(in_scene=True), status="active")
    absent = near.exclude(id__in=[fighter.id for fighter in it.now.fighters])
    for character in absent[:MOST_FIGHTERS]:
        do, who = partial(_join, it, character), {"who": str(character.id)}
        yield Move("join", "Bring in", do, None, who, character.name, aside=True)


def _next_round(it: "Tracker", taken: Taken) -> None:
    it.follow(replace(it.now, scare=None))
    it.open_round(taken.play)


def _give(it: "Tracker", fighter: Fighter, step: int, taken: Taken) -> None:
    it.change(fighter.id, ap=max(fighter.ap + step, 0), is_holding=False)
    deed = f"gives {step} AP to" if step > 0 else f"takes {-step} AP from"
    it.say(taken.play, f"The Judge {deed} {it.sheets[fighter.id]}.")


def _leave(it: "Tracker", fighter: Fighter, taken: Taken) -> None:
    it.say(taken.play, f"{it.sheets[fighter.id]} is out of the conflict.")
    rest = tuple(each for each in it.now.fighters if each != fighter)
    balked = tuple(each for each in it.now.balked if each[1] != fighter.id)
    it.follow(replace(it.now, fighters=rest, balked=balked))
    del it.sheets[fighter.id]
    it.procedure.revise({"subjects": [each.id for each in rest]})


def _join(it: "Tracker", character: Character, taken: Taken) -> None:
    sheet = find_sheet(it.seat, character.id)
    if it.running(it.seat, sheet.id):
        taken.play.insist(f"{sheet} is already in another conflict.", field="choice")
    it.bring_in(sheet)
    fighter = readied(Fighter(sheet.id), sheet.hero, it.tables)
    it.follow(replace(it.now, fighters=(*it.now.fighters, fighter)))
    it.say(taken.play, f"{sheet} joins in.")
