from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaign.characters.dialogs import draw
from campaign.characters.making import require_maker, why_not_make
from campaign.core.live.pages import still_page
from campaign.core.models import Seat
from campaign.core.seating import require_gm, seated
from campaign.wild_west_1873.models import Upbringing
from campaign.wild_west_1873.sheet import find_sheet, tables_for
from campaign.wild_west_1873.trial.trying import Trying


@require_safe
@seated
def making(request: HttpRequest, seat: Seat) -> HttpResponse:
    require_maker(seat)
    why_not = why_not_make(seat, Upbringing.objects.filter(maker=seat))
    context = {"tables": tables_for(seat.campaign), "why_not": why_not}
    return still_page(request, seat, "wild_west_1873/making.html", **context)


@require_safe
@seated
def custody(request: HttpRequest, seat: Seat, character_id: UUID) -> HttpResponse:
    """Arrests one who is free, and otherwise changes how they are held."""
    require_gm(seat)
    sheet = find_sheet(seat, character_id)
    form = "custody_form" if sheet.confinement else "arrest_form"
    trial = next(iter(Trying.running(seat, sheet.id)), None)
    return draw(request, seat, f"wild_west_1873/{form}.html", sheet=sheet, it=trial)
