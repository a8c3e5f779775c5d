"""Moving, aiming, taking cover, drawing and reloading."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from campaign.core.moves import Move, Taken
from campaign.core.play import Play
from campaign.fights.adversaries import members_left
from campaign.fights.arms import Arm, arms_of
from campaign.old_west.sheet import OldWestSheet
from rules.old_west.fight import ground, order
from rules.old_west.fight.order import Fighter
from rules.words import counted

if TYPE_CHECKING:
    from campaign.fights.fight import Fight

Change = Callable[[Play, Fighter], Fighter]

ONE_FIGURE = "Among the GM's characters, one figure in a scene has Defense from cover or moving"


def maneuvers(fight: "Fight", fighter: Fighter) -> Iterator[Move]:
    return Maneuvering(fight, fighter).moves()


@dataclass(frozen=True)
class Maneuvering:
    fight: "Fight"
    fighter: Fighter

    @property
    def sheet(self) -> OldWestSheet:
        return self.fight.sheets[self.fighter.id]

    @property
    def is_in_turn(self) -> bool:
        return self.fighter in self.fight.up_next

    def moves(self) -> Iterator[Move]:
        fighter, foes = self.fighter, self.fight.foes_of(self.fighter)
        if fighter.weapon and not fighter.aiming:
            yield self._move("aim", "Aim", self._aim)
        if fighter.guard != order.IN_COVER:
            yield self._move("cover", "Take cover", self._take_cover, why_not=self._why_no_guard())
        if (place := ground.closing_in(fighter, foes)) is not None:
            yield self._move("close_in", "Close in", partial(self._go, place, "closes in"))
        if (place := ground.falling_back(fighter, foes)) is not None:
            yield self._move("fall_back", "Fall back", partial(self._go, place, "falls back"))
        for arm in arms_of(self.sheet):
            if arm.has_room:
                reload = partial(self._reload, arm)
                yield self._move("reload", "Reload", reload, arm, arm.why_no_ammunition)
            if not arm.weapon.natural and arm.weapon.key != fighter.weapon:
                yield self._move("draw_weapon", "Draw", partial(self._draw, arm), arm)

    def _move(
        self,
        name: str,
        label: str,
        change: Change,
        arm: Arm | None = None,
        why_not: str | None = None,
    ) -> Move:
        variant = f"{self.sheet}: {arm}" if arm else str(self.sheet)
        if arm and name == "reload":
            variant += f", {counted(arm.reload_left, 'maneuver')}"
        return Move(
            name,
            label,
            partial(self._spend, change),
            self.fighter.id,
            detail={"weapon": arm.weapon.key} if arm else {},
            variant=variant,
            why_not=why_not,
            aside=not self.is_in_turn,
        )

    def _spend(self, change: Change, taken: Taken) -> None:
        id, fray = self.fighter.id, self.fight.fray
        fray = order.begin_step(fray, id) if self.is_in_turn else replace(fray, lingering=None)
        fray = fray.having(change(taken.play, fray.fighter(id)))
        self.fight.carry_on(taken.play, order.after_maneuver(fray, id) if self.is_in_turn else fray)

    def _why_no_guard(self) -> str | None:
        if not self.sheet.npc:
            return None
        if (members := members_left(self.sheet)) and members.standing > 1:
            return f"{ONE_FIGURE}, and a group is not one figure."
        for other in self.fight.standing:
            if other.guard and other != self.fighter and self.fight.sheets[other.id].npc:
                return f"{ONE_FIGURE}, and that is {self.fight.sheets[other.id]}."
        return None

    def _aim(self, play: Play, fighter: Fighter) -> Fighter:
        self.fight.say(play, f"{self.sheet} takes aim.", why="It helps the next attack (house).")
        return replace(fighter, aiming=True)

    def _take_cover(self, play: Play, fighter: Fighter) -> Fighter:
        why = "Cover gives Ranged Defense until they move."
        self.fight.say(play, f"{self.sheet} takes cover.", why=why)
        return replace(fighter, guard=order.IN_COVER)

    def _go(self, place: int, goes: str, play: Play, fighter: Fighter) -> Fighter:
        guard = "" if self._why_no_guard() else order.ON_THE_MOVE
        fighter = replace(fighter, place=place, guard=guard, aiming=False)
        foe = ground.nearest(fighter, self.fight.foes_of(fighter))
        span = ground.range_at(ground.distance(fighter, foe), self.fight.tables)
        self.fight.say(
            play, f"{self.sheet} {goes}, to {span} range of {self.fight.sheets[foe.id]}."
        )
        return fighter

    def _draw(self, arm: Arm, play: Play, fighter: Fighter) -> Fighter:
        self.fight.say(play, f"{self.sheet} draws the {arm}.")
        return replace(fighter, weapon=arm.weapon.key, aiming=False)

    def _reload(self, arm: Arm, play: Play, fighter: Fighter) -> Fighter:
        why = f"Reloading it takes {counted(arm.reload_takes, 'maneuver')}."
        self.fight.say(play, f"{self.sheet} is reloading the {arm}.", why=why)
        arm.work_at_reloading(play)
        return replace(fighter, aiming=False)
