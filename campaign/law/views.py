from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaign.characters.dialogs import draw
from campaign.core import procedures
from campaign.core.models import Seat
from campaign.core.seating import require_gm, seated
from campaign.law.arresting import Arresting
from campaign.law.custody import custody_of
from campaign.old_west.finding import find_sheet
from campaign.old_west.sheet import tables_for
from campaign.travel.whereabouts import atlas_of
from rules.old_west.law.arrest import Grounds
from rules.old_west.law.figures import law_figures
from rules.old_west.law.offices import Act, Matter, Office, Place, Question

TERMS = {
    "offices": list(Office),
    "acts": list(Act),
    "places": list(Place),
    "matters": list(Matter),
    "all_grounds": list(Grounds),
}


@require_safe
@seated
def jurisdiction(request: HttpRequest, seat: Seat) -> HttpResponse:
    require_gm(seat)
    question = Question(Office.SHERIFF)
    return draw(request, seat, "law/jurisdiction_form.html", question=question, **TERMS)


@require_safe
@seated
def particulars(request: HttpRequest, seat: Seat, procedure_id: UUID) -> HttpResponse:
    require_gm(seat)
    it = procedures.find_of_kind(seat, procedure_id, Arresting)
    template = "law/particulars_form.html"
    return draw(request, seat, template, it=it, question=it.now.question, **TERMS)


@require_safe
@seated
def prisoner(request: HttpRequest, seat: Seat, character_id: UUID) -> HttpResponse:
    require_gm(seat)
    sheet = find_sheet(seat, character_id)
    return draw(request, seat, "law/custody_form.html", sheet=sheet, custody=custody_of(sheet))


@require_safe
@seated
def chase(request: HttpRequest, seat: Seat) -> HttpResponse:
    require_gm(seat)
    figures = law_figures(tables_for(seat.campaign))
    return draw(request, seat, "law/chase_form.html", head_start=figures.head_start)


@require_safe
@seated
def territory(request: HttpRequest, seat: Seat) -> HttpResponse:
    require_gm(seat)
    towns = atlas_of(seat.campaign).places.values()
    territories = list(dict.fromkeys(town.territory for town in towns if town.territory))
    town = request.GET.get("town", "")
    return draw(request, seat, "law/territory_form.html", town=town, territories=territories)
