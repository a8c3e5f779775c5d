from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import patch_vary_headers
from django.views.decorators.http import require_safe
from pydantic import BaseModel

from campaign.almanac.finding import gets_news
from campaign.almanac.models import Event, Recap, Repeats
from campaign.almanac.month import Month, coming
from campaign.almanac.parts import ALMANAC
from campaign.almanac.recaps.places import Trail
from campaign.almanac.recaps.reading import Reading
from campaign.almanac.recaps.sessions import sessions
from campaign.core.live.pages import live_page
from campaign.core.live.parts import Glance
from campaign.core.log import EntryNumber
from campaign.core.models import Seat
from campaign.core.params import Date, read_query
from campaign.core.play import find_row
from campaign.core.seating import require_gm, seated

SESSIONS_A_PAGE = 20


class Wanted(BaseModel):
    day: Date | None = None
    before: EntryNumber | None = None


def _wanted(request: HttpRequest) -> Wanted:
    return read_query(Wanted, request.GET.dict())


def _page(request: HttpRequest, seat: Seat, leaf: str, **context: object) -> HttpResponse:
    """The whole page, or only its leaf when an open one asks to be brought up to date."""
    if request.headers.get("HX-Request"):
        response = render(request, leaf, {"seat": seat, "campaign": seat.campaign, **context})
    else:
        glance = Glance(seat.campaign, seat)
        response = live_page(request, ALMANAC, glance, "almanac/page.html", leaf=leaf, **context)
    patch_vary_headers(response, ["HX-Request"])
    return response


@require_safe
@seated
def calendar(request: HttpRequest, seat: Seat) -> HttpResponse:
    month = Month(seat, _wanted(request).day or seat.campaign.date)
    more = {"month": month, "coming": coming(seat), "gets_news": gets_news(seat.campaign)}
    return _page(request, seat, "almanac/month.html", here="calendar", **more)


@require_safe
@seated
def event_form(request: HttpRequest, seat: Seat, event_id: UUID | None = None) -> HttpResponse:
    require_gm(seat)
    blank = Event(date=_wanted(request).day or seat.campaign.date)
    event = find_row(seat.campaign, Event, event_id) if event_id else blank
    context = {"seat": seat, "event": event, "is_new": not event_id, "repeats": Repeats.choices}
    return render(request, "almanac/event_form.html", context)


@require_safe
@seated
def recaps(request: HttpRequest, seat: Seat) -> HttpResponse:
    found = sessions(seat.campaign, before=_wanted(request).before, most=SESSIONS_A_PAGE + 1)
    shown, trail = found[:SESSIONS_A_PAGE], Trail(seat.campaign)
    written = Recap.objects.filter(campaign=seat.campaign).values_list("session", flat=True)
    return _page(
        request,
        seat,
        "almanac/recaps.html",
        here="recaps",
        sessions=[(each, trail.between(each.first_entry, each.last_entry)) for each in shown],
        written=set(written),
        older=shown[-1].number if len(found) > len(shown) else None,
    )


@require_safe
@seated
def recap(request: HttpRequest, seat: Seat, session: int) -> HttpResponse:
    return _page(request, seat, "almanac/recap.html", here="recaps", recap=Reading(seat, session))


@require_safe
@seated
def recap_form(request: HttpRequest, seat: Seat, session: int) -> HttpResponse:
    require_gm(seat)
    return render(request, "almanac/recap_form.html", {"recap": Reading(seat, session)})
