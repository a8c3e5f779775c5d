"""Guns and ammunition between fights."""

from uuid import UUID

from campaign.core.params import Name, Params
from campaign.core.play import Play
from campaign.core.refusals import Refusal
from campaign.core.registry import action
from campaign.fights.arms import Arm, arms_of
from campaign.fights.starting import why_not_in_a_fight
from campaign.old_west.finding import own_sheet
from rules.old_west import SYSTEM
from rules.rulebook import named


class Gun(Params):
    character: UUID
    weapon: Name


@action("weapon.fire", game=SYSTEM, players=True)
def fire(play: Play, params: Gun) -> None:
    """A shot that is no attack, such as a signal."""
    arm = _gun(play, params)
    play.insist(arm.why_not_fire)
    arm.fire()
    play.say(f"{arm.sheet} fires the {arm}, which has {arm.loaded} left in it.", arm.sheet)


@action("weapon.reload", game=SYSTEM, players=True)
def reload(play: Play, params: Gun) -> None:
    arm = _gun(play, params)
    if not arm.has_room:
        raise Refusal(f"The {arm} is fully loaded.")
    play.insist(arm.why_no_ammunition)
    arm.reload(play)


def _gun(play: Play, params: Gun) -> Arm:
    sheet = own_sheet(play.seat, params.character)
    gun = named((arm.weapon for arm in arms_of(sheet) if arm.weapon.rounds), params.weapon)
    if gun is None:
        raise Refusal(f"{sheet} has no gun called {params.weapon}.", field="weapon")
    if why_not_in_a_fight(play.seat, sheet):
        play.insist("In a fight, shooting is an action and reloading takes maneuvers.")
    return Arm(sheet, gun)
