from uuid import UUID

from django.http import HttpRequest
from ninja import Router

from campaign.core.api import role_playing_seat_in
from campaign.travel.page import MapPage
from campaign.travel.whereabouts import no_place

router = Router()


@router.get("/campaigns/{campaign_id}/map")
def read_map(request: HttpRequest, campaign_id: UUID, to: str = "", group: str = "") -> object:
    """Places and open routes, a group's journey, and with `to` the ways to get there."""
    page = MapPage(role_playing_seat_in(request, campaign_id), {"to": to, "group": group})
    atlas, today = page.atlas, page.seat.campaign.date
    if to and page.place is None:
        raise no_place(to, "to")
    return {
        "places": [
            {
                "id": place.key,
                "name": place.name,
                "kind": place.kind,
                "county": place.county_in(today.year),
                "territory": atlas.territory_on(place, today),
                "north": place.north / 1000 or None,
                "west": place.west / 1000 or None,
            }
            for place in page.places
        ],
        "routes": [
            {"start": route.start.key, "end": route.end.key, "miles": route.miles, "by": track}
            for route in atlas.routes.values()
            if (track := route.track_in(today.year))
        ],
        "journey": page.under_way.as_json() if page.under_way else None,
        "ways": [option.as_json() for option in page.options],
    }
