"""Offering what an attack's symbols can buy. The fight goes on without waiting for an answer."""

from dataclasses import asdict, dataclass, replace
from typing import TYPE_CHECKING

from django.db.models import QuerySet

from campaign.characters.models import Prompt
from campaign.characters.offers import OFFER, Option, offer
from campaign.core.play import Play
from campaign.old_west.sheet import OldWestSheet
from rules.dice.result import Result
from rules.old_west.adversaries import MINION
from rules.old_west.fight import spending as rules
from rules.old_west.fight.figures import fighting
from rules.old_west.fight.order import IN_COVER, Fighter
from rules.old_west.weapons import Weapon
from rules.words import counted, listed, possessive

if TYPE_CHECKING:
    from campaign.fights.fight import Fight

BOONS, MISHAP = "fight.boons", "fight.mishap"


@dataclass(frozen=True)
class Purse:
    """What is left to spend. It is kept with the offer, so it gives the target only by number."""

    fight: str
    target: int
    boons: int
    breakthrough: bool
    crit: int
    open: str  # the keys of what makes sense, and has not been bought

    def after(self, bought: str, cost: int) -> "Purse":
        rest = " ".join(key for key in self.open.split() if key != bought)
        return replace(self, boons=self.boons - cost, open=rest)


def offer_after(
    play: Play,
    fight: "Fight",
    attacker: Fighter,
    foe: Fighter,
    weapon: Weapon,
    roll: Result,
    wounded: bool,
) -> None:
    """What the attacker left unspent from their last attack is lost."""
    sheet, target = fight.sheets[attacker.id], fight.sheets[foe.id]
    _offers(fight).filter(character=sheet.id).delete()
    is_up = not target.is_incapacitated
    makes_sense = {
        "injure": wounded and (is_up or target.kind != MINION),
        "disarm": is_up and foe.weapon,
        "flush": is_up and foe.guard == IN_COVER,
        "edge": True,
        "breath": sheet.character.strain,
    }
    purse = Purse(
        fight=str(fight.procedure.id),
        target=fight.fray.fighters.index(foe),
        boons=roll.boons,
        breakthrough=roll.breakthroughs > 0,
        crit=weapon.crit,
        open=" ".join(key for key, does in makes_sense.items() if does),
    )
    offer_boons(play, sheet, purse)
    _offer_mishaps(play, fight, attacker, weapon, roll)


def offer_boons(play: Play, sheet: OldWestSheet, purse: Purse) -> None:
    affordable = rules.for_boons(
        purse.boons, purse.breakthrough, purse.crit, fighting(sheet.tables)
    )
    purchases = [each for each in affordable if each.key in purse.open.split()]
    options = [
        Option(
            BOONS,
            each.priced("Boon", "the Breakthrough"),
            {**asdict(purse), "buys": each.key, "cost": each.cost},
        )
        for each in purchases
    ]
    if options:
        symbols = [counted(purse.boons, "Boon")] if purse.boons > 0 else []
        symbols += ["a Breakthrough" for each in purchases if not each.cost]
        offer(
            play,
            sheet,
            f"{possessive(sheet)} attack has {listed(symbols)} to spend (house).",
            *options,
        )


def _offer_mishaps(
    play: Play, fight: "Fight", attacker: Fighter, weapon: Weapon, roll: Result
) -> None:
    sheet, which = fight.sheets[attacker.id], {"fight": str(fight.procedure.id)}
    barred = {
        "expose": attacker.guard != IN_COVER,
        "foul": not weapon.rounds,
        "drop": weapon.natural,
    }

    def options(*purchases: rules.Purchase) -> list[Option]:
        return [
            Option(MISHAP, each.label, {**which, "buys": each.key, "weapon": weapon.key})
            for each in purchases
            if not barred.get(each.key)
        ]

    if for_banes := options(*rules.for_banes(-roll.boons, fighting(fight.tables))):
        text = f"{possessive(sheet)} attack brought {counted(-roll.boons, 'Bane')} (house)."
        offer(play, sheet, text, *for_banes, to_gm=True)
    if roll.calamities:
        news = {**which, "news": "It goes wrong for {who}"}
        other = Option("tell", "Something else", news, asks="What happens")
        text = f"{possessive(sheet)} attack brought a Calamity (house)."
        offer(play, sheet, text, *options(*rules.FOR_A_CALAMITY), other, to_gm=True)


def keep_only_injuries(fight: "Fight") -> None:
    """The last blow can still be a Critical Injury. Nothing else outlasts the fight."""
    for prompt in _offers(fight):
        lasting = [
            each for each in prompt.data["options"] if each["params"].get("buys") == "injure"
        ]
        if lasting:
            prompt.revise({"data": {"options": lasting}})
        else:
            prompt.delete()


def _offers(fight: "Fight") -> QuerySet[Prompt]:
    ours = {"options": [{"params": {"fight": str(fight.procedure.id)}}]}
    return Prompt.objects.filter(campaign=fight.campaign, kind=OFFER, data__contains=ours)
