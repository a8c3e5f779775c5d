"""Being held, and the ways in which it ends."""

from campaign.characters.actions import groups
from campaign.characters.models import Character, Group, Prompt
from campaign.characters.whereabouts import GroupMove, announce
from campaign.core.play import Play
from campaign.travel.whereabouts import journey_of
from campaign.wild_west_1873.sheet import WildWestSheet
from rules.world.atlas import Place

EXECUTION = "execution"


def halt_journey(play: Play, prisoner: WildWestSheet) -> None:
    group = None if prisoner.npc else prisoner.group
    if group and (journey := journey_of(group)) and journey.is_going:
        announce(play, GroupMove(group, camps=True))


def take_to(play: Play, prisoner: WildWestSheet, fort: Place) -> None:
    """The rest of the party stays where it is. An NPC's place is not kept track of."""
    if prisoner.npc or prisoner.group is None:
        return
    group, ground = prisoner.group, fort.kind.ground
    fellows = Character.objects.filter(group=group, npc=False, status=Character.Status.ACTIVE)
    if not fellows.exclude(id=prisoner.id).exists():
        groups.camp(play, groups.Camp(group=group.id, ground=ground, place=fort.name))
    elif there := Group.objects.filter(campaign=play.campaign, place=fort.name).first():
        prisoner.character.revise({"group": there})
        announce(play, GroupMove(there))
    else:
        name = f"Taken to {fort}"[:80]
        groups.split(
            play, groups.Split(name=name, characters=[prisoner.id], ground=ground, place=fort.name)
        )


def unlock(sheet: WildWestSheet) -> None:
    if sheet.confinement:
        sheet.remove(sheet.confinement)
    call_off_execution(sheet)


def call_off_execution(sheet: WildWestSheet) -> None:
    Prompt.objects.filter(character=sheet.id, kind=EXECUTION).delete()
