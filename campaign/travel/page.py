"""What the map page shows. Its address holds the choices, so any view of it can be linked to."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from campaign.characters.models import Group
from campaign.core.models import Seat
from campaign.travel.drawing import Drawing, Wash, bounds
from campaign.travel.hooks import HOOKS, Reach
from campaign.travel.land import Point, line
from campaign.travel.models import Chart, Journey
from campaign.travel.moving import pictured_chart
from campaign.travel.planning import Option, options
from campaign.travel.whereabouts import Whereabouts, atlas_of, journey_of, known_places, whereabouts
from rules.world.atlas import Atlas, Place, Route, Track


@dataclass(frozen=True)
class MapPage:
    seat: Seat
    query: Mapping[str, str]

    tracks: ClassVar = [*reversed(Track)]
    symbols: ClassVar = {
        "city": "City",
        "town": "Town",
        "post": "Army post",
        "station": "Station",
        "wilds": "Landmark",
    }

    @cached_property
    def atlas(self) -> Atlas:
        return atlas_of(self.seat.campaign)

    @cached_property
    def chart(self) -> Chart | None:
        return pictured_chart(self.seat.campaign)

    @cached_property
    def drawing(self) -> Drawing:
        picture = None if self.query.get("sheet") == "drawn" else self.chart
        return Drawing(self.atlas, self.seat.campaign.date, picture, self.seat.is_gm)

    @cached_property
    def groups(self) -> list[Group]:
        return list(Group.objects.filter(campaign=self.seat.campaign).select_related("journey"))

    @cached_property
    def group(self) -> Group | None:
        """The one asked for, or else a player's own, or else the main party."""
        for group in self.groups:
            if str(group.id) == self.query.get("group"):
                return group
        theirs = Group.objects.filter(character__holding__seat=self.seat.id)
        own = theirs.first() if self.seat.is_player and len(self.groups) > 1 else None
        return next((group for group in self.groups if own in (None, group)), None)

    @cached_property
    def here(self) -> Whereabouts:
        return whereabouts(self.group, self.seat.campaign)

    @property
    def journey(self) -> Journey | None:
        journey = journey_of(self.group) if self.group else None
        return None if journey is None or journey.has_ended else journey

    @property
    def flags(self) -> list[tuple[Group, Point]]:
        spots = [(group, whereabouts(group, self.seat.campaign).spot) for group in self.groups]
        return [(group, at) for group, spot in spots if (at := spot and self.drawing.spot(spot))]

    @cached_property
    def places(self) -> list[Place]:
        return sorted(known_places(self.seat), key=str)

    @cached_property
    def place(self) -> Place | None:
        place = self.atlas.place(self.query.get("to", ""))
        return place if place in self.places else None

    @property
    def address(self) -> str:
        return self.atlas.address(self.place, self.seat.campaign.date) if self.place else ""

    @property
    def routes(self) -> list[tuple[Place, Route, Track | None]]:
        year, routes = self.seat.campaign.date.year, self.atlas.routes_at
        return [
            (route.end if route.start == self.place else route.start, route, route.track_in(year))
            for route in (routes(self.place) if self.place else ())
        ]

    @property
    def unjoined(self) -> list[Place]:
        """Where a new route from the chosen place could lead."""
        joined = [self.place, *(other for other, _, _ in self.routes)]
        return [each for each in self.places if each not in joined]

    @cached_property
    def options(self) -> list[Option]:
        if not (self.place and self.here.spot):
            return []
        return options(self.seat.campaign, self.here.spot, self.place, later=self.seat.is_gm)

    @cached_property
    def option(self) -> Option | None:
        asked = (each for each in self.options if each.way == self.query.get("way"))
        return next(asked, self.options[0] if self.options else None)

    @cached_property
    def under_way(self) -> Option | None:
        if journey := self.journey:
            return Option(self.seat.campaign, journey.by, journey.ahead, delay=journey.delay)
        return None

    @cached_property
    def _course(self) -> list[Point]:
        shown = self.option or self.under_way
        return self.drawing.course(shown.plan) if shown else []

    @property
    def course(self) -> str:
        return line(self._course) if self._course else ""

    @property
    def nights(self) -> list[Point]:
        shown = self.option or self.under_way
        return self.drawing.nights(shown.plan) if shown else []

    @cached_property
    def reaches(self) -> list[Reach]:
        return list(HOOKS[self.seat.campaign.system].reaches(self.seat))

    @cached_property
    def reach(self) -> Reach | None:
        return next(
            (each for each in self.reaches if str(each.id) == self.query.get("reach")), None
        )

    @cached_property
    def wash(self) -> Wash | None:
        region = self.reach.region if self.reach else None
        return self.drawing.wash(region) if region else None

    @property
    def focus(self) -> str:
        """What must be in view."""
        chosen = self.drawing.point(self.place.key) if self.place else None
        points = [*self._course, *(self.wash.points if self.wash else ()), *filter(None, [chosen])]
        return bounds(points or [at for group, at in self.flags if group == self.group])

    @property
    def home(self) -> str:
        return bounds(self.drawing.home)
