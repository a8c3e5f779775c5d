"""Attacks, reloading, and taking a hit."""

from typing import Annotated
from uuid import UUID

from pydantic import Discriminator, Field, Tag

from campaign.characters.death import why_not_alive
from campaign.core.params import Name, Params
from campaign.core.play import Play
from campaign.core.refusals import Refusal
from campaign.core.registry import Outcome, action
from campaign.wild_west_1873 import counting, hurts, rolling
from campaign.wild_west_1873.checking import Situation
from campaign.wild_west_1873.counting import Counting
from campaign.wild_west_1873.lookups import look_up
from campaign.wild_west_1873.models import Barrel
from campaign.wild_west_1873.sheet import WildWestSheet, find_sheet, own_sheet
from rules.dice.numbered import NumberedDice, parse_numbered
from rules.wild_west_1873 import SYSTEM, character, hits
from rules.wild_west_1873.hits import Hit
from rules.wild_west_1873.names import called
from rules.wild_west_1873.rounds import Deed
from rules.wild_west_1873.tables import Tables, Weapon
from rules.wild_west_1873.weapons import damage_at
from rules.words import key_of

# A number, or dice such as "1D8".
Damage = Annotated[
    Annotated[int, Field(ge=0, le=hurts.MOST), Tag("[number]")] | Annotated[Name, Tag("[dice]")],
    Discriminator(lambda value: "[dice]" if isinstance(value, str) else "[number]"),
]


class Blow(Params):
    character: UUID
    damage: Damage
    location: Name | None = None  # Left out, it is rolled.


@action("hit.take", game=SYSTEM, players=True)
def take_hit(play: Play, params: Blow) -> Outcome:
    sheet = own_sheet(play.seat, params.character)
    play.insist(why_not_alive(sheet))
    tables, damage, location = sheet.tables, _read_damage(params.damage), None
    if params.location:
        location = called(tables.locations.values(), params.location) or look_up(
            tables.locations, key_of(params.location), "a hit location", "location"
        )
    luck = hurts.luck_of(sheet)
    known = Hit(location, damage) if location and isinstance(damage, int) else None
    play.before_rolling(
        "wild_west_1873/hit_odds.html",
        luck=luck if location is None or location.vital else None,
        endings=hits.endings(known, luck, tables) if known else None,
        locations=None if location else tables.locations.values(),
        spread=None if isinstance(damage, int) else damage.spread,
        dice=hurts.dice_of_a_hit(location, damage),
    )
    return hurts.take_hit(play, sheet, location, damage)


def _read_damage(damage: int | str) -> int | NumberedDice:
    if isinstance(damage, int):
        return damage
    try:
        read = int(damage) if damage.isdecimal() else parse_numbered(damage)
    except ValueError:
        raise Refusal(
            "Write damage as a number, or as dice such as 1D12+2.", field="damage"
        ) from None
    if (read if isinstance(read, int) else read.spread.highest) > hurts.MOST:
        raise Refusal(f"Damage can be at most {hurts.MOST}.", field="damage")
    return read


class InHand(Params):
    character: UUID
    weapon: Name

    def held(self, play: Play) -> tuple[WildWestSheet, Weapon]:
        sheet = own_sheet(play.seat, self.character)
        weapon = _weapon_called(self.weapon, sheet.tables)
        play.insist(sheet.why_not_act)
        if weapon not in (arm.weapon for arm in sheet.arms):
            play.insist(f"{sheet} has no {weapon}.", field="weapon")
        return sheet, weapon


def _weapon_called(name: str, tables: Tables) -> Weapon:
    known = tables.weapons.get(key_of(name)) or called(tables.weapons.values(), name)
    return known or look_up(tables.weapons, key_of(name), "a weapon", "weapon")


class Shot(InHand, Situation):
    metres: int = Field(ge=0, le=10_000)
    target: UUID | None = None
    in_the_back: bool = False


@action("weapon.fire", game=SYSTEM, players=True)
def fire(play: Play, params: Shot) -> Outcome:
    sheet, weapon = params.held(play)
    target, tables = _target(play, params), sheet.tables
    others = [target] if target else []
    written = damage_at(weapon, params.metres)
    if written is None:
        raise Refusal(f"{params.metres:,} m is out of range for the {weapon}.", field="metres")
    if weapon.shots and not sheet.arm(weapon).loaded:
        play.insist(f"The {weapon} is empty.", field="weapon")
    if rounds := Counting.of(play, sheet):
        rounds.shoot(play, sheet)
    damage = parse_numbered(written)
    aim = params.applied_to(character.skill_check(sheet.body, key_of(weapon.skill), tables), sheet)
    scruple = character.characteristic_check(sheet.body, "morality", tables, above=True)
    rolling.show_odds(
        play,
        [scruple, aim] if params.in_the_back else [aim],
        dice=hurts.dice_of_a_hit(None, damage) if target else [("Damage", n) for n in damage.sizes],
        chance=aim.chance * (scruple.chance if params.in_the_back else 1),
        of_all="to do it, and hit",
        damage=written,
        spread=damage.spread,
    )

    if params.in_the_back:
        conscience = rolling.throw(play, scruple)
        rolling.tell(play, sheet, conscience, *others)
        if not conscience.passes:
            play.say(f"{sheet} cannot do it from behind.", sheet, *others, aloud=True)
            return {"success": False, "fired": False}
    _spend_a_shot(sheet, weapon)
    rolled = rolling.throw(play, aim)
    whom = f" {target}" if target else ""
    verb = "hits" if rolled.passes else "misses"
    news = f"{sheet} {verb}{whom} with the {weapon}, at {params.metres:,} m."
    play.say(news, sheet, *others, aloud=True, why=f"At that range it does {written}.")
    rolling.tell(play, sheet, rolled, *others)
    result = rolling.as_json(rolled) | {"fired": True, "dice": written}
    if not rolled.passes:
        return result
    if target:
        return result | hurts.take_hit(play, target, None, damage, sheet)
    total, roll = hurts.roll_damage(play, damage)
    play.say(f"It does {total} damage.", sheet, aloud=True, roll=roll)
    return result | {"damage": total}


def _target(play: Play, params: Shot) -> WildWestSheet | None:
    if params.target == params.character:
        raise Refusal("Choose someone else as the target.", field="target")
    target = find_sheet(play.seat, params.target) if params.target else None
    play.insist(why_not_alive(target) if target else None, field="target")
    return target


def _spend_a_shot(sheet: WildWestSheet, weapon: Weapon) -> None:
    if weapon.shots:
        barrel = sheet.barrel(weapon.key) or sheet.add(Barrel(weapon=weapon.key))
        barrel.revise({"fired": min(barrel.fired + 1, weapon.shots)})


@action("weapon.reload", game=SYSTEM, players=True)
def reload(play: Play, params: InHand) -> None:
    """While rounds are counted, it takes the weapon's own number of them."""
    sheet, weapon = params.held(play)
    if not sheet.arm(weapon).needs_loading:
        raise Refusal(f"The {weapon} needs no loading.", field="weapon")
    rounds = Counting.of(play, sheet)
    if rounds and weapon.reload:
        play.insist(rounds.why_busy(sheet))
        rounds.declare(play, sheet, Deed(f"Reload the {weapon}", weapon.reload, reloads=weapon.key))
    else:
        counting.load(play, sheet, weapon.key)
