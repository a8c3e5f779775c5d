from math import isfinite

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from campaign.characters.dialogs import draw
from campaign.characters.finding import party
from campaign.core.live.pages import live_page
from campaign.core.live.parts import Glance
from campaign.core.models import Seat
from campaign.core.refusals import Missing, Refusal
from campaign.core.seating import require_gm, seated
from campaign.travel.editing import route_grounds
from campaign.travel.hooks import HOOKS
from campaign.travel.models import Chart
from campaign.travel.moving import riders_in
from campaign.travel.page import MapPage
from campaign.travel.parts import MAP
from rules.world.atlas import Kind, likely_miles


@require_safe
@vary_on_headers("HX-Request")
@seated
def map_page(request: HttpRequest, seat: Seat) -> HttpResponse:
    page = MapPage(seat, request.GET.dict())
    if "HX-Request" in request.headers:
        context = {"seat": seat, "campaign": seat.campaign, "map": page}
        return render(request, "travel/view.html", context)
    return live_page(request, MAP, Glance(seat.campaign, seat), "travel/page.html", map=page)


@require_safe
@cache_control(private=True, max_age=24 * 60 * 60)
@seated
def picture(request: HttpRequest, seat: Seat) -> HttpResponse:
    """Pages put the picture's id in the query, so a new one is never taken from a cache."""
    chart = Chart.objects.filter(campaign=seat.campaign)
    jpeg = chart.values_list("picture__jpeg", flat=True).first()
    if jpeg is None:
        raise Missing(f"The {seat.gm_title} has put up no picture.")
    return HttpResponse(jpeg, "image/jpeg")


def _gm_page(request: HttpRequest, seat: Seat) -> MapPage:
    require_gm(seat)
    return MapPage(seat, request.GET.dict())


@require_safe
@seated
def set_out(request: HttpRequest, seat: Seat) -> HttpResponse:
    page = _gm_page(request, seat)
    riders = riders_in(page.group, party(Glance(seat.campaign, seat))) if page.group else []
    is_met = page.journey is not None and page.journey.hazard_met
    hazard = HOOKS[seat.campaign.system].hazard if riders and not is_met else None
    return draw(request, seat, "travel/set_out_form.html", map=page, riders=riders, hazard=hazard)


@require_safe
@seated
def place(request: HttpRequest, seat: Seat) -> HttpResponse:
    """To change a place, or to add one where the GM has pointed."""
    page = _gm_page(request, seat)
    north, west, x, y = (_number(request, name) for name in ("north", "west", "x", "y"))
    places = page.atlas.places.values()
    like = page.place or (page.atlas.nearest(north, west) if north and west else None)
    if page.place and page.place.is_located and north is None:
        north, west = page.place.north / 1000, page.place.west / 1000
    context = {
        "like": like,
        "north": north,
        "west": west,
        "pin": {"x": x, "y": y} if x is not None and y is not None else None,
        "kinds": list(Kind),
        "counties": sorted({each.county for each in places} - {""}),
        "territories": sorted({each.territory for each in places} - {""}),
    }
    return draw(request, seat, "travel/place_form.html", map=page, **context)


@require_safe
@seated
def route(request: HttpRequest, seat: Seat) -> HttpResponse:
    page = _gm_page(request, seat)
    start, end = page.place, page.atlas.place(request.GET.get("end", ""))
    known = page.atlas.route_between(start, end) if start and end else None
    miles = known.miles if known else likely_miles(start, end) if start and end else None
    context = {
        "end": end,
        "route": known,
        "miles": miles,
        "route_grounds": route_grounds(seat.campaign),
    }
    return draw(request, seat, "travel/route_form.html", map=page, **context)


@require_safe
@seated
def upload(request: HttpRequest, seat: Seat) -> HttpResponse:
    return draw(request, seat, "travel/upload_form.html", map=_gm_page(request, seat))


def _number(request: HttpRequest, name: str) -> float | None:
    if name not in request.GET:
        return None
    try:
        if isfinite(number := float(request.GET[name])):
            return number
    except ValueError:
        pass
    raise Refusal(f"{name.capitalize()} must be a number.", field=name)
