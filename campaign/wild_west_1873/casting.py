"""What the library needs to know of this game's NPCs."""

from collections.abc import Mapping
from random import Random

from campaign.assets import folder
from campaign.characters import arrivals
from campaign.characters.kit import equip
from campaign.characters.sheets import Sheet
from campaign.core.play import Play
from campaign.library.casting import Casting, Scale
from campaign.library.models import Npc
from rules.dice.roller import Roller
from rules.tables import Table, read_tables
from rules.wild_west_1873 import making
from rules.wild_west_1873.names import called, split
from rules.wild_west_1873.tables import HIGHEST_SCORE, HIGHEST_SKILL, Tables

SHIPPED = Tables(read_tables(folder("fixtures") / "wild_west_1873"))


def arrive(play: Play, new: arrivals.Newcomer, npc: Npc) -> Sheet:
    sheet = arrivals.arrive(
        play,
        new,
        characteristics=npc.characteristics,
        skills=npc.skills,
        wound_threshold=npc.wounds or 0,
    )
    equip(sheet, [*npc.weapons, *npc.gear])
    return sheet


def make_up(source: Mapping[str, Table], key: str, kind: str, random: Random) -> Npc:
    tables = Tables(source)
    trade = tables.trades[key]
    scores = making.roll_scores(tables, Roller(random), {})
    things = split(trade.gear)
    weapons = [name for name in things if called(tables.weapons.values(), name)]
    return Npc(
        characteristics=scores,
        skills={
            skill: min(percent + scores["experience"], HIGHEST_SKILL)
            for skill, percent in making.skills_of(trade, tables).items()
        },
        weapons=weapons,
        gear=[name for name in things if name not in weapons],
    )


CASTING = Casting(
    characteristics={
        key: Scale(0, HIGHEST_SCORE, each.usual) for key, each in SHIPPED.characteristics.items()
    },
    highest_rank=HIGHEST_SKILL,
    figures={"wounds": ("Hit points", Scale(1, 100))},
    arrive=arrive,
    make_up=make_up,
)
