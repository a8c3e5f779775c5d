"""What XP buys."""

from collections.abc import Collection

from rules.old_west.careers import Figures, Profession
from rules.old_west.character import MOST_RANK, Character
from rules.old_west.tables import Skill, Talent
from rules.words import counted

EARNED_TIER = 3
HIGHEST_RANK = MOST_RANK


def talent_cost(talent: Talent, profession: Profession, figures: Figures) -> int:
    """By its tier. Being favored makes Tiers 2 and 3 cheaper, but never Tier 1."""
    cost = (figures.tier_1_xp, figures.tier_2_xp, figures.tier_3_xp)[talent.tier - 1]
    is_cheaper = talent.tier > 1 and talent.key in profession.favored
    return max(cost - figures.favored_discount, 0) if is_cheaper else cost


def rank_cost(skill: Skill, new_rank: int, profession: Profession, figures: Figures) -> int:
    outside = 0 if skill.key in profession.skills else figures.outside_xp
    return figures.rank_xp * new_rank + outside


def why_not_talent(character: Character, talent: Talent, earned: Collection[str]) -> str | None:
    if character.talents.count(talent) >= talent.ranks:
        times = "once" if talent.ranks == 1 else counted(talent.ranks, "time")
        return f"{talent} can be taken only {times}."
    if talent.tier == EARNED_TIER and talent.key not in earned:
        return f"{talent} is of Tier 3, so it must first be earned in play. The GM says when it is."
    return None


def why_not_afford(what: str, cost: int, xp: int) -> str | None:
    return f"That would take {cost} XP for {what}, with only {xp} to spend." if cost > xp else None
