"""Range. Fighters stand along one line, with side 0 at its low end."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Protocol, TypeVar, get_args

from rules.old_west.fight.order import Fighter
from rules.old_west.tables import Tables
from rules.rulebook import Named

RangeName = Literal["engaged", "short", "medium", "long", "extreme"]
RANGES: tuple[str, ...] = get_args(RangeName)
FARTHEST = len(RANGES) - 1


@dataclass(frozen=True)
class Range(Named):
    difficulty: str


class Placed(Protocol):
    @property
    def place(self) -> int: ...


Foe = TypeVar("Foe", bound=Placed)


def distance(one: Placed, other: Placed) -> int:
    return abs(one.place - other.place)


def range_at(steps: int, tables: Tables) -> Range:
    return tables.rows("ranges", Range)[RANGES[min(steps, FARTHEST)]]


def nearest(fighter: Placed, foes: Sequence[Foe]) -> Foe:
    return min(foes, key=lambda foe: distance(fighter, foe))


def closing_in(fighter: Placed, foes: Sequence[Placed]) -> int | None:
    """One step toward the nearest foe who is not yet Engaged, if there is one."""
    apart = [foe for foe in foes if distance(fighter, foe)]
    if not apart:
        return None
    return fighter.place + (1 if nearest(fighter, apart).place > fighter.place else -1)


def falling_back(fighter: Fighter, foes: Sequence[Fighter]) -> int | None:
    """One step away from the nearest foe, as far as Extreme range."""
    foe = nearest(fighter, foes)
    if distance(fighter, foe) >= FARTHEST:
        return None
    is_above = fighter.place > foe.place if distance(fighter, foe) else fighter.side == 1
    return fighter.place + (1 if is_above else -1)
