"""The GM's dialogs for fights and adversaries."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaign.attitude import scenes
from campaign.characters.dialogs import draw
from campaign.core import procedures
from campaign.core.models import Procedure, Seat
from campaign.core.play import no_such
from campaign.core.refusals import Missing
from campaign.core.search import words_of
from campaign.core.seating import require_gm, seated
from campaign.fights.adversaries import adversaries_in, party_size, sized_for_the_party
from campaign.fights.fight import Fight
from campaign.fights.search import adversaries_matching
from campaign.old_west.sheet import tables_for
from rules.old_west.adversaries import ELITE
from rules.old_west.fight.figures import fighting
from rules.old_west.fight.ground import RANGES


@require_safe
@seated
def start(request: HttpRequest, seat: Seat) -> HttpResponse:
    require_gm(seat)
    stood_down = scenes.current(seat.campaign).stood_down
    return draw(request, seat, "fights/start_form.html", ranges=RANGES, stood_down=stood_down)


@require_safe
@seated
def join(request: HttpRequest, seat: Seat, procedure_id: UUID) -> HttpResponse:
    require_gm(seat)
    fight = procedures.find_of_kind(seat, procedure_id, Fight)
    if fight.procedure.finished:
        raise no_such(Procedure)
    stood_down = scenes.current(seat.campaign).stood_down
    sides = {"first": fight.side_name(0), "second": fight.side_name(1)}
    context = {"procedure": fight.procedure, "sides": sides, "stood_down": stood_down}
    return draw(request, seat, "fights/join_form.html", **context)


@require_safe
@seated
def picker(request: HttpRequest, seat: Seat) -> HttpResponse:
    """The list, what a search leaves of it, or the form for the row that was picked."""
    require_gm(seat)
    if "row" in request.GET:
        return _adversary(request, seat)
    found = adversaries_matching(seat, words_of(request.GET.get("q", "")))
    partial = "#found" if "q" in request.GET else ""
    return draw(request, seat, f"fights/picker.html{partial}", found=found)


def _adversary(request: HttpRequest, seat: Seat) -> HttpResponse:
    campaign = seat.campaign
    entry = adversaries_in(campaign).get(request.GET["row"])
    if entry is None:
        raise Missing("The Adversaries table has no such row.")
    figures = fighting(tables_for(campaign))
    usual = figures.usual_group if entry.kind == ELITE else entry.members
    sizes = {
        "usual": usual,
        "usual_party": figures.usual_party,
        "members": sized_for_the_party(campaign, usual),
        "players": party_size(campaign),
    }
    return draw(request, seat, "fights/adversary_form.html", entry=entry, **sizes)
