"""A hero's sheet: stored rows, and what the rules make of them."""

from dataclasses import dataclass
from typing import cast
from uuid import UUID

from campaign.characters import finding
from campaign.characters.models import Character
from campaign.characters.sheets import Roster, Sheet
from campaign.core.models import Campaign, Seat
from campaign.core.tables import tables_of
from campaign.west_that_wasnt.models import Archetype, Edge, Flaw, HeroRecord, Perk, Posse
from rules.west_that_wasnt import derived
from rules.west_that_wasnt.harm import RESERVES, SPENT, Kind
from rules.west_that_wasnt.hero import SCENE, Hero
from rules.west_that_wasnt.tables import (
    TRAIT_SKILLS,
    TRAITS,
    SceneAttribute,
    Skill,
    Specialization,
    Tables,
    Weapon,
)

# Where each kind of damage is kept: what is lost of its reserve, and its wounds.
KEPT_IN: dict[Kind, tuple[str, str]] = {
    "physical": ("strain", "wounds"),
    "social": ("stress_lost", "social_wounds"),
    "fear": ("backbone_lost", "fear_wounds"),
}


def tables_for(campaign: Campaign) -> Tables:
    return cast(Tables, tables_of(campaign))


def posse_of(campaign: Campaign) -> Posse:
    return Posse.objects.get(campaign=campaign)


def _posse(roster: Roster) -> Posse:
    return posse_of(roster.campaign)


def _tables(roster: Roster) -> Tables:
    return tables_for(roster.campaign)


@dataclass(frozen=True)
class Reserve:
    character: UUID
    kind: Kind
    most: int
    lost: int
    wounds: int

    @property
    def name(self) -> str:
        return RESERVES[self.kind].title()

    @property
    def left(self) -> int:
        return max(self.most - self.lost, 0)

    @property
    def spent(self) -> str:
        """What they are called while it is at 0."""
        return "" if self.left else SPENT[self.kind]

    @property
    def lower(self) -> dict[str, object]:
        return {"character": self.character, RESERVES[self.kind]: -1}

    @property
    def restore(self) -> dict[str, object]:
        return {"character": self.character, RESERVES[self.kind]: 1}


class HeroSheet(Sheet):
    @property
    def tables(self) -> Tables:
        return self.roster.once(_tables)

    @property
    def posse(self) -> Posse:
        return self.roster.once(_posse)

    @property
    def record(self) -> HeroRecord:
        return self.rows(HeroRecord)[0]

    @property
    def archetypes(self) -> list[Archetype]:
        return self.rows(Archetype)

    @property
    def perks(self) -> list[Perk]:
        return self.rows(Perk)

    @property
    def edges(self) -> list[Edge]:
        return self.rows(Edge)

    @property
    def rough_edges(self) -> list[Edge]:
        return [edge for edge in self.edges if not edge.is_sharp]

    @property
    def flaws(self) -> list[Flaw]:
        return self.rows(Flaw)

    @property
    def idle_flaws(self) -> list[Flaw]:
        return [flaw for flaw in self.flaws if not flaw.triggered]

    @property
    def penalty_flaws(self) -> list[Flaw]:
        return [flaw for flaw in self.flaws if flaw.effect == Flaw.Effect.PENALTY]

    @property
    def hero(self) -> Hero:
        """Without whatever still waits for the Judge's word."""
        record = self.record
        return Hero(
            self.character.characteristics,
            self.character.skills,
            tuple(record.specializations),
            tuple(each.as_rule(self.tables) for each in self.archetypes if each.allowed),
            tuple(each.as_rule() for each in self.perks if each.allowed),
            record.fear,
            record.terror,
            record.supernatural,
            record.armor,
        )

    @property
    def skills(self) -> dict[str, Skill]:
        """All that they can be asked to check."""
        return {**self.tables.skills, **self.hero.own_skills}

    @property
    def ranks(self) -> dict[str, int]:
        return dict.fromkeys(TRAIT_SKILLS.values(), 1) | dict(self.character.skills)

    @property
    def traits(self) -> dict[str, int]:
        hero = self.hero
        return {trait: hero.die(trait) for trait in TRAITS}

    @property
    def specializations(self) -> list[Specialization]:
        listed = self.tables.specializations
        return [listed[key] for key in self.record.specializations if key in listed]

    @property
    def specialties(self) -> list[Specialization]:
        """Those that matter to a check: their own, and any that an archetype is limited to."""
        named = {narrowly for each in self.hero.archetypes for _, narrowly in each.covers}
        named.update(self.record.specializations)
        found = (each for key, each in self.tables.specializations.items() if key in named)
        return sorted(found, key=lambda each: each.of)

    @property
    def attributes(self) -> dict[str, derived.Attribute]:
        return derived.attributes(self.hero, self.tables)

    @property
    def reserves(self) -> dict[Kind, Reserve]:
        most = self.attributes
        return {
            kind: Reserve(
                self.id,
                kind,
                most[RESERVES[kind]].value,
                *(getattr(self.keeper_of(kind), field) for field in fields),
            )
            for kind, fields in KEPT_IN.items()
        }

    def keeper_of(self, kind: Kind) -> Character | HeroRecord:
        return self.character if kind == "physical" else self.record

    @property
    def is_down(self) -> bool:
        return not self.reserves["physical"].left

    @property
    def out(self) -> str:
        """Why they can take no part in a conflict, if they cannot."""
        reserves = self.reserves
        spent = reserves["physical"].spent or reserves["fear"].spent
        return "dead" if self.character.is_dead else spent

    @property
    def scene(self) -> tuple[SceneAttribute, ...]:
        listed = self.tables.scene_attributes
        return tuple(listed[key] for key in self.posse.scene if key in listed)

    @property
    def weapons(self) -> list[Weapon]:
        carried = [
            weapon
            for weapon in self.tables.weapons.values()
            if weapon.kind == "unarmed" or any(weapon.is_called(gear.name) for gear in self.gear)
        ]
        return sorted(carried, key=lambda weapon: (weapon.kind != "gun", weapon.kind == "unarmed"))

    @property
    def perks_explained(self) -> list[tuple[Perk, str]]:
        return [(perk, self._effect_of(perk)) for perk in self.perks]

    def _effect_of(self, perk: Perk) -> str:
        if perk.key != SCENE:
            return self.tables.perks[perk.key].text
        does = "Halves" if perk.level == 1 else "Cancels"
        return f"{does} the penalty for {perk.against.replace('_', ' ')}."

    def figures(self) -> dict[str, object]:
        character, record, reserves = self.character, self.record, self.reserves
        return super().figures() | {
            "characteristics": self.traits,
            "skills": self.ranks,
            "specializations": record.specializations,
            "talents": character.talents,
            "derived": {key: each.value for key, each in self.attributes.items()},
            "formulas": {key: each.formula for key, each in self.attributes.items()},
            "strain": character.strain,
            "wounds": character.wounds,
            "reserves": {RESERVES[kind]: each.left for kind, each in reserves.items()},
            "down": self.is_down,
            "archetypes": [
                _fields(each, "id name prime skills allowed") for each in self.archetypes
            ],
            "perks": [_fields(each, "id name key level against allowed") for each in self.perks],
            "edges": [_fields(each, "id name kind frequency uses") for each in self.edges],
            "flaws": [_fields(each, "id name effect often triggered") for each in self.flaws],
            **_fields(record, "xp social_wounds fear_wounds armor fear terror supernatural"),
        }


def _fields(row: object, names: str) -> dict[str, object]:
    return {name: getattr(row, name) for name in names.split()}


def find_sheet(seat: Seat, id: UUID) -> HeroSheet:
    return cast(HeroSheet, finding.find_sheet(seat, id))


def own_sheet(seat: Seat, id: UUID) -> HeroSheet:
    return cast(HeroSheet, finding.own_sheet(seat, id))


def sheets_in(roster: Roster) -> list[HeroSheet]:
    return cast(list[HeroSheet], list(roster.sheets.values()))
