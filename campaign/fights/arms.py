"""A character's weapons: which they have, what is in them, and firing and reloading."""

from dataclasses import dataclass

from campaign.characters.models import Gear
from campaign.core.play import Play
from campaign.fights.models import Load
from campaign.old_west.gear import take
from campaign.old_west.sheet import OldWestSheet
from rules.old_west import weapons
from rules.old_west.weapons import Weapon
from rules.words import counted, key_of, listed


def weapons_of(sheet: OldWestSheet) -> list[Weapon]:
    """Those that the character carries. Teeth and claws are not carried."""
    return [weapon for weapon in _named_by_gear(sheet) if not weapon.natural]


def _named_by_gear(sheet: OldWestSheet) -> list[Weapon]:
    found = (weapons.weapon_named(gear.name, sheet.tables) for gear in sheet.gear)
    return list(dict.fromkeys(filter(None, found)))


@dataclass(frozen=True)
class Arm:
    """A weapon in one character's hands."""

    sheet: OldWestSheet
    weapon: Weapon

    def __str__(self) -> str:
        return self.weapon.name

    @property
    def damage(self) -> int:
        return weapons.base_damage(self.weapon, self.sheet.characteristics["might"])

    @property
    def is_house(self) -> bool:
        return self.sheet.tables.is_house("weapons", self.weapon.key, "damage")

    @property
    def load(self) -> Load | None:
        return next((row for row in self.sheet.rows(Load) if row.weapon == self.weapon.key), None)

    @property
    def loaded(self) -> int:
        return max(self.weapon.rounds - (self.load.spent if self.load else 0), 0)

    @property
    def supply(self) -> list[Gear]:
        kinds = dict.fromkeys(key_of(name) for name in self.weapon.loaded_from)
        return [gear for kind in kinds for gear in self.sheet.gear if key_of(gear.name) == kind]

    @property
    def spare(self) -> int:
        return sum(gear.count for gear in self.supply)

    @property
    def reload_takes(self) -> int:
        has_spare = any(key_of(gear.name) == weapons.SPARE_CYLINDER for gear in self.sheet.gear)
        return weapons.maneuvers_to_reload(self.weapon, spare_cylinder=has_spare)

    @property
    def reload_left(self) -> int:
        return max(self.reload_takes - (self.load.maneuvers if self.load else 0), 1)

    @property
    def has_room(self) -> bool:
        return self.loaded < self.weapon.rounds

    @property
    def why_not_fire(self) -> str | None:
        if not self.weapon.rounds:
            return self.why_no_ammunition
        takes = counted(self.reload_left, "maneuver")
        return None if self.loaded else f"The {self} is empty. Reloading takes {takes}."

    @property
    def why_no_ammunition(self) -> str | None:
        if self.weapon.loaded_from and not self.spare:
            needed = listed(self.weapon.loaded_from, "or")
            return f"{self.sheet} has nothing to load the {self} with: it takes {needed}."
        return None

    def fire(self) -> None:
        if self.weapon.rounds:
            self._keep(spent=self.weapon.rounds - max(self.loaded - 1, 0))
        else:
            self._use_up(1)

    def empty(self) -> None:
        self._keep(spent=self.weapon.rounds)

    def work_at_reloading(self, play: Play) -> None:
        """One maneuver of it. The rounds go in with the last."""
        load, left = self.load, self.reload_left - 1
        if load and left:
            load.revise({"maneuvers": load.maneuvers + 1})
            play.say(f"{self.sheet} needs {counted(left, 'more maneuver')} for it.", self.sheet)
        else:
            self.reload(play)

    def reload(self, play: Play) -> None:
        """With no ammunition at all, it is the GM's overrule that fills the gun."""
        room = self.weapon.rounds - self.loaded
        self._keep(spent=room - (self._use_up(room) or room))
        held = f"{self.loaded} of {self.weapon.rounds}, with {self.spare} to spare"
        play.say(f"{self.sheet} has the {self} loaded: {held}.", self.sheet)

    def _keep(self, *, spent: int) -> None:
        load = self.load
        if load and spent:
            load.revise({"spent": spent, "maneuvers": 0})
        elif load:
            self.sheet.remove(load)
        elif spent:
            self.sheet.add(Load(weapon=self.weapon.key, spent=spent))

    def _use_up(self, wanted: int) -> int:
        used = 0
        for gear in self.supply:
            taken = min(gear.count, wanted - used)
            used += taken
            take(self.sheet, gear, taken)
        return used


def arms_of(sheet: OldWestSheet) -> list[Arm]:
    """All that the character can attack with, the hardest hitting first."""
    year, might, tables = sheet.campaign.date.year, sheet.characteristics["might"], sheet.tables
    own = [weapons.for_the_year(each, year, tables) for each in _named_by_gear(sheet)]
    return [Arm(sheet, each) for each in weapons.at_hand(own, might, tables)]
