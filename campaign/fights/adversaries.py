"""Bringing adversaries on as NPCs, and what their stat blocks mean."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, cast

from campaign.characters.arrivals import Newcomer, arrive
from campaign.characters.models import Character
from campaign.core.models import Campaign
from campaign.core.play import Play
from campaign.core.refusals import Refusal
from campaign.fights.arms import arms_of
from campaign.fights.models import StatBlock
from campaign.notoriety.models import Name
from campaign.old_west import hurts
from campaign.old_west.gear import give
from campaign.old_west.sheet import OldWestSheet, tables_for
from rules.old_west import adversaries as rules
from rules.old_west import weapons
from rules.old_west.adversaries import Adversary, Profile
from rules.old_west.character import members_standing, own_wounds
from rules.old_west.fight.attack import Protection
from rules.old_west.fight.figures import fighting
from rules.words import possessive

LONGEST_NAME = 64  # leaves room for “Band of” and a number


def adversaries_in(campaign: Campaign) -> Mapping[str, Adversary]:
    return tables_for(campaign).rows("adversaries", Adversary)


def bring_on(
    play: Play,
    key: str,
    *,
    members: int | None = None,
    name: str = "",
    hidden: bool = False,
    as_minions: bool = False,
) -> OldWestSheet:
    """Without `members`, a Minion group is sized for the party."""
    entry = adversaries_in(play.campaign).get(key)
    if entry is None:
        raise Refusal(f"The Adversaries table has no row “{key}”.", field="adversary")
    tables = tables_for(play.campaign)
    profile, usual = entry.profile, entry.members
    if as_minions:
        profile, usual = _minion_from(profile, play.campaign), fighting(tables).usual_group
    if profile.kind != rules.MINION and (members or 1) > 1:
        raise Refusal("Only Minions come in groups.", field="members")
    if profile.kind == rules.MINION:
        members = members or sized_for_the_party(play.campaign, usual)
    title = " ".join(entry.name.split())[:LONGEST_NAME] or "Stranger"
    called = name or _unused_name(play.campaign, _band_of(title) if (members or 1) > 1 else title)
    new = Newcomer(
        name=called[:80], role=title if name else "", npc=True, hidden=hidden, gm_notes=entry.text
    )
    sheet = make(play, new, profile, members or 1)
    equip(play, sheet, entry.equipment)
    return sheet


def equip(play: Play, sheet: OldWestSheet, equipment: Iterable[str]) -> None:
    """Guns are of the year's pattern, and come with spare loads."""
    year, tables = play.campaign.date.year, sheet.tables
    for item in equipment:
        weapon = weapons.weapon_named(item, tables)
        give(sheet, weapons.for_the_year(weapon, year, tables).name if weapon else item, 1)
    for arm in arms_of(sheet):
        spare = weapons.spare_rounds(arm.weapon, tables)
        if spare and arm.weapon.loaded_from:
            give(sheet, arm.weapon.loaded_from[0], spare)


def minions_from(play: Play, elite: OldWestSheet, members: int | None, name: str) -> OldWestSheet:
    """A group after the pattern of an NPC, with the same Equipment."""
    guard = protection_of(elite)
    pattern = Profile(
        elite.kind,
        elite.characteristics,
        elite.character.skills,
        elite.wound_threshold,
        0,
        guard.resistance,
    )
    profile = _minion_from(pattern, play.campaign)
    members = members or sized_for_the_party(play.campaign, fighting(elite.tables).usual_group)
    called = name or _unused_name(play.campaign, f"{possessive(str(elite)[:LONGEST_NAME])} band")
    sheet = make(play, Newcomer(name=called, npc=True, hidden=elite.hidden), profile, members)
    for gear in elite.gear:
        give(sheet, gear.name, gear.count)
    return sheet


def sized_for_the_party(campaign: Campaign, usual: int) -> int:
    return rules.group_size(usual, party_size(campaign), fighting(tables_for(campaign)))


def party_size(campaign: Campaign) -> int:
    return Character.objects.filter(campaign=campaign, npc=False, status="active").count()


class Members(NamedTuple):
    standing: int
    of: int


def members_left(sheet: OldWestSheet) -> Members | None:
    """None for anyone but a Minion group."""
    if sheet.kind != rules.MINION:
        return None
    return Members(members_standing(sheet.body, sheet.tables), sheet.body.members)


def protection_of(sheet: OldWestSheet) -> Protection:
    block, might = sheet.stat_block or StatBlock(), sheet.characteristics["might"]
    resistance = might if block.resistance is None else block.resistance
    return Protection(resistance, block.melee_defense, block.ranged_defense)


def check_group_fits(sheet: OldWestSheet) -> None:
    if sheet.body.members > 1 and sheet.wound_threshold >= hurts.MOST:
        share = own_wounds(sheet.body, sheet.tables)
        most = f"at {share} each, that is {(hurts.MOST - 1) // share} members"
        raise Refusal(f"A group pools fewer than {hurts.MOST} Wounds: {most}.", field="members")


def _minion_from(elite: Profile, campaign: Campaign) -> Profile:
    if elite.kind != rules.ELITE:
        raise Refusal("Minions are made from an Elite, and this is none.")
    return rules.minion_from(elite, fighting(tables_for(campaign)))


def make(play: Play, new: Newcomer, profile: Profile, members: int) -> OldWestSheet:
    played = tables_for(play.campaign).skills
    arrived = arrive(
        play,
        new,
        characteristics=dict(profile.characteristics),
        skills={key: rank for key, rank in profile.skills.items() if key in played},
        wound_threshold=profile.wounds,
        strain_threshold=profile.strain,
    )
    sheet = cast(OldWestSheet, arrived)
    sheet.add(Name(notoriety=0, quiet_since=play.campaign.date))
    sheet.add(
        StatBlock(
            kind=profile.kind,
            members=members,
            resistance=profile.resistance,
            melee_defense=profile.melee_defense,
            ranged_defense=profile.ranged_defense,
        )
    )
    check_group_fits(sheet)
    if members > 1:
        play.say(f"There are {members} of them.", sheet, aloud=True)
    return sheet


def _band_of(name: str) -> str:
    """A group has a name in the singular, because it acts as one."""
    for ending, plural in (("man", "men"), ("olf", "olves"), ("ief", "ieves"), ("s", "s")):
        if name.endswith(ending):
            return f"Band of {name.removesuffix(ending)}{plural}"
    return f"Band of {name}s"


def _unused_name(campaign: Campaign, name: str) -> str:
    alike = Character.objects.filter(campaign=campaign, name__startswith=name)
    taken = set(alike.values_list("name", flat=True))
    numbered = (f"{name} {number}" for number in range(2, len(taken) + 2))
    return next(each for each in (name, *numbered) if each not in taken)[:80]
