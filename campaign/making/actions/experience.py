"""Awarding XP, and spending it."""

from uuid import UUID

from pydantic import Field

from campaign.characters.arrivals import MOST_TALENTS
from campaign.characters.death import why_not_alive
from campaign.characters.models import Character
from campaign.core.params import Key, Params, Remark
from campaign.core.play import Play
from campaign.core.refusals import Refusal
from campaign.core.registry import action
from campaign.core.tables import look_up
from campaign.making.careers import career_of, career_to_change, profession_of
from campaign.making.models import MOST_XP
from campaign.old_west import hurts
from campaign.old_west.finding import find_sheet, own_sheet
from campaign.old_west.sheet import OldWestSheet
from rules.old_west import SYSTEM, careers, experience
from rules.old_west.tables import Skill, Talent
from rules.words import listed


class Award(Params):
    xp: int = Field(ge=1, le=MOST_XP)
    characters: list[UUID] | None = Field(None, max_length=100)
    reason: Remark = ""


@action("xp.award", game=SYSTEM, by_hand=True)
def award(play: Play, params: Award) -> None:
    """To each of those named, or else to every active player character."""
    party = Character.objects.filter(campaign=play.campaign, npc=False, status="active")
    ids = party.values_list("id", flat=True) if params.characters is None else params.characters
    sheets = [find_sheet(play.seat, id) for id in dict.fromkeys(ids)]
    if not sheets:
        raise Refusal("There is nobody to give the XP to.", field="characters")
    for sheet in sheets:
        career = career_to_change(sheet)
        career.xp += params.xp
        if career.xp > MOST_XP:
            raise Refusal(f"{sheet} can hold at most {MOST_XP:,} XP.", field="xp")
        career.save()
    reason = f": {params.reason.rstrip('.')}" if params.reason else ""
    for alike in ([s for s in sheets if not s.npc], [s for s in sheets if s.npc]):
        if alike:
            gains = f"gains {params.xp} XP" if len(alike) == 1 else f"gain {params.xp} XP each"
            play.say(f"{listed(alike)} {gains}{reason}.", *alike, tone="good")


class Earning(Params):
    character: UUID
    talent: Key


@action("talent.earn", game=SYSTEM, by_hand=True)
def earn(play: Play, params: Earning) -> None:
    """The GM's word that a Tier 3 talent has been earned. It still has to be paid for."""
    sheet = find_sheet(play.seat, params.character)
    talent = look_up(sheet.tables.talents, params.talent, "a talent", "talent")
    if talent.tier != experience.EARNED_TIER:
        raise Refusal(f"{talent} is of Tier {talent.tier}, so XP alone buys it.", field="talent")
    career = career_to_change(sheet)
    if talent.key not in career.earned:
        career.earned.append(talent.key)
        career.save()
        play.say(f"{sheet} has earned {talent}, and may buy it with XP.", sheet, tone="good")


class Purchase(Params):
    character: UUID
    talent: Key | None = None
    skill: Key | None = None


@action("xp.spend", game=SYSTEM, players=True)
def spend(play: Play, params: Purchase) -> None:
    sheet = own_sheet(play.seat, params.character)
    play.insist(why_not_alive(sheet))
    if params.talent and not params.skill:
        _learn(play, sheet, look_up(sheet.tables.talents, params.talent, "a talent", "talent"))
    elif params.skill and not params.talent:
        _train(play, sheet, look_up(sheet.tables.skills, params.skill, "a skill", "skill"))
    else:
        raise Refusal("Name either a talent or a skill to spend XP on.", field="talent")


def _learn(play: Play, sheet: OldWestSheet, talent: Talent) -> None:
    if len(sheet.talents) >= MOST_TALENTS:
        raise Refusal(f"A sheet holds at most {MOST_TALENTS} talents.", field="talent")
    earned = career_of(sheet).earned
    play.insist(experience.why_not_talent(sheet.body, talent, earned), field="talent")
    cost = experience.talent_cost(talent, profession_of(sheet), careers.figures(sheet.tables))
    with hurts.watching(play, sheet):
        _pay(play, sheet, talent.name, cost, why=f"Tier {talent.tier}. {talent.text}")
        sheet.character.talents.append(talent.key)
        sheet.character.save(update_fields=["talents"])


def _train(play: Play, sheet: OldWestSheet, skill: Skill) -> None:
    rank, figures = sheet.character.skills.get(skill.key, 0) + 1, careers.figures(sheet.tables)
    if rank > experience.HIGHEST_RANK:
        raise Refusal(f"No skill goes above rank {experience.HIGHEST_RANK}.", field="skill")
    cost = experience.rank_cost(skill, rank, profession_of(sheet), figures)
    why = (
        f"A rank costs {figures.rank_xp} XP times the new rank, and {figures.outside_xp} more "
        "outside the profession skills (house values)."
    )
    _pay(play, sheet, f"{skill} {rank}", cost, why=why)
    sheet.character.skills[skill.key] = rank
    sheet.character.save(update_fields=["skills"])


def _pay(play: Play, sheet: OldWestSheet, what: str, cost: int, *, why: str) -> None:
    """Overruled, it takes all the XP that there is."""
    career = career_to_change(sheet)
    play.insist(experience.why_not_afford(what, cost, career.xp))
    paid = min(cost, career.xp)
    career.xp -= paid
    career.save()
    play.say(
        f"{sheet} spends {paid} XP on {what}, and has {career.xp} left.",
        sheet,
        why=why,
        memorable=True,
    )
