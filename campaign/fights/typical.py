from collections.abc import Iterator
from uuid import UUID

from campaign.forecasts.cases import Case, Edited, typical
from rules.old_west import SYSTEM
from rules.old_west.adversaries import MINION, Adversary
from rules.old_west.character import ORDINARY, Character
from rules.old_west.checks import Actor
from rules.old_west.fight.attack import Protection
from rules.old_west.fight.combatant import Carried, Combatant
from rules.old_west.fight.ground import RANGES
from rules.old_west.fight.order import Fighter, Fray
from rules.old_west.fight.outlook import MOST_WORK, outlook
from rules.old_west.tables import Tables
from rules.old_west.weapons import (
    Weapon,
    at_hand,
    maneuvers_to_reload,
    spare_rounds,
    weapon_named,
)
from rules.words import key_of

TABLES = ("dice", "difficulties", "ranges", "weapons", "adversaries", "critical_injuries")
# The other figures of fighting are for what plain tactics never do, such as taking cover.
FIGHTING = ("fighting.surprise_bane_dice", "fighting.aim_boon_dice", "fighting.spare_loads")
READS = (*TABLES, *FIGHTING, "figures.threshold_base", "figures.injury_roll_step")
# No row of the table, so that it stays the same while a weapon is edited.
SIX_GUN = Weapon("six_gun", "Six-gun", "ranged", 6, 3, "medium", rounds=6, reload=2)
GUNHAND = Character({"agility": 3}, {"ranged": 2, "melee": 2, "brawl": 2, "readiness": 1})
GUNHANDS = "A gunhand has Agility 3, rank 2 and a six-gun of Damage 6"
PARTY = 3


@typical("a fight", game=SYSTEM, reads=READS)
def a_fight(tables: Tables, edited: Edited) -> Iterator[Case]:
    weapon = tables.rows("weapons", Weapon).get(edited.row_of("weapons", ""))
    adversary = tables.rows("adversaries", Adversary).get(edited.row_of("adversaries", ""))
    if edited.table in ("weapons", "adversaries") and not (weapon or adversary):
        return
    party = [_armed(GUNHAND, [weapon or SIX_GUN], Protection(ORDINARY), tables)] * PARTY
    foes = [_armed(GUNHAND, [SIX_GUN], Protection(ORDINARY), tables, npc=True)] * PARTY
    if adversary:
        foes = [_brought_on(adversary, tables)]
    apart = edited.row_of("ranges", "medium")
    is_ambush = edited == Edited("fighting", "surprise_bane_dice")

    sides = [0] * len(party) + [1] * len(foes)
    fighters = tuple(
        Fighter(UUID(int=n), side, side * RANGES.index(apart), surprised=is_ambush and not side)
        for n, side in enumerate(sides)
    )
    # It is played twice, before and after, in the time of one forecast.
    seen = outlook(Fray(fighters), [*party, *foes], tables, most_work=MOST_WORK // 3)
    who = "A Surprised party" if is_ambush else "A party"
    title = (
        f"{who} of {PARTY} gunhands{f' with a {weapon} each' if weapon else ''} against "
        f"{adversary or 'as many'}, at {apart.title()} range. {GUNHANDS}"
    )
    chances = {
        "The party wins": seen.wins[0],
        "One of the party goes down": seen.losses[0],
        "The first of them is critically injured": seen.injured[fighters[0].id],
        "It is over in three rounds": seen.decided_by(3),
    }
    yield Case(title, chances, trials=seen.fights)


def _brought_on(row: Adversary, tables: Tables) -> Combatant:
    profile, is_minion = row.profile, row.kind == MINION
    character = Character(
        profile.characteristics,
        profile.skills,
        own_wound_threshold=profile.wounds,
        members=row.members if is_minion else 1,
    )
    weapons = [weapon for name in row.equipment if (weapon := weapon_named(name, tables))]
    guard = Protection(profile.resistance, profile.melee_defense, profile.ranged_defense)
    return _armed(character, weapons, guard, tables, npc=True, minion=is_minion)


def _armed(
    character: Character,
    weapons: list[Weapon],
    protection: Protection,
    tables: Tables,
    *,
    npc: bool = False,
    minion: bool = False,
) -> Combatant:
    arms, gear = [], {}
    for weapon in at_hand(weapons, character.characteristic("might"), tables):
        reload = maneuvers_to_reload(weapon, spare_cylinder=False)
        arms.append(Carried(weapon, weapon.rounds, reload, reload))
        for name in weapon.loaded_from[:1]:
            gear[key_of(name)] = spare_rounds(weapon, tables)
    return Combatant(Actor(character), protection, tuple(arms), gear, npc, minion)
