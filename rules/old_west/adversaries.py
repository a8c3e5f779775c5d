"""Minions, Elites and Nemeses."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from rules.old_west.character import MOST_RANK
from rules.old_west.fight.figures import Fighting
from rules.old_west.tables import CHARACTERISTICS
from rules.rulebook import Named
from rules.words import key_of

MINION, ELITE, NEMESIS = "minion", "elite", "nemesis"
MOST_MEMBERS = 20


@dataclass(frozen=True)
class Profile:
    """All that an NPC is made from."""

    kind: str
    characteristics: Mapping[str, int]
    skills: Mapping[str, int]
    wounds: int  # of one member
    strain: int
    resistance: int
    melee_defense: int = 0
    ranged_defense: int = 0


@dataclass(frozen=True)
class Adversary(Named):
    kind: str
    members: int
    might: int
    agility: int
    intellect: int
    cunning: int
    willpower: int
    presence: int
    wounds: int
    strain: int
    resistance: int
    melee_defense: int
    ranged_defense: int
    skills: str
    gear: str
    text: str

    @property
    def equipment(self) -> list[str]:
        return [name.strip() for name in self.gear.split(",") if name.strip()]

    @property
    def profile(self) -> Profile:
        return Profile(
            self.kind,
            {name: getattr(self, name) for name in CHARACTERISTICS},
            read_skills(self.skills),
            self.wounds,
            self.strain if self.kind == NEMESIS else 0,
            self.resistance,
            self.melee_defense,
            self.ranged_defense,
        )


def read_skills(text: str) -> dict[str, int]:
    """From "ranged 2, riding". A skill with no number has one rank."""
    found = re.findall(r"([^,0-9]+)([0-9]*)", text)
    ranks = {key_of(name): min(int(rank or 1), MOST_RANK) for name, rank in found}
    return {skill: rank for skill, rank in ranks.items() if skill and rank}


def minion_from(elite: Profile, figures: Fighting) -> Profile:
    """It keeps the Elite's characteristics and Resistance, and some rank in every skill."""
    skills = {key: max(rank - figures.minion_ranks_lost, 1) for key, rank in elite.skills.items()}
    wounds = max(figures.minion_wounds, 1)
    return Profile(
        MINION, elite.characteristics, skills, wounds, strain=0, resistance=elite.resistance
    )


def group_size(usual: int, player_characters: int, figures: Fighting) -> int:
    """One more or fewer for each player character above or below the usual party."""
    return min(max(usual + player_characters - figures.usual_party, 1), MOST_MEMBERS)


def has_strain(kind: str) -> bool:
    return kind not in (MINION, ELITE)


def why_not_peril(kind: str) -> str | None:
    if kind in (MINION, ELITE):
        return "Of adversaries, only a Nemesis spends Peril Points: no Minion or Elite does."
    return None
