"""What a side names as its stake, and how it leaves their sheet for the table."""

from collections.abc import Collection, Iterator
from typing import Literal
from uuid import UUID

from pydantic import Field

from campaign.characters.actions.gear import MOST_OF_A_KIND
from campaign.characters.cash import book
from campaign.characters.death import why_not_alive
from campaign.core.params import Cents, Form, Key, Remark
from campaign.core.play import Play
from campaign.core.refusals import Refusal
from campaign.core.tables import look_up
from campaign.old_west.gear import take
from campaign.old_west.sheet import OldWestSheet
from rules.money import dollars
from rules.old_west.stakes.contest import Side, Wager
from rules.words import listed


class Ante(Form):
    character: UUID
    cents: Cents = 0
    skill: Key | None = None
    gear: UUID | None = None
    gear_count: int = Field(1, ge=1, le=MOST_OF_A_KIND)
    gear_cents: Cents = 0  # what all of it is worth
    horse: UUID | None = None
    horse_cents: Cents = 0
    favor: Remark = ""
    name: Literal["notoriety", "backed_down"] | None = None


def put_up(
    play: Play, sheet: OldWestSheet, ante: Ante, *, skill: str, staked: Collection[UUID], at: str
) -> Side:
    """`staked` are the horses on other tables, and `at` is where this side is in the request."""
    if dead := why_not_alive(sheet):
        raise Refusal(dead, field=f"{at}.character")
    skill = look_up(sheet.tables.skills, ante.skill or skill, "a skill", "skill").key
    wagers = (
        *_gear(sheet, ante, at),
        *_horse(sheet, ante, staked, at),
        *([Wager("favor", ante.favor)] if ante.favor else []),
        *_name(play, sheet, ante, at),
    )
    if not (ante.cents or wagers):
        lack = f"{sheet} must stake something: cash, property, a favor or a Name."
        raise Refusal(lack, field=f"{at}.cents")
    if ante.cents:
        book(play, sheet, -ante.cents, "Ante", field=f"{at}.cents")
    return Side(sheet.id, ante.cents, wagers, skill)


def in_words(side: Side) -> str:
    wagers = [f"{w}, worth {dollars(w.worth)}" if w.worth else str(w) for w in side.wagers]
    return listed([dollars(side.cents), *wagers] if side.cents else wagers)


def _gear(sheet: OldWestSheet, ante: Ante, at: str) -> Iterator[Wager]:
    if not ante.gear:
        return
    gear = next((each for each in sheet.gear if each.id == ante.gear), None)
    if gear is None:
        raise Refusal(f"{sheet} has no such gear.", field=f"{at}.gear")
    if ante.gear_count > gear.count:
        raise Refusal(f"{sheet} has only {gear.count:,} × {gear}.", field=f"{at}.gear_count")
    yield Wager("gear", gear.name, _worth(ante.gear_cents, f"{at}.gear_cents"), ante.gear_count)
    take(sheet, gear, ante.gear_count)


def _horse(sheet: OldWestSheet, ante: Ante, staked: Collection[UUID], at: str) -> Iterator[Wager]:
    """A horse stays on its owner's sheet until it is lost, since it must still be kept."""
    if not ante.horse:
        return
    horse = next((stall.row for stall in sheet.stalls if stall.row.id == ante.horse), None)
    if horse is None or horse.owner_id != sheet.id:
        raise Refusal(f"{sheet} owns no such horse.", field=f"{at}.horse")
    if horse.id in staked:
        raise Refusal(f"{horse} is already staked in another contest.", field=f"{at}.horse")
    yield Wager("horse", horse.name, _worth(ante.horse_cents, f"{at}.horse_cents"), horse=horse.id)


def _name(play: Play, sheet: OldWestSheet, ante: Ante, at: str) -> Iterator[Wager]:
    if ante.name == "notoriety":
        if not sheet.name.notoriety:
            play.insist(f"{sheet} has no Notoriety to stake.", field=f"{at}.name")
        yield Wager("notoriety", "1 Notoriety")
    elif ante.name == "backed_down":
        yield Wager("backed_down", "a Backed Down mark")


def _worth(cents: int, field: str) -> int:
    if not cents:
        raise Refusal("Property counts in the Pot at its price. Say what it is worth.", field=field)
    return cents
