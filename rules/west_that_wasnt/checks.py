"""What a check draws, why, and what comes of it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from rules.dice.roller import Roller
from rules.west_that_wasnt.cards import Card, Hand, draw
from rules.west_that_wasnt.hero import SCENE, Hero
from rules.west_that_wasnt.tables import PHYSICAL, WEAPON_SKILLS, SceneAttribute, Skill, Tables
from rules.words import counted, possessive, signed

UNSKILLED_COLUMN, ARCHETYPE_COLUMN = 4, 6

Hands = Literal["main", "off", "both"]
Modifier = tuple[str, int]  # the reason, and what it adds


@dataclass(frozen=True)
class Circumstances:
    specialization: str = ""
    hands: Hands = "main"
    scene: tuple[SceneAttribute, ...] = ()
    sharp_edge: str = ""  # by name; only one ever counts
    flaw: str = ""
    supernatural_fear: bool = False
    wounds: int = 0
    is_down: bool = False
    others: tuple[Modifier, ...] = ()


@dataclass(frozen=True)
class Check:
    skill: Skill
    hand: Hand
    reasons: tuple[str, ...]
    free_bumps: int = 0

    def chance(self, target: int, bumps: int, tables: Tables) -> float:
        """Of succeeding with so many Bumps or more."""
        return self.hand.at_least(target + max(bumps - self.free_bumps, 0) * tables.figures.bump)

    def draw(self, roller: Roller) -> "Drawn":
        return Drawn(self, draw(roller, self.hand.cards, self.hand.column))

    def draw_opposed(self, roller: Roller) -> "Drawn":
        """With real cards, each side reads out only its best."""
        cards = min(self.hand.cards, 1) if roller.typed else self.hand.cards
        return Drawn(self, draw(roller, cards, self.hand.column))


@dataclass(frozen=True)
class Drawn:
    check: Check
    cards: tuple[Card, ...]

    @property
    def total(self) -> int:
        hand = self.check.hand
        return max((card[hand.column] for card in self.cards), default=0) + hand.modifier

    def bumps(self, target: int, tables: Tables) -> int:
        over = self.total - target
        return over // tables.figures.bump + self.check.free_bumps if over >= 0 else 0


def check(hero: Hero, skill: Skill, now: Circumstances, tables: Tables) -> Check:
    if now.is_down:
        result = 0 if skill.trait in PHYSICAL else tables.figures.down_result
        reason = f"Down, so no card is drawn and {skill.trait.title()} gives {result}"
        return Check(skill, Hand(0, hero.die(skill.trait), result), (reason,))

    cards, column, reason = _cards(hero, skill, now.specialization)
    reasons = [reason]
    is_attack = skill.key in WEAPON_SKILLS.values()
    if is_attack and now.hands == "both" and hero.perk("two_weapon_fighting"):
        cards += 1
        reasons.append("One more card: Two Weapon Fighting")
    modifiers = [(why, amount) for why, amount in _modifiers(hero, now, tables) if amount]
    reasons += [f"{signed(amount)}: {why}" for why, amount in modifiers]
    if is_specialist := now.specialization in hero.specializations:
        reasons.append(f"A free Bump on a success: {now.specialization.replace('_', ' ').title()}")
    hand = Hand(cards, column, sum(amount for _, amount in modifiers))
    return Check(skill, hand, tuple(reasons), int(is_specialist))


def _cards(hero: Hero, skill: Skill, specialization: str) -> tuple[int, int, str]:
    if rank := hero.rank(skill.key):
        die = hero.die(skill.trait)
        return (
            rank,
            die,
            f"{counted(rank, 'card')} for {skill}, on {possessive(skill.trait.title())} d{die}",
        )
    if archetype := hero.archetype_for(skill, specialization):
        return 1, ARCHETYPE_COLUMN, f"Unskilled, but on the d{ARCHETYPE_COLUMN}: {archetype}"
    return 1, UNSKILLED_COLUMN, f"Unskilled: 1 card on the d{UNSKILLED_COLUMN}"


def _modifiers(hero: Hero, now: Circumstances, tables: Tables) -> Iterator[Modifier]:
    figures = tables.figures
    if now.sharp_edge:
        yield f"the Sharp Edge {now.sharp_edge}", figures.sharp_edge
    if now.flaw:
        yield f"the Flaw {now.flaw}", -figures.flaw_penalty
    if now.hands != "main":
        by_level = {0: figures.off_hand, 1: figures.half_ambidextrous}
        yield "the off hand", -by_level.get(hero.perk("ambidexterity"), 0)
    if now.supernatural_fear and hero.perk("iron_will"):
        yield "Iron Will", figures.iron_will
    for attribute in now.scene:
        level = hero.perk(SCENE, attribute.key)
        if not level:
            yield attribute.name, -attribute.penalty
        elif level == 1:
            yield f"{attribute}, halved by a Perk", -(attribute.penalty // 2)
    yield counted(now.wounds, "wound"), -now.wounds * figures.wound_penalty
    yield from now.others
