"""The attacks that a fighter could make, and making one."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from campaign.core.moves import Move, Taken
from campaign.core.play import Play
from campaign.core.registry import Outcome
from campaign.fights import spending
from campaign.fights.adversaries import protection_of
from campaign.fights.arms import Arm, arms_of
from campaign.fights.harm import harm
from campaign.old_west import rolling
from campaign.old_west.sheet import OldWestSheet
from rules.old_west.checks import Check
from rules.old_west.fight import attack as rules
from rules.old_west.fight import ground, order
from rules.old_west.fight.order import Fighter

if TYPE_CHECKING:
    from campaign.fights.fight import Fight

DRAWING = "A weapon that is not in hand is drawn as this turn's maneuver."
DAMAGE = "Damage is the weapon's plus net Successes. Less Resistance, it is Wounds (house ruling)."


def attacks(fight: "Fight", fighter: Fighter) -> Iterator[Move]:
    """The likeliest choice first. Out of turn, only one weapon is listed for the GM to allow."""
    arms = sorted(arms_of(fight.sheets[fighter.id]), key=lambda a: a.weapon.key != fighter.weapon)
    foes = sorted(fight.foes_of(fighter), key=lambda foe: ground.distance(fighter, foe))
    for arm in arms if fighter in fight.up_next else arms[:1]:
        for foe in foes:
            yield Attack(fight, fighter, arm, foe).move()


@dataclass(frozen=True)
class Attack:
    fight: "Fight"
    fighter: Fighter
    arm: Arm
    foe: Fighter

    @property
    def target(self) -> OldWestSheet:
        return self.fight.sheets[self.foe.id]

    @property
    def draws(self) -> bool:
        return not self.arm.weapon.natural and self.arm.weapon.key != self.fighter.weapon

    @property
    def check(self) -> Check:
        guard, tables = protection_of(self.target), self.fight.tables
        return rules.attack_check(self.fighter, self.arm.weapon, self.foe, guard, tables)

    @property
    def why_not(self) -> str | None:
        if self.fighter not in self.fight.up_next:
            up_next = self.fight.names(self.fight.up_next, "or")
            return f"Each acts once a round, in a slot of their own side. This is for {up_next}."
        steps = ground.distance(self.fighter, self.foe)
        if objection := rules.why_not_in_range(self.arm.weapon, steps) or self.arm.why_not_fire:
            return objection
        if self.draws and self.fighter.steps < order.STEPS:
            return f"Drawing the {self.arm} takes a maneuver, and this turn has none to spare."
        return None

    def move(self) -> Move:
        sheet, tables, why_not = self.arm.sheet, self.fight.tables, self.why_not
        chance = None
        if not why_not and sheet.is_run_by(self.fight.seat):
            chance = rolling.chance_of(sheet, self.check)
        span = ground.range_at(ground.distance(self.fighter, self.foe), tables)
        who = f"{sheet}: " if self.fight.seat.is_gm else ""
        return Move(
            "attack",
            "Attack",
            self.make,
            sheet.id,
            detail={"weapon": self.arm.weapon.key, "target": str(self.foe.id)},
            variant=f"{who}{self.target}, {span}, with {self.arm}",
            rolls=True,
            chance=chance,
            why_not=why_not,
            hint=DRAWING if self.draws else "",
        )

    def make(self, taken: Taken) -> Outcome:
        play, fight, sheet, weapon = taken.play, self.fight, self.arm.sheet, self.arm.weapon
        rolled = rolling.make_check(play, sheet, rolling.as_chosen(taken, self.check))
        self.arm.fire()
        damage = rules.damage(weapon, sheet.characteristics["might"], rolled.result)
        wounds = rules.wounds_from(damage, protection_of(self.target))
        self._tell(play, rolled, damage, wounds)
        harm(play, self.target, wounds=wounds)

        in_turn = self.fighter in fight.up_next
        fray = order.begin_step(fight.fray, sheet.id) if in_turn else fight.fray
        held = self.fighter.weapon if weapon.natural else weapon.key
        after = replace(fray.fighter(sheet.id), weapon=held, aiming=False, boon_dice=0, bane_dice=0)
        fray = fray.having(after)
        if in_turn:
            fray = order.after_action(fray, sheet.id, maneuvers=int(self.draws))
        spending.offer_after(play, fight, after, self.foe, weapon, rolled.result, wounds > 0)
        fight.carry_on(play, fray)
        return rolled.as_json() | {"damage": damage}

    def _tell(self, play: Play, rolled: rolling.Rolled, damage: int, wounds: int) -> None:
        sheet, weapon = self.arm.sheet, self.arm.weapon
        means = weapon.name.lower() if weapon.natural else f"the {weapon}"
        attempt = f"{'shoots at' if weapon.is_ranged else 'goes for'} {self.target} with {means}"
        if not rolled.result.success:
            outcome = "a miss"
        elif not wounds:
            outcome = "a hit that does no harm"
        else:
            outcome = "a hit" if sheet.npc else f"a hit, for {damage} damage"
        tone = ("bad" if sheet.npc else "good") if wounds else ""
        dice = None if sheet.npc else rolled.drawn()
        self.fight.say(play, f"{sheet} {attempt}: {outcome}.", tone=tone, why=DAMAGE, roll=dice)
        if sheet.npc:
            rolling.show(play, rolled)
