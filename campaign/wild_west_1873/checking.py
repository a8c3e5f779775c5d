"""From what a request says to a check."""

from contextlib import suppress
from typing import Annotated
from uuid import UUID

from pydantic import Discriminator, Field, Tag

from campaign.core.params import Form, Key, Label
from campaign.core.play import Play
from campaign.core.refusals import Refusal
from campaign.wild_west_1873.lookups import SPELLINGS, look_up
from campaign.wild_west_1873.sheet import WildWestSheet
from rules.wild_west_1873 import character
from rules.wild_west_1873.checks import Check
from rules.words import key_of

MOST_BONUS = 300
Bonus = Annotated[int, Field(ge=-MOST_BONUS, le=MOST_BONUS)]
# A bonus or malus, or the name of a step.
Difficulty = Annotated[
    Annotated[Bonus, Tag("[number]")] | Annotated[Label, Tag("[name]")],
    Discriminator(lambda value: "[name]" if isinstance(value, str) else "[number]"),
]
LUCK_IS_RARE = "Luck is rolled against a hit to the vitals, and otherwise only when the GM asks."


class Situation(Form):
    difficulty: Difficulty = 0
    bonus: Bonus = 0  # on top of the difficulty

    def applied_to(self, check: Check, sheet: WildWestSheet) -> Check:
        difficulty, tables = self.difficulty or 0, sheet.tables
        if isinstance(difficulty, str):
            with suppress(ValueError):
                difficulty = min(max(int(difficulty.replace("−", "-")), -MOST_BONUS), MOST_BONUS)
        if isinstance(difficulty, int):
            check = check.plus("Difficulty", difficulty)
        else:
            step = look_up(tables.difficulties, key_of(difficulty), "a difficulty", "difficulty")
            check = check.plus(step.name, step.on(check.sides), is_house=True)
        return check.plus("The situation", self.bonus)


class Side(Form):
    """Either field takes either kind of name, and "above morality" as well."""

    character: UUID
    skill: Key | None = None
    characteristic: Key | None = None
    above: bool = False

    def check(
        self, play: Play, sheet: WildWestSheet, at: str = "", *, asked: bool = False
    ) -> Check:
        field = at + ("characteristic" if self.characteristic else "skill")
        if bool(self.skill) == bool(self.characteristic):
            raise Refusal("A check is of either a skill or a characteristic.", field=field)
        name = self.skill or self.characteristic or ""
        key, tables = name.removeprefix("above_"), sheet.tables
        key, above = SPELLINGS.get(key, key), self.above or key != name
        if key not in tables.characteristics:
            if above:
                raise Refusal("Only a characteristic is rolled above.", field=field)
            is_known = play.seat.is_gm or asked or not sheet.npc
            return _skill_check(sheet, key, field, is_known=is_known)
        if key == character.LUCK and not (play.seat.is_gm or asked):
            raise Refusal(LUCK_IS_RARE, field=field)
        if above and not (tables.characteristics[key].above or asked):
            play.insist(f"{tables.characteristics[key]} is only rolled under.", field=field)
        return character.characteristic_check(sheet.body, key, tables, above=above)


def _skill_check(sheet: WildWestSheet, key: str, field: str, *, is_known: bool) -> Check:
    """Whether an NPC has a skill of their own is not for a player's guess to find out."""
    learned = {skill.key: skill for skill, _ in sheet.skills} if is_known else {}
    skill = learned.get(key) or look_up(sheet.tables.skills, key, "a skill", field)
    mount = sheet.mount.grade if skill.key == character.RIDING and sheet.mount else None
    return character.skill_check(sheet.body, skill.key, sheet.tables, mount)
