from collections.abc import Iterator
from uuid import UUID

from campaign.characters.search import WHO, sheet_url, with_open_sheets
from campaign.core.catalogues import Catalogue, kept
from campaign.core.models import Seat
from campaign.core.search import Found, finder
from campaign.horses.models import Horse
from rules.old_west import SYSTEM
from rules.words import possessive


@kept(WHO, Horse)
def _stable(seat: Seat) -> Catalogue[tuple[str, UUID, str]]:
    owned = Horse.objects.filter(owner__in=with_open_sheets(seat))
    return Catalogue((row[0], row) for row in owned.values_list("name", "owner", "owner__name"))


@finder(SYSTEM, players=True)
def horses(seat: Seat, words: list[str]) -> Iterator[Found]:
    for name, id, owner in _stable(seat).having(words):
        yield Found("Horse", name, f"{possessive(owner)}", url=f"{sheet_url(seat, id)}#gear")
