"""Finding what a person named, in the tables or on a sheet."""

import re
from collections.abc import Iterable
from typing import Annotated, TypeVar

from pydantic import AfterValidator, BeforeValidator

from campaign.core.params import Key
from campaign.core.refusals import Refusal
from campaign.core.tables import look_up
from campaign.west_that_wasnt.models import Feature
from rules.west_that_wasnt.tables import TRAIT_SKILLS, Tables
from rules.words import key_of

F = TypeVar("F", bound=Feature)

HIGHEST_TARGET = 50


def _as_text(value: object) -> object:
    text = str(value).strip() if type(value) in (int, float, str) else ""
    if re.fullmatch(r"[-+.\d]+", text) and text not in map(str, range(1, HIGHEST_TARGET + 1)):
        raise ValueError(f"A target is a whole number from 1 to {HIGHEST_TARGET}.")
    return text or value


# A target number, or the name of one.
Difficulty = Annotated[Key, BeforeValidator(_as_text)]
# "Firearms: Rifle" and "rifle" are one specialization.
Specialty = Annotated[Key, AfterValidator(lambda key: key_of(key.rpartition(":")[2]))]


def skill_of_trait(trait: str, field: str) -> str:
    return look_up(TRAIT_SKILLS, trait, "a Trait", field)


def feature_called(rows: Iterable[F], name: str, lack: str, field: str) -> F:
    if found := next((each for each in rows if each.answers_to(name)), None):
        return found
    raise Refusal(f"{lack} called “{name}”.", field=field)


def target_of(difficulty: str | None, tables: Tables) -> int:
    if difficulty and difficulty.isdecimal():
        return int(difficulty)
    return look_up(tables.targets, difficulty or "fair", "a target", "difficulty").number
