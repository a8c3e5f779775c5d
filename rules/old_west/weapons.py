"""Weapons, what they are loaded from, and how long that takes."""

from collections.abc import Iterable
from dataclasses import dataclass

from rules.old_west import careers
from rules.old_west.fight.figures import fighting
from rules.old_west.tables import Tables
from rules.rulebook import Named, named

SINGLE_ACTION, CAP_AND_BALL = "single_action_revolver", "cap_and_ball_revolver"
SPARE_CYLINDER = "spare_cylinder"
ARROWS_IN_A_LOAD = 6


@dataclass(frozen=True)
class Weapon(Named):
    skill: str = "brawl"
    damage: int = 0
    crit: int = 5
    range: str = "engaged"
    rounds: int = 0
    reload: int = 0
    spare_reload: int = 0
    ammunition: str = ""
    concealable: int = 0
    natural: bool = False

    @property
    def is_ranged(self) -> bool:
        return self.skill == "ranged"

    @property
    def loaded_from(self) -> list[str]:
        """The names of gear, in the order that it is used up."""
        return [name.strip() for name in self.ammunition.split(",") if name.strip()]


@dataclass(frozen=True)
class Ammunition(Named):
    box: int


def weapon_named(name: str, tables: Tables) -> Weapon | None:
    return named(tables.rows("weapons", Weapon).values(), name)


def fists(tables: Tables) -> Weapon:
    """Anyone can brawl, even if the row is struck out."""
    return tables.rows("weapons", Weapon).get("fists") or Weapon("fists", "Fists", natural=True)


def for_the_year(weapon: Weapon, year: int, tables: Tables) -> Weapon:
    if weapon.key == SINGLE_ACTION and year < careers.figures(tables).single_action_year:
        return tables.rows("weapons", Weapon).get(CAP_AND_BALL, weapon)
    return weapon


def base_damage(weapon: Weapon, might: int) -> int:
    return weapon.damage if weapon.is_ranged else might + weapon.damage


def at_hand(owned: Iterable[Weapon], might: int, tables: Tables) -> list[Weapon]:
    """All to attack with, the hardest hitting first. Teeth and claws take the place of fists."""
    weapons = list(owned)
    if not any(weapon.natural for weapon in weapons):
        weapons.append(fists(tables))
    return sorted(dict.fromkeys(weapons), key=lambda weapon: -base_damage(weapon, might))


def spare_rounds(weapon: Weapon, tables: Tables) -> int:
    """What an adversary carries for it."""
    return (weapon.rounds or ARROWS_IN_A_LOAD) * fighting(tables).spare_loads


def maneuvers_to_reload(weapon: Weapon, *, spare_cylinder: bool) -> int:
    return max((spare_cylinder and weapon.spare_reload) or weapon.reload, 1)
