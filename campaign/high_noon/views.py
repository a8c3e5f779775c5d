from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaign.characters.dialogs import draw
from campaign.characters.finding import own_row
from campaign.characters.making import require_maker
from campaign.characters.models import Gear
from campaign.core import procedures
from campaign.core.live.pages import still_page
from campaign.core.models import Seat
from campaign.core.seating import seated
from campaign.high_noon.opposing import Opposed
from campaign.high_noon.sheet import own_sheet, tables_for
from rules.high_noon.building import cost, raised
from rules.high_noon.tables import ATTRIBUTES, LINGUAL, TRAITS


@require_safe
@seated
def make(request: HttpRequest, seat: Seat) -> HttpResponse:
    require_maker(seat)
    tables = tables_for(seat.campaign)
    scores = dict.fromkeys(ATTRIBUTES, 1)
    return still_page(request, seat, "high_noon/making.html", tables=tables, scores=scores)


@require_safe
@seated
def lay(request: HttpRequest, seat: Seat, character_id: UUID, procedure_id: UUID) -> HttpResponse:
    sheet = own_sheet(seat, character_id)
    it = procedures.find_of_kind(seat, procedure_id, Opposed)
    return draw(request, seat, "high_noon/lay_form.html", sheet=sheet, it=it)


@require_safe
@seated
def fit(request: HttpRequest, seat: Seat, gear_id: UUID) -> HttpResponse:
    owner, gear = own_row(seat, Gear, gear_id)
    sheet = own_sheet(seat, owner.id)
    piece = next(each for each in sheet.pieces if each.gear == gear)
    return draw(request, seat, "high_noon/fit_form.html", sheet=sheet, piece=piece)


@require_safe
@seated
def spend(request: HttpRequest, seat: Seat, character_id: UUID) -> HttpResponse:
    sheet = own_sheet(seat, character_id)
    build, tables = sheet.build, sheet.tables
    now = [
        *((name, name.capitalize(), build.attribute(name)) for name in ATTRIBUTES),
        *((name, name.capitalize(), build.trait(name, tables)) for name in TRAITS),
        *((key, each.name, build.rating(key)) for key, each in tables.skills.items()),
    ]
    steps = [
        (key, name, value, cost(higher, tables) - cost(build, tables))
        for key, name, value in now
        if key != LINGUAL and (higher := raised(build, key, tables))
    ]
    return draw(request, seat, "high_noon/spend_form.html", sheet=sheet, steps=steps)
