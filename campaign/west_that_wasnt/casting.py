"""What the library needs to know of this game's NPCs."""

from collections.abc import Mapping
from random import Random

from campaign.characters.arrivals import Newcomer
from campaign.characters.kit import equip
from campaign.characters.sheets import Sheet
from campaign.core.play import Play
from campaign.library.casting import Casting, Scale
from campaign.library.models import Npc
from campaign.library.skills import items_in
from campaign.west_that_wasnt import outfitting
from campaign.west_that_wasnt.drafts import Features
from rules.tables import Table
from rules.west_that_wasnt import typical
from rules.west_that_wasnt.hero import USUAL_DIE, Hero
from rules.west_that_wasnt.tables import COLUMNS, MOST_RANK, TRAITS, Tables
from rules.words import key_of


def arrive(play: Play, new: Newcomer, npc: Npc) -> Sheet:
    """An odd score is read as the die below it."""
    traits = {trait: score - score % 2 for trait, score in npc.characteristics.items()}
    sheet = outfitting.arrive(
        play, new, Hero(traits, npc.skills), Features(), armor=npc.resistance or 0
    )
    equip(sheet, [*npc.weapons, *npc.gear])
    return sheet


def make_up(source: Mapping[str, Table], key: str, kind: str, random: Random) -> Npc:
    tables = Tables(source)
    trade = tables.rows("npc_trades", typical.Trade)[key]
    skills = [each for each in map(key_of, items_in(trade.skills)) if each in tables.skills]
    made = typical.npc_of(trade.best, skills, kind, random)
    return Npc(
        characteristics=dict(made.traits), skills=dict(made.skills), weapons=items_in(trade.weapons)
    )


CASTING = Casting(
    characteristics=dict.fromkeys(TRAITS, Scale(min(COLUMNS), max(COLUMNS), USUAL_DIE)),
    highest_rank=MOST_RANK,
    kinds=typical.NPC_KINDS,
    figures={"resistance": ("Armor", Scale(0, 20))},
    talents_title="Perks",
    arrive=arrive,
    make_up=make_up,
)
