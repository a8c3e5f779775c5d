"""Making a character: what a Role suggests, and what the points allow."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from rules.old_west.careers import Figures, Profession, Role, Standing
from rules.old_west.character import MOST_RANK, ORDINARY, Character
from rules.old_west.experience import EARNED_TIER, talent_cost, why_not_afford, why_not_talent
from rules.old_west.tables import Tables, Talent
from rules.words import counted, listed


@dataclass(frozen=True)
class Draft:
    """A character who is not yet in play. Of a trade that is not listed, `role` is the nearest."""

    role: Role
    standing: Standing
    profession: Profession
    characteristics: Mapping[str, int]
    skills: Mapping[str, int]
    talents: tuple[Talent, ...]
    trade: str = ""

    @property
    def title(self) -> str:
        return self.trade or self.role.name

    @property
    def character(self) -> Character:
        return Character(self.characteristics, self.skills, self.talents)


@dataclass(frozen=True)
class Objection:
    about: str  # the part of the draft that breaks a rule
    text: str


def suggested_characteristics(role: Role, figures: Figures) -> dict[str, int]:
    """The Role's own, cut down if the campaign allows less."""
    most = max(figures.most_characteristic, 1)
    scores = {name: min(score, most) for name, score in role.characteristics.items()}
    while characteristic_points_left(scores, figures) < 0:
        scores[max(scores, key=scores.__getitem__)] -= 1
    return scores


def suggested_skills(profession: Profession, figures: Figures) -> dict[str, int]:
    """A rank in each profession skill, and then round again while the points last."""
    bought = (profession.skills * min(figures.most_rank, MOST_RANK))[: figures.skill_points]
    return {key: bought.count(key) for key in bought}


def suggested_talents(
    profession: Profession, standing: Standing, tables: Tables, figures: Figures
) -> tuple[Talent, ...]:
    chosen, xp = [], standing.xp
    for talent in (tables.talents[key] for key in profession.favored):
        cost = talent_cost(talent, profession, figures)
        if talent.tier < EARNED_TIER and cost <= xp:
            chosen.append(talent)
            xp -= cost
    return tuple(chosen)


def characteristic_points_left(scores: Mapping[str, int], figures: Figures) -> int:
    """Lowering one below the ordinary gives a point back."""
    return figures.characteristic_points - sum(score - ORDINARY for score in scores.values())


def skill_points_left(draft: Draft, figures: Figures) -> int:
    return figures.skill_points - sum(
        rank * (1 if key in draft.profession.skills else figures.outside_points)
        for key, rank in draft.skills.items()
    )


def xp_left(draft: Draft, figures: Figures) -> int:
    return draft.standing.xp - sum(talent_cost(t, draft.profession, figures) for t in draft.talents)


def objections(draft: Draft, tables: Tables, figures: Figures) -> list[Objection]:
    """In the order in which a character is made."""
    parts = {
        "trade": _against_trade(draft, tables, figures),
        "characteristics": _against_characteristics(draft, figures),
        "skills": _against_skills(draft, tables, figures),
        "talents": _against_talents(draft, figures),
    }
    return [Objection(about, text) for about, texts in parts.items() for text in texts]


def _against_trade(draft: Draft, tables: Tables, figures: Figures) -> Iterator[str]:
    if not draft.trade:
        return
    skills, favored = draft.profession.skills, draft.profession.favored
    if len(skills) != figures.profession_skills:
        needed = counted(figures.profession_skills, "profession skill")
        yield f"A trade has {needed}, and this one has {len(skills)}."
    if len(favored) != figures.favored_talents:
        needed = counted(figures.favored_talents, "favored talent")
        yield f"A trade has {needed}, and this one has {len(favored)}."
    lowest = sum(tables.talents[key].tier == 1 for key in favored)
    if lowest != figures.favored_of_tier_1:
        needed = counted(figures.favored_of_tier_1, "talent")
        yield f"A trade favors {needed} of Tier 1, and this one favors {lowest}."


def _against_characteristics(draft: Draft, figures: Figures) -> Iterator[str]:
    most = figures.most_characteristic
    if high := [name.capitalize() for name, n in draft.characteristics.items() if n > most]:
        yield f"No characteristic starts above {most}. Lower {listed(high)}."
    if (left := characteristic_points_left(draft.characteristics, figures)) < 0:
        yield f"The characteristics take {counted(-left, 'point')} too many."


def _against_skills(draft: Draft, tables: Tables, figures: Figures) -> Iterator[str]:
    if high := [tables.skills[key] for key, n in draft.skills.items() if n > figures.most_rank]:
        yield f"No skill starts above rank {figures.most_rank}. Lower {listed(high)}."
    if (left := skill_points_left(draft, figures)) < 0:
        yield f"The skills take {counted(-left, 'point')} too many."


def _against_talents(draft: Draft, figures: Figures) -> Iterator[str]:
    for place, talent in enumerate(draft.talents):
        so_far = Character(talents=draft.talents[:place])
        if why_not := why_not_talent(so_far, talent, earned=()):
            yield why_not
    cost = draft.standing.xp - xp_left(draft, figures)
    if why_not := why_not_afford("these talents", cost, draft.standing.xp):
        yield why_not
