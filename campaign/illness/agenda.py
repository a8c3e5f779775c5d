from collections.abc import Iterator
from datetime import date

from campaign.characters.finding import followed
from campaign.core.coming import Occasion, agenda
from campaign.core.models import Seat
from campaign.illness.models import Illness
from rules.old_west import SYSTEM
from rules.words import possessive


@agenda(SYSTEM)
def relapses(seat: Seat, first: date, last: date) -> Iterator[Occasion]:
    illnesses = Illness.objects.filter(character__in=followed(seat))
    for illness in illnesses.select_related("character"):
        if illness.returns_on:
            yield Occasion(
                illness.returns_on, "Illness", f"{possessive(illness.character)} {illness} returns"
            )
