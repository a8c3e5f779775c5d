"""The moves of a conflict that draw no card."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from campaign.core.moves import Move, Taken
from campaign.west_that_wasnt.models import Flaw
from rules.west_that_wasnt.conflict import Fighter
from rules.west_that_wasnt.movement import running_ap, walking_ap
from rules.west_that_wasnt.tables import Cover
from rules.words import counted

if TYPE_CHECKING:
    from campaign.west_that_wasnt.conflict.tracker import Tracker

GAITS = {"walk": walking_ap, "run": running_ap}
MOST_FOR_ANYTHING_ELSE = 6


def on_their_turn(it: "Tracker", fighter: Fighter) -> Iterator[Move]:
    sheet, figures, id = it.sheets[fighter.id], it.tables.figures, fighter.id
    move = sheet.attributes["move"].value
    for gait, price in GAITS.items():
        for paces in range(1, move + fighter.ap + 1):
            if (ap := price(paces, move, figures)) <= fighter.ap:
                go = partial(_go, it, fighter, gait, paces, ap)
                variant = f"{counted(paces, 'pace')} · {ap} AP"
                yield Move(gait, gait.title(), go, id, {"paces": paces}, variant)
    if not fighter.is_aiming and any(weapon.kind == "gun" for weapon in sheet.weapons):
        yield Move(
            "aim",
            f"Aim · {figures.aim_ap} AP",
            partial(_aim, it, fighter),
            id,
            why_not=it.why_short(fighter, figures.aim_ap),
            hint=f"+{figures.aim_bonus} on the next shot. Being shot at tests Bravery.",
        )
    for ap in range(1, min(fighter.ap, MOST_FOR_ANYTHING_ELSE) + 1):
        act = partial(_act, it, fighter, ap)
        yield Move("act", "Something else", act, id, {"ap": ap}, f"{ap} AP", asks="What they do")
    hint = "Ends their round. AP left over bring them in sooner in the next."
    yield Move("hold", "Hold", partial(_hold, it, fighter), id, hint=hint)


def at_any_time(it: "Tracker", fighter: Fighter) -> Iterator[Move]:
    sheet, figures, id = it.sheets[fighter.id], it.tables.figures, fighter.id
    if not fighter.is_dodging:
        yield Move(
            "dodge",
            f"Dodge · {figures.dodge_ap} AP",
            partial(_dodge, it, fighter),
            id,
            variant=str(sheet),
            why_not=it.why_short(fighter, figures.dodge_ap),
            hint="Adds Active Defense to the target of attacks on them for the rest of the round.",
            aside=True,
        )
    for key, cover in it.tables.covers.items():
        if key != fighter.cover:
            take, variant = partial(_take_cover, it, fighter, cover), f"{sheet}: {cover}"
            yield Move("cover", "Cover", take, id, {"cover": key}, variant, aside=True)
    for flaw in sheet.flaws:
        if flaw.effect == Flaw.Effect.HESITATION:
            effects = {"ap": f"loses {figures.hesitation_ap} AP", "silence": "is lost for words"}
            for key, effect in effects.items():
                do = partial(_hesitate, it, fighter, flaw, key, effect)
                detail, variant = {"flaw": flaw.name, "effect": key}, f"{flaw}: {sheet} {effect}"
                yield Move("hesitate", "Hesitate", do, id, detail, variant, aside=True)


def _go(it: "Tracker", fighter: Fighter, gait: str, paces: int, ap: int, taken: Taken) -> None:
    it.spend(fighter.id, ap, cover="none", is_aiming=False)
    it.say(taken.play, f"{it.sheets[fighter.id]} {gait}s {counted(paces, 'pace')}.")


def _aim(it: "Tracker", fighter: Fighter, taken: Taken) -> None:
    it.spend(fighter.id, it.tables.figures.aim_ap, is_aiming=True, shots_faced=0)
    it.say(taken.play, f"{it.sheets[fighter.id]} takes aim.")


def _act(it: "Tracker", fighter: Fighter, ap: int, taken: Taken) -> None:
    it.spend(fighter.id, ap)
    what = f": {taken.text.rstrip('.')}" if taken.text else ""
    it.say(taken.play, f"{it.sheets[fighter.id]} spends {ap} AP{what}.")


def _hold(it: "Tracker", fighter: Fighter, taken: Taken) -> None:
    it.change(fighter.id, is_holding=True)
    it.say(taken.play, f"{it.sheets[fighter.id]} holds.")


def _dodge(it: "Tracker", fighter: Fighter, taken: Taken) -> None:
    it.spend(fighter.id, it.tables.figures.dodge_ap, is_dodging=True, is_aiming=False)
    it.say(taken.play, f"{it.sheets[fighter.id]} ducks and weaves.")


def _take_cover(it: "Tracker", fighter: Fighter, cover: Cover, taken: Taken) -> None:
    it.change(fighter.id, cover=cover.key)
    it.say(taken.play, f"{it.sheets[fighter.id]} has {cover.name.lower()}.")


def _hesitate(
    it: "Tracker", fighter: Fighter, flaw: Flaw, key: str, effect: str, taken: Taken
) -> None:
    flaw.revise({"triggered": True})
    if key == "ap":
        it.spend(fighter.id, min(it.tables.figures.hesitation_ap, fighter.ap))
    else:
        it.change(fighter.id, is_silenced=True)
    it.say(taken.play, f"{flaw} takes hold: {it.sheets[fighter.id]} {effect}.", tone="bad")
