"""A sheet of Wild West 1873. Nothing derived is stored."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import cast
from uuid import UUID

from campaign.characters import finding
from campaign.characters.death import why_not_alive
from campaign.characters.sheets import Sheet
from campaign.core.models import Campaign, Seat
from campaign.core.tables import tables_of
from campaign.wild_west_1873.models import Barrel, Confinement, Steed, Upbringing
from rules.wild_west_1873 import character as rules
from rules.wild_west_1873 import horses, weapons
from rules.wild_west_1873.tables import (
    Characteristic,
    Court,
    HorseClass,
    Injury,
    Skill,
    Tables,
    Weapon,
)


def tables_for(campaign: Campaign) -> Tables:
    return cast(Tables, tables_of(campaign))


@dataclass(frozen=True)
class Arm:
    weapon: Weapon
    loaded: int
    percent: int

    @property
    def needs_loading(self) -> bool:
        return self.loaded < self.weapon.shots


@dataclass(frozen=True)
class Stall:
    horse: Steed
    grade: HorseClass
    next_training: date | None


class WildWestSheet(Sheet):
    @cached_property
    def tables(self) -> Tables:
        return tables_for(self.campaign)

    @property
    def body(self) -> rules.Character:
        row = self.character
        return rules.Character(row.characteristics, row.skills, row.wounds, row.wound_threshold)

    def score(self, key: str) -> int:
        return rules.score(self.body, key, self.tables)

    def percent(self, key: str) -> int:
        return rules.percent(self.body, key, self.tables)

    @property
    def characteristics(self) -> list[tuple[Characteristic, int]]:
        return [(each, self.score(key)) for key, each in self.tables.characteristics.items()]

    @property
    def skills(self) -> list[tuple[Skill, int]]:
        keys = sorted({*self.tables.skills, *self.character.skills})
        return [(self.tables.skill(key), self.percent(key)) for key in keys]

    @property
    def best_skills(self) -> list[tuple[Skill, int]]:
        learned = (each for each in self.skills if each[1] > each[0].base)
        return sorted(learned, key=lambda each: -each[1])

    @property
    def hit_points(self) -> int:
        return rules.hit_points(self.body, self.tables)

    @property
    def luck(self) -> int:
        return self.score(rules.LUCK)

    @property
    def injury(self) -> Injury | None:
        return rules.injury(self.body, self.tables)

    @property
    def is_down(self) -> bool:
        return rules.is_down(self.body, self.tables)

    @property
    def why_not_act(self) -> str | None:
        return why_not_alive(self) or (f"{self} is down." if self.is_down else None)

    @property
    def upbringing(self) -> Upbringing | None:
        return next(iter(self.rows(Upbringing)), None)

    @property
    def points(self) -> int:
        return self.upbringing.points if self.upbringing else 0

    @property
    def arms(self) -> list[Arm]:
        carried = weapons.carried((each.name for each in self.gear), self.tables)
        return [self.arm(weapon) for weapon in carried]

    def arm(self, weapon: Weapon) -> Arm:
        fired = barrel.fired if (barrel := self.barrel(weapon.key)) else 0
        skill = self.tables.skill(weapon.skill)
        return Arm(weapon, max(weapon.shots - fired, 0), self.percent(skill.key))

    def barrel(self, weapon: str) -> Barrel | None:
        return next((each for each in self.rows(Barrel) if each.weapon == weapon), None)

    @property
    def stalls(self) -> list[Stall]:
        return [self.stall(horse) for horse in self.rows(Steed)]

    def stall(self, horse: Steed) -> Stall:
        again = horse.tried_on and horses.next_training(horse.tried_on, self.tables.figures)
        return Stall(horse, self.tables.horse_classes[horse.grade], again)

    @property
    def mount(self) -> Stall | None:
        """They ride the best that they have."""
        return max(self.stalls, key=lambda stall: stall.grade.key, default=None)

    @property
    def confinement(self) -> Confinement | None:
        return next(iter(self.rows(Confinement)), None)

    @property
    def held_by(self) -> Court | None:
        return self.tables.courts[self.confinement.court] if self.confinement else None

    def face(self) -> dict[str, object]:
        held, shown = self.confinement, ("court", "awaits", "sentence", "due")
        return super().face() | {"custody": held and {each: getattr(held, each) for each in shown}}

    def figures(self) -> dict[str, object]:
        hurt = self.injury
        return super().figures() | {
            "characteristics": {each.key: score for each, score in self.characteristics},
            "skills": {skill.key: percent for skill, percent in self.skills},
            "skill_points": self.points,
            "talents": self.character.talents,
            "wounds": self.character.wounds,
            "hit_points": self.hit_points,
            "injury": hurt and {"name": hurt.name, "d20": hurt.d20, "d100": hurt.d100},
            "incapacitated": self.is_down,
            "weapons": [
                {"name": arm.weapon.name, "loaded": arm.loaded, "ranges": arm.weapon.ranges}
                for arm in self.arms
            ],
            "horses": [
                {
                    "id": stall.horse.id,
                    "name": stall.horse.name,
                    "class": stall.grade.name,
                    "trained": stall.horse.trained,
                    "next_training": stall.next_training,
                }
                for stall in self.stalls
            ],
        }


def find_sheet(seat: Seat, id: UUID) -> WildWestSheet:
    return cast(WildWestSheet, finding.find_sheet(seat, id))


def own_sheet(seat: Seat, id: UUID) -> WildWestSheet:
    return cast(WildWestSheet, finding.own_sheet(seat, id))
