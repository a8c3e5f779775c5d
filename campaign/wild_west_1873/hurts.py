"""Wounds, and the hits that give them."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from campaign.characters import prompts
from campaign.characters.models import Prompt
from campaign.core.play import Play
from campaign.wild_west_1873 import rolling
from campaign.wild_west_1873.sheet import WildWestSheet
from rules.dice.numbered import NumberedDice
from rules.wild_west_1873 import character, hits
from rules.wild_west_1873.checks import D20, Check
from rules.wild_west_1873.hits import Hit
from rules.wild_west_1873.tables import Location

MOST = 1000
DOWN = "down"


def luck_of(sheet: WildWestSheet) -> Check:
    """Neither difficulty nor injury touches it."""
    return character.bare_check(sheet.body, character.LUCK, sheet.tables)


def state_of(sheet: WildWestSheet) -> str:
    hurt = "down" if sheet.is_down else sheet.injury.name.lower() if sheet.injury else "unhurt"
    return f"{hurt}, with {sheet.character.wounds} of {sheet.hit_points} hit points lost"


@contextmanager
def watching(play: Play, sheet: WildWestSheet) -> Iterator[None]:
    """Around a change of wounds or of hit points, either of which can fell or raise them."""
    was_down = sheet.is_down
    yield
    if sheet.is_down and not (was_down or sheet.character.is_dead):
        play.say(f"{sheet} falls.", sheet, aloud=True, tone="bad")
        prompts.ask(play, sheet, DOWN, f"{sheet} has no hit points left.")
    elif was_down:
        forget_fall(sheet)


def set_wounds(play: Play, sheet: WildWestSheet, wounds: int) -> None:
    if sheet.character.revise({"wounds": min(max(wounds, 0), MOST)}):
        play.say(f"{sheet} is {state_of(sheet)}.", sheet)


def step(play: Play, sheet: WildWestSheet, wounds: int) -> None:
    with watching(play, sheet):
        set_wounds(play, sheet, sheet.character.wounds + wounds)


def forget_fall(sheet: WildWestSheet) -> None:
    if not sheet.is_down:
        Prompt.objects.filter(character=sheet.id, kind=DOWN).delete()


def dice_of_a_hit(location: Location | None, damage: int | NumberedDice) -> list[tuple[str, int]]:
    """In the order that they are rolled."""
    dice = [] if location else [("Location", D20)]
    dice += [] if isinstance(damage, int) else [("Damage", sides) for sides in damage.sizes]
    return dice + ([("Luck", D20)] if location is None or location.vital else [])


def roll_damage(play: Play, dice: NumberedDice) -> tuple[int, dict[str, Any]]:
    """Also gives the dice, for the log."""
    shown = dice.roll(play.roller)
    return max(sum(shown) + dice.bonus, 0), rolling.drawn(shown, dice.bonus)


def take_hit(
    play: Play,
    sheet: WildWestSheet,
    location: Location | None,
    damage: int | NumberedDice,
    *by: WildWestSheet,
) -> dict[str, object]:
    tables = sheet.tables
    location = location or hits.location_at(play.roller.number(D20), tables)
    roll = None
    if isinstance(damage, NumberedDice):
        damage, roll = roll_damage(play, damage)
    hit = Hit(location, damage)
    news = f"{sheet} is hit in the {location.name.lower()} for {damage}."
    play.say(news, sheet, *by, aloud=True, tone="bad", roll=roll, memorable=True)
    if location.vital:
        luck = rolling.throw(play, luck_of(sheet))
        rolling.tell(play, sheet, luck, *by)
        hit = hits.after_luck(hit, luck.degree, tables)
        if luck.passes:
            figures = tables.figures
            play.say(
                f"Luck makes it {hit.damage}, to the {hit.location.name.lower()}.",
                sheet,
                *by,
                aloud=True,
                tone="good",
                why=f"Luck divides the damage by {figures.lucky_divisor}, or by "
                f"{figures.critical_divisor} on a critical success, rounding up.",
            )
    step(play, sheet, hit.damage)
    return {"damage": hit.damage, "location": hit.location.key}
