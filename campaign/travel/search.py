from collections.abc import Iterator

from django.utils.http import urlencode

from campaign.core.models import Seat
from campaign.core.search import Found, finder, matches
from campaign.travel.whereabouts import atlas_of, known_places


@finder(players=True)
def places(seat: Seat, words: list[str]) -> Iterator[Found]:
    """Those that have the words in their own name come first."""
    campaign = seat.campaign
    atlas, there = atlas_of(campaign), known_places(seat)
    for place in sorted(there, key=lambda each: not matches(each.name, words)) if words else ():
        address = atlas.address(place, campaign.date)
        if matches(f"{place} {address}", words):
            url = f"{campaign.get_absolute_url()}map?{urlencode({'to': place.key})}"
            yield Found("On the map", place.name, address, url=url)
