"""Putting a group somewhere, and all that follows from where it is."""

from campaign.characters.finding import everyone
from campaign.characters.models import Group
from campaign.characters.sheets import Roster, Sheet
from campaign.characters.whereabouts import GroupMove, after_a_move
from campaign.core.models import Campaign
from campaign.core.play import Play
from campaign.travel.hooks import HOOKS
from campaign.travel.models import Chart, Journey
from campaign.travel.whereabouts import atlas_of, journey_of, whereabouts
from rules.words import counted
from rules.world.atlas import Atlas
from rules.world.journeys import Spot

LONGEST_PLACE = 80


def chart_of(campaign: Campaign) -> Chart:
    """From the first call on, the map decides what it can."""
    return Chart.objects.get_or_create(campaign=campaign)[0]


def pictured_chart(campaign: Campaign) -> Chart | None:
    """None unless the GM has put up a picture."""
    return Chart.objects.filter(campaign=campaign).exclude(picture=None).first()


def uses_the_map(campaign: Campaign) -> bool:
    return Chart.objects.filter(campaign=campaign).exists()


def riders_in(group: Group, roster: Roster) -> list[Sheet]:
    """The player characters who travel with it."""
    sheets = roster.sheets.values()
    return [s for s in sheets if s.group == group and s.character.is_active and not s.npc]


def name_of(key: str, atlas: Atlas) -> str:
    """A place can be struck from the map while someone is on the way to it."""
    return str(atlas.places.get(key) or key.replace("_", " ").title())


def spot_name(spot: Spot, atlas: Atlas) -> str:
    name = name_of(spot.place, atlas)
    if spot.miles:
        name = f"{counted(spot.of - spot.miles, 'mile')} short of {name_of(spot.toward, atlas)}"
    return name[:LONGEST_PLACE]


def tell_moved(play: Play, roster: Roster, group: Group) -> None:
    for moved in HOOKS[play.campaign.system].moved:
        moved(play, roster, group)


def tell_arrival(play: Play, roster: Roster, group: Group, verb: str = "arrives at") -> None:
    place, today = whereabouts(group, play.campaign).place, play.campaign.date
    address = atlas_of(play.campaign).address(place, today) if place else ""
    where = f"{group.place}, {address}" if address else group.place
    play.say(f"{group} {verb} {where}.", tone="good", memorable=True)
    for arrived in HOOKS[play.campaign.system].arrived:
        arrived(play, roster, group)


@after_a_move
def follow(play: Play, move: GroupMove) -> None:
    """Making camp halts a journey, and those who split off from one wait where they are."""
    group = move.group
    journey = journey_of(move.parted_from or group)
    if journey and move.parted_from and journey.place == group.place:
        _leave_behind(group, journey)
    elif journey and move.camps and journey.place != group.place:
        if not journey.has_ended:
            play.say(f"{group} is no longer bound for {journey.destination}.")
        journey.revise({"state": Journey.State.ENDED, "arrived_on": None})
    elif journey and move.camps and journey.is_going:
        play.say(f"The journey to {journey.destination} waits until they go on.")
        journey.revise({"state": Journey.State.HALTED})
    if uses_the_map(play.campaign):
        tell_moved(play, everyone(play), group)


def _leave_behind(group: Group, journey: Journey) -> None:
    """Its own copy of the journey says where it stands, and lets it follow later."""
    fields = (field.name for field in Journey._meta.fields if field.editable)
    own = Journey(**{name: getattr(journey, name) for name in fields} | {"group": group})
    own.state = Journey.State.ENDED if journey.has_ended else Journey.State.HALTED
    own.arrived_on = None
    own.save()
