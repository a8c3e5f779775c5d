from collections.abc import Iterator
from datetime import date, timedelta

from campaign.characters.finding import followed
from campaign.core.coming import Occasion, agenda
from campaign.core.models import Seat
from campaign.west_that_wasnt.day import WEEK
from campaign.west_that_wasnt.models import Perk
from rules.west_that_wasnt import SYSTEM
from rules.words import possessive


@agenda(SYSTEM)
def incomes(seat: Seat, first: date, last: date) -> Iterator[Occasion]:
    first = max(first, seat.campaign.date + timedelta(days=1))
    wealthy = Perk.objects.filter(key="wealthy", character__in=followed(seat))
    for perk in wealthy.select_related("character"):
        for days in range((perk.since - first).days % WEEK, (last - first).days + 1, WEEK):
            yield Occasion(
                first + timedelta(days), "Payday", f"{possessive(perk.character)} income"
            )
