"""Sides for a rehearsal, made from the Adversaries table."""

from uuid import UUID

from rules.old_west.adversaries import MINION, Adversary
from rules.old_west.character import Character
from rules.old_west.checks import Actor
from rules.old_west.fight.attack import Protection
from rules.old_west.fight.combatant import Carried, Combatant
from rules.old_west.fight.order import Fighter, Fray
from rules.old_west.weapons import at_hand, weapon_named
from rules.words import key_of
from tests.rules.table import TABLES


def combatant(key, npc=True, **changes):
    row = TABLES.rows("adversaries", Adversary)[key]
    profile = row.profile
    figures = {"own_wound_threshold": profile.wounds, "members": row.members} | changes
    weapons = at_hand((weapon_named(name, TABLES) for name in row.equipment), row.might, TABLES)
    return Combatant(
        Actor(Character(profile.characteristics, profile.skills, **figures)),
        Protection(profile.resistance, profile.melee_defense, profile.ranged_defense),
        tuple(Carried(each, each.rounds, each.reload or 1, each.reload or 1) for each in weapons),
        {key_of(name): 12 for each in weapons for name in each.loaded_from},
        npc,
        row.kind == MINION,
    )


def facing(first, second, steps=1, **manner):
    """Gives the fray and its combatants."""
    sides = [0] * len(first) + [1] * len(second)
    fighters = (Fighter(UUID(int=n), side, side * steps) for n, side in enumerate(sides))
    return Fray(tuple(fighters), **manner), [*first, *second]
