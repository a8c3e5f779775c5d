"""A fight as a screen draws it."""

from dataclasses import dataclass
from itertools import pairwise
from typing import TYPE_CHECKING

from campaign.fights.adversaries import Members, members_left
from campaign.fights.arms import Arm, arms_of
from campaign.old_west.sheet import OldWestSheet
from rules.old_west.fight import ground, order
from rules.old_west.fight.order import Fighter

if TYPE_CHECKING:
    from campaign.fights.fight import Fight


@dataclass(frozen=True)
class Figure:
    fighter: Fighter
    sheet: OldWestSheet
    is_up: bool
    out: str  # why they take no part
    shows_numbers: bool

    @property
    def members(self) -> Members | None:
        members = members_left(self.sheet)
        return members if members and members.of > 1 else None

    @property
    def arm(self) -> Arm | None:
        return next((a for a in arms_of(self.sheet) if a.weapon.key == self.fighter.weapon), None)


@dataclass(frozen=True)
class Spot:
    """A place where somebody stands, and the range from there to the next."""

    figures: list[Figure]
    onward: ground.Range | None


class Picture:
    def __init__(self, fight: "Fight") -> None:
        self.fight = fight
        down = fight.down
        self.figures = [
            Figure(
                each,
                fight.sheets[each.id],
                is_up=each in fight.up_next,
                out=each.left or ("down" if each.id in down else ""),
                shows_numbers=fight.seat.is_gm or not fight.sheets[each.id].npc,
            )
            for each in fight.fray.fighters
        ]

    @property
    def sides(self) -> list[list[Figure]]:
        return [[each for each in self.figures if each.fighter.side == n] for n in order.SIDES]

    @property
    def spots(self) -> list[Spot]:
        present = [each for side in self.sides for each in side if not each.fighter.left]
        places = sorted({each.fighter.place for each in present})
        gaps = {a: ground.range_at(b - a, self.fight.tables) for a, b in pairwise(places)}
        return [Spot([f for f in present if f.fighter.place == at], gaps.get(at)) for at in places]
