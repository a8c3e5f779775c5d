"""No time passes for someone who is away, so their dates are not yet known."""

from collections.abc import Iterator
from datetime import date
from typing import cast

from django.urls import reverse

from campaign.characters.finding import followed, sheets_of, visible
from campaign.core.coming import Occasion, agenda
from campaign.core.models import Seat
from campaign.notoriety.hunting import Hunting
from campaign.notoriety.models import Bounty
from campaign.old_west.sheet import OldWestSheet, tables_for
from rules.money import dollars
from rules.old_west import SYSTEM
from rules.old_west.bounty import lapses_on
from rules.old_west.hunt import Stage


@agenda(SYSTEM)
def claims(seat: Seat, first: date, last: date) -> Iterator[Occasion]:
    for it in Hunting.seen_by(seat):
        if it.hunt.stage is Stage.OWED and it.hunt.due_on:
            owed = dollars(it.now.cents + it.hunt.expenses)
            # The end of a play session can bring it due before its day.
            day = min(it.hunt.due_on, seat.campaign.date) if it.is_due else it.hunt.due_on
            yield Occasion(day, "Claim", f"The claim for {it.quarry} falls due: {owed}")


@agenda(SYSTEM)
def bounties(seat: Seat, first: date, last: date) -> Iterator[Occasion]:
    figures = tables_for(seat.campaign).figures
    posted = Bounty.objects.filter(character__in=visible(seat).filter(status="active"))
    for bounty in posted.select_related("character"):
        title = f"The {dollars(bounty.cents)} Bounty on {bounty.character} lapses"
        poster = reverse("poster", args=[seat.campaign_id, bounty.id])
        yield Occasion(lapses_on(bounty.clean_since, figures), "Bounty", title, poster)


@agenda(SYSTEM)
def names(seat: Seat, first: date, last: date) -> Iterator[Occasion]:
    known = followed(seat).filter(reputations__notoriety__gt=0)
    for sheet in cast(list[OldWestSheet], sheets_of(seat, known)):
        yield Occasion(sheet.fades_on, "Notoriety", f"Talk of {sheet} dies down")
