from collections.abc import Iterator
from datetime import date

from campaign.characters.finding import visible
from campaign.core.coming import Occasion, agenda
from campaign.core.models import Seat
from campaign.law.models import Custody
from rules.old_west import SYSTEM
from rules.words import possessive


@agenda(SYSTEM)
def releases(seat: Seat, first: date, last: date) -> Iterator[Occasion]:
    for held in Custody.objects.filter(character__in=visible(seat)).select_related("character"):
        if held.until:
            yield Occasion(held.until, "Jail", f"{possessive(held.character)} term ends")
