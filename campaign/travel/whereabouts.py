"""Where on the map a group is."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property

from campaign.characters.models import Group
from campaign.core.models import Campaign, Seat
from campaign.core.refusals import Missing
from campaign.core.tables import built
from campaign.travel.models import Journey
from rules.ground import Ground
from rules.world.atlas import Atlas, Kind, Place
from rules.world.journeys import Spot, miles_from_rail

KINDS = {Ground.TOWN: Kind.TOWN, Ground.STATION: Kind.STATION}


def atlas_of(campaign: Campaign) -> Atlas:
    return built(campaign, Atlas.build)


def known_places(seat: Seat) -> list[Place]:
    """Only the GM knows of one whose year has not come."""
    year, places = seat.campaign.date.year, atlas_of(seat.campaign).places.values()
    return [place for place in places if seat.is_gm or place.year <= year]


def find_place(atlas: Atlas, name: str, field: str = "") -> Place:
    if place := atlas.place(name):
        return place
    raise no_place(name, field)


def no_place(name: str, field: str) -> Missing:
    return Missing(f"The map has no place called “{name[:80]}”.", field=field)


@dataclass(frozen=True)
class Whereabouts:
    atlas: Atlas
    today: date
    ground: Ground
    spot: Spot | None  # None off the map

    @property
    def place(self) -> Place | None:
        """None between two places, too."""
        return None if self.spot is None or self.spot.miles else self.nearest

    @property
    def nearest(self) -> Place | None:
        return self.atlas.places.get(self.spot.nearest) if self.spot else None

    @property
    def kind(self) -> Kind:
        """The ground decides off the map, and for a group that camps outside a place."""
        by_ground = KINDS.get(self.ground, Kind.WILDS)
        return self.place.kind if self.place and by_ground is not Kind.WILDS else by_ground

    @property
    def county(self) -> str:
        return self.nearest.county_in(self.today.year) if self.nearest else ""

    @property
    def territory(self) -> str:
        return self.atlas.territory_on(self.nearest, self.today) if self.nearest else ""

    @cached_property
    def miles_from_rail(self) -> int | None:
        """None if the map cannot tell."""
        return miles_from_rail(self.atlas, self.spot, self.today.year) if self.spot else None


def whereabouts(group: Group | None, campaign: Campaign) -> Whereabouts:
    """Someone in no group counts as in a town off the map."""
    atlas = atlas_of(campaign)
    if group is None:
        return Whereabouts(atlas, campaign.date, Ground.TOWN, None)
    return Whereabouts(atlas, campaign.date, Ground(group.ground), spot_of(group, atlas))


def spot_of(group: Group, atlas: Atlas) -> Spot | None:
    """It asks the database only about a group that is at no named place."""
    if place := atlas.place(group.place):
        return Spot(place.key)
    journey = journey_of(group) if group.place else None
    return journey.spot if journey and journey.place == group.place else None


def journey_of(group: Group) -> Journey | None:
    """The row is kept on the group, so all who hold the group share it."""
    return getattr(group, "journey", None)
