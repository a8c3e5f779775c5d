"""From what a player has chosen to a whole draft. The Role supplies whatever was left out."""

from collections.abc import Iterable, Mapping
from typing import Annotated

from pydantic import Field

from campaign.characters.arrivals import MOST_TALENTS
from campaign.core.params import Form, Key, Label
from campaign.core.refusals import Refusal
from campaign.core.tables import look_up
from campaign.old_west.lookups import characteristic_named
from rules.old_west import careers, making
from rules.old_west.careers import Profession, ReadyMade, Role, Standing
from rules.old_west.experience import HIGHEST_RANK
from rules.old_west.making import Draft
from rules.old_west.tables import Tables, Talent
from rules.words import key_of

Score = Annotated[int, Field(ge=1, le=5)]
Rank = Annotated[int, Field(ge=0, le=HIGHEST_RANK)]


class Choices(Form):
    role: Key
    trade: Label = ""  # one that is not listed, to which `role` is the nearest
    profession_skills: list[Key] | None = Field(None, max_length=200)
    favored: list[Key] | None = Field(None, max_length=200)
    standing: Key | None = None
    characteristics: dict[Key, Score] = Field({}, max_length=20)
    skills: dict[Key, Rank] | None = Field(None, max_length=200)
    talents: list[Key] | None = Field(None, max_length=MOST_TALENTS)
    stake_in_goods: bool = False
    horse_name: Label = ""


def draft_of(choices: Choices, tables: Tables) -> Draft:
    """Refuses a name that no table has. Whether the points allow the draft is for the rules."""
    figures = careers.figures(tables)
    role = look_up(careers.roles(tables), choices.role, "a Role", "role")
    standing = _standing(choices, role, tables)
    profession = _profession(choices, role, tables)
    for key in choices.characteristics:
        characteristic_named(key, "characteristics")
    scores = making.suggested_characteristics(role, figures) | choices.characteristics
    skills = making.suggested_skills(profession, figures)
    if choices.skills is not None:
        known = _skills(choices.skills, tables, "skills")
        skills = {key: choices.skills[key] for key in known if choices.skills[key]}
    talents = making.suggested_talents(profession, standing, tables, figures)
    if choices.talents is not None:
        talents = _talents(choices.talents, tables, "talents")
    return Draft(role, standing, profession, scores, skills, talents, choices.trade)


def choices_of(ready_made: ReadyMade, tables: Tables) -> Choices:
    """Without any skill, talent or Standing that the campaign has struck."""
    ranks = {key_of(name): rank for name, rank in careers.counts_in(ready_made.skills).items()}
    standing = key_of(ready_made.standing)
    return Choices.model_construct(
        role=key_of(ready_made.role),
        standing=standing if standing in careers.standings(tables) else None,
        characteristics=ready_made.characteristics,
        skills={key: min(ranks[key], HIGHEST_RANK) for key in ranks if key in tables.skills},
        talents=list(careers.keys_in(ready_made.talents, tables.talents)),
        horse_name=ready_made.horse_name[:80],
    )


def _standing(choices: Choices, role: Role, tables: Tables) -> Standing:
    standings = careers.standings(tables)
    if not standings:
        raise Refusal("This campaign's table of Standings is empty.", field="standing")
    if choices.standing:
        return look_up(standings, choices.standing, "a Standing", "standing")
    return standings.get(key_of(role.standing)) or next(iter(standings.values()))


def _profession(choices: Choices, role: Role, tables: Tables) -> Profession:
    usual, own = role.profession(tables), choices.given("profession_skills", "favored")
    if own and not choices.trade:
        message = "Name the trade. A listed Role keeps its profession skills and favored talents."
        raise Refusal(message, field="trade")
    skills = _skills(own.get("profession_skills", usual.skills), tables, "profession_skills")
    favored = _talents(dict.fromkeys(own.get("favored", usual.favored)), tables, "favored")
    return Profession(tuple(skills), tuple(talent.key for talent in favored))


def _skills(keys: Iterable[str], tables: Tables, field: str) -> Mapping[str, object]:
    return {key: look_up(tables.skills, key, "a skill", field) for key in keys}


def _talents(keys: Iterable[str], tables: Tables, field: str) -> tuple[Talent, ...]:
    return tuple(look_up(tables.talents, key, "a talent", field) for key in keys)
