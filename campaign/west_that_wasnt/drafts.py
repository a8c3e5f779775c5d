"""What can be written on a sheet, as a request says it and as the rules read it."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from campaign.core.params import Form, Key, Label
from campaign.core.refusals import Refusal
from campaign.core.tables import look_up
from campaign.west_that_wasnt.lookups import Specialty, skill_of_trait
from rules.west_that_wasnt.hero import SCENE, Hero, Perk
from rules.west_that_wasnt.tables import ARCHETYPE_SKILLS, COLUMNS, MOST_RANK, Archetype, Tables
from rules.words import key_of, listed

MOST_ARCHETYPES = 5
MOST_FEATURES = 12
MOST_FREQUENCY = 10
EFFECT_LEVELS = {"partial": 1, "full": 2}


def _sides(value: object) -> object:
    sides = {f"d{each}": each for each in COLUMNS}.get(str(value).lower(), value)
    if sides not in COLUMNS:
        raise ValueError(f"A Trait's die has {listed(COLUMNS, 'or')} sides.")
    return sides


Sides = Annotated[int, BeforeValidator(_sides)]
Level = Annotated[int, Field(ge=0, le=10)]


class OwnArchetype(Form):
    name: Label = ""
    prime: Key = "coordination"
    skills: list[Key] = Field([], max_length=100)


class NewEdge(Form):
    name: Label = ""
    kind: Literal["sharp", "rough"] = "sharp"
    frequency: int = Field(1, ge=1, le=MOST_FREQUENCY)


class NewFlaw(Form):
    name: Label = ""
    effect: Literal["penalty", "hesitation"] = "penalty"
    often: Literal["rarely", "sometimes", "often"] = "sometimes"


class Abilities(Form):
    characteristics: dict[Key, Sides] = Field({}, max_length=20)
    skills: dict[Key, Annotated[int, Field(ge=0, le=MOST_RANK)]] = Field({}, max_length=200)
    specializations: list[Specialty] | None = Field(None, max_length=100)

    def check(self, tables: Tables, own_skills: Mapping[str, object]) -> None:
        for key in self.characteristics:
            skill_of_trait(key, f"characteristics.{key}")
        for key in self.skills:
            look_up({**tables.skills, **own_skills}, key, "a skill", f"skills.{key}")
        for key in self.specializations or ():
            look_up(tables.specializations, key, "a specialization", "specializations")


class Features(Form):
    """A form sends its empty rows too, so whatever has no name or no level is left out."""

    archetypes: list[Key] = Field([], max_length=100)
    own_archetype: OwnArchetype = OwnArchetype()
    perks: dict[Key, Level] = Field({}, max_length=20)
    stubborn: dict[Key, Level] = Field({}, max_length=20)
    scene_perks: dict[Key, Literal["partial", "full"]] = Field({}, max_length=50)
    edges: list[NewEdge] = Field([], max_length=MOST_FEATURES)
    flaws: list[NewFlaw] = Field([], max_length=MOST_FEATURES)

    @property
    def named_edges(self) -> list[NewEdge]:
        return [edge for edge in self.edges if edge.name]

    @property
    def named_flaws(self) -> list[NewFlaw]:
        return [flaw for flaw in self.flaws if flaw.name]

    def chosen_archetypes(self, tables: Tables) -> tuple[Archetype, ...]:
        keys = dict.fromkeys(self.archetypes)
        chosen = [look_up(tables.archetypes, key, "an archetype", "archetypes") for key in keys]
        if self.own_archetype.name or self.own_archetype.skills:
            chosen.append(_own(self.own_archetype, tables))
        if len(chosen) > MOST_ARCHETYPES:
            raise Refusal(f"A hero has at most {MOST_ARCHETYPES} archetypes.", field="archetypes")
        return tuple(chosen)

    def chosen_perks(self, tables: Tables) -> Iterator[Perk]:
        for key, level in self.perks.items():
            look_up(tables.perks, key, "a Perk", f"perks.{key}")
            if key == "stubborn":
                raise Refusal("Say what they are Stubborn against, in “stubborn”.", field="perks")
            if level:
                yield Perk(key, level)
        for key, level in self.stubborn.items():
            look_up(tables.social_attacks, key, "a social attack", f"stubborn.{key}")
            if level:
                yield Perk("stubborn", level, key)
        for key, effect in self.scene_perks.items():
            look_up(tables.scene_attributes, key, "a scene attribute", f"scene_perks.{key}")
            yield Perk(SCENE, EFFECT_LEVELS[effect], key)


class Draft(Abilities, Features):
    def hero(self, tables: Tables) -> Hero:
        archetypes = self.chosen_archetypes(tables)
        self.check(tables, {each.key: each for each in archetypes})
        return Hero(
            self.characteristics,
            {key: rank for key, rank in self.skills.items() if rank},
            tuple(dict.fromkeys(self.specializations or ())),
            archetypes,
            tuple(self.chosen_perks(tables)),
        )


def _own(own: OwnArchetype, tables: Tables) -> Archetype:
    key, at = key_of(own.name), "own_archetype."
    if not key or key in tables.skills or key in tables.archetypes:
        unique = "Your own archetype needs a name that no skill or other archetype has."
        raise Refusal(unique, field=at + "name")
    skill_of_trait(own.prime, at + "prime")
    skills = [look_up(tables.skills, each, "a skill", at + "skills") for each in own.skills]
    if len(set(skills)) != ARCHETYPE_SKILLS:
        count = (
            f"An archetype has {ARCHETYPE_SKILLS} skills, and {own.name} has {len(set(skills))}."
        )
        raise Refusal(count, field=at + "skills")
    names = (each.name if key_of(each.name) == each.key else each.key for each in skills)
    return Archetype(key, own.name, own.prime, ", ".join(dict.fromkeys(names)))
