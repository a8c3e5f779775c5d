"""Where the party is, and how it splits and rejoins."""

from uuid import UUID

from pydantic import Field

from campaign.characters.arrivals import main_group
from campaign.characters.finding import find_sheet
from campaign.characters.models import Character, Group
from campaign.characters.whereabouts import GroupMove, announce
from campaign.core.params import Label, Name, Params
from campaign.core.play import Play
from campaign.core.refusals import Refusal
from campaign.core.registry import Outcome, action
from rules.ground import Ground
from rules.words import listed

MOST_GROUPS = 12


class Camp(Params):
    ground: Ground
    group: UUID | None = None
    place: Label | None = None


@action("party.camp", by_hand=True)
def camp(play: Play, params: Camp) -> None:
    """It holds for the coming days, and spends none."""
    groups = list(Group.objects.filter(campaign=play.campaign))
    groups = [play.find(Group, params.group)] if params.group else groups
    for group in groups:
        group.ground = play.campaign.game.ground(params.ground)
        group.place = group.place if params.place is None else params.place
        group.save()
        place = f": {group.place}" if params.place else ""
        play.say(f"{group} will spend the coming days {group.on_ground}{place}.", memorable=True)
        announce(play, GroupMove(group, camps=True))


class Split(Params):
    name: Name
    characters: list[UUID] = Field(min_length=1, max_length=50)
    ground: Ground | None = None
    place: Label | None = None


@action("party.split", by_hand=True)
def split(play: Play, params: Split) -> Outcome:
    if Group.objects.filter(campaign=play.campaign).count() >= MOST_GROUPS:
        raise Refusal(f"A party splits into at most {MOST_GROUPS} groups.")
    sheets = [find_sheet(play.seat, id) for id in dict.fromkeys(params.characters)]
    seen = [sheet for sheet in sheets if not sheet.hidden]
    if not seen:
        play.insist("Players see every group, and this one would hold only hidden NPCs.")
    old = sheets[0].group or main_group(play.campaign)
    ground = play.campaign.game.ground(params.ground) if params.ground else old.ground
    where = {"ground": ground, "place": old.place} | params.given("place")
    group = Group.objects.create(campaign=play.campaign, name=params.name, **where)
    Character.objects.filter(id__in=params.characters).update(group=group)
    who = f"{listed(seen)} will ride as " if seen else ""
    play.say(
        f"The party splits: {who}“{group}”, {group.on_ground}.", *seen, aloud=True, memorable=True
    )
    announce(play, GroupMove(group, parted_from=old))
    return {"id": group.id}


class Rejoin(Params):
    group: UUID
    into: UUID | None = None


@action("party.rejoin", by_hand=True)
def rejoin(play: Play, params: Rejoin) -> None:
    group = play.find(Group, params.group)
    others = Group.objects.filter(campaign=play.campaign).exclude(id=group.id)
    into = (others.filter(id=params.into) if params.into else others).first()
    if into is None:
        raise Refusal(f"There is no such other group for {group} to join.", field="into")
    Character.objects.filter(group=group).update(group=into)
    play.say(f"“{group}” and “{into}” join up, {into.on_ground}.", memorable=True)
    group.delete()
    announce(play, GroupMove(into))
