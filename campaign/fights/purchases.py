"""Applying what an attack's symbols bought."""

from dataclasses import fields, replace
from uuid import UUID

from campaign.characters.offers import Bought, effect
from campaign.core import procedures
from campaign.core.models import Procedure
from campaign.core.play import no_such
from campaign.core.refusals import Conflict
from campaign.fights import spending
from campaign.fights.arms import arms_of
from campaign.fights.fight import Fight
from campaign.fights.harm import harm, injure
from campaign.old_west import hurts
from rules.old_west.fight.order import Fighter
from rules.words import possessive


@effect(spending.BOONS)
def spend_boons(bought: Bought) -> None:
    play, fight, buys = bought.play, _fight_of(bought), bought.params["buys"]
    purse = spending.Purse(
        **{each.name: bought.params[each.name] for each in fields(spending.Purse)}
    )
    fray = fight.fray
    attacker, foe = fray.fighter(bought.sheet.id), fray.fighters[purse.target]
    sheet, target = fight.sheets[attacker.id], fight.sheets[foe.id]
    match buys:
        case "injure":
            injure(play, target)
        case "disarm":
            fight.say(play, f"{sheet} knocks the weapon from {possessive(target)} hand.")
            fray = fray.having(replace(foe, weapon="", aiming=False))
        case "flush":
            fight.say(play, f"{sheet} drives {target} out of cover.")
            fray = fray.having(replace(foe, guard=""))
        case "edge":
            fight.say(play, f"{sheet} has the upper hand: a Boon Die on the next attack.")
            fray = fray.having(replace(attacker, boon_dice=1))
        case "breath":
            fight.say(play, f"{sheet} draws a steadier breath.")
            hurts.step(play, sheet, strain=-min(sheet.character.strain, 1))
    if not fight.procedure.finished:
        spending.offer_boons(play, sheet, purse.after(buys, bought.params["cost"]))
        fight.carry_on(play, fray)


@effect(spending.MISHAP)
def suffer(bought: Bought) -> None:
    fight = _fight_of(bought)
    fray = fight.fray
    fight.carry_on(bought.play, fray.having(_after(bought, fight, fray.fighter(bought.sheet.id))))


def _after(bought: Bought, fight: Fight, fighter: Fighter) -> Fighter:
    play, sheet = bought.play, fight.sheets[fighter.id]
    match bought.params["buys"]:
        case "stumble":
            fight.say(play, f"{sheet} is off balance: a Bane Die on the next attack.")
            return replace(fighter, bane_dice=1)
        case "expose":
            fight.say(play, f"{sheet} leans too far, and is out of cover.")
            return replace(fighter, guard="")
        case "drop":
            fight.say(play, f"{sheet} drops the weapon, and must draw again.")
            return replace(fighter, weapon="", aiming=False)
        case "foul":
            fight.say(play, f"{possessive(sheet)} gun fouls. It must be cleared and reloaded.")
            for arm in arms_of(sheet):
                if arm.weapon.key == bought.params["weapon"]:
                    arm.empty()
        case "tire":
            fight.say(play, f"The effort tells on {sheet}.")
            harm(play, sheet, strain=1)
    return fighter


def _fight_of(bought: Bought) -> Fight:
    play = bought.play
    procedure = procedures.visible(play.seat).filter(id=UUID(bought.params["fight"])).first()
    if procedure is None:
        raise no_such(Procedure)
    fight = Fight(procedure, play.seat)
    if len(fight.sheets) < len(fight.now.fighters):
        raise Conflict("Someone from that fight has been struck from the campaign. Leave it.")
    return fight
