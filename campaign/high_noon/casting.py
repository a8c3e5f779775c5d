"""What the library needs to know of High Noon's NPCs."""

from collections.abc import Mapping
from random import Random

from campaign.characters.arrivals import Newcomer
from campaign.characters.kit import equip
from campaign.characters.sheets import Sheet
from campaign.core.play import Play
from campaign.high_noon.builds import bring_in
from campaign.library.casting import Casting, Scale
from campaign.library.models import Npc
from campaign.library.skills import items_in
from rules.high_noon import townsfolk
from rules.high_noon.building import MOST_OF_A_TRAIT, Build
from rules.high_noon.tables import ATTRIBUTES, ORDINARY, TOP_OF_TRACK, Tables
from rules.tables import Table


def arrive(play: Play, new: Newcomer, npc: Npc) -> Sheet:
    traits = {"health": npc.wounds} if npc.wounds else {}
    sheet = bring_in(play, new, Build(npc.characteristics, npc.skills, traits))
    equip(sheet, [*npc.weapons, *npc.gear])
    return sheet


def make_up(source: Mapping[str, Table], key: str, kind: str, random: Random) -> Npc:
    tables = Tables.build(source)
    trade = tables.rows("npc_trades", townsfolk.Trade)[key]
    build = townsfolk.make_up(trade, tables.rows("npc_kinds", townsfolk.Kind)[kind], tables, random)
    return Npc(
        characteristics=build.attributes,
        skills=build.skills,
        wounds=build.traits["health"],
        gear=items_in(trade.gear),
    )


CASTING = Casting(
    characteristics=dict.fromkeys(ATTRIBUTES, Scale(1, TOP_OF_TRACK, ORDINARY)),
    highest_rank=TOP_OF_TRACK,
    kinds=("extra", "veteran", "boss"),
    figures={"wounds": ("Health", Scale(1, MOST_OF_A_TRAIT))},
    arrive=arrive,
    make_up=make_up,
)
