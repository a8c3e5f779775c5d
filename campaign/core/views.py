"""What pages ask of the core: actions, their previews, and the log."""

from django.db import Error, connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from campaign.core import log
from campaign.core.bodies import body_of
from campaign.core.models import Entry, Seat
from campaign.core.params import read_query
from campaign.core.perform import perform, preview
from campaign.core.refusals import Missing
from campaign.core.seating import seated


@require_safe
def healthz(request: HttpRequest) -> HttpResponse:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except Error:
        return HttpResponse("The database is not ready.", "text/plain", status=503)
    return HttpResponse("ok", "text/plain")


@require_POST
@seated
def act(request: HttpRequest, seat: Seat, name: str) -> HttpResponse:
    done = perform(seat, name, body_of(request), key=request.headers.get("Idempotency-Key", ""))
    return JsonResponse(done.as_json(seat) | {"can_undo": log.can_turn(seat, done.entry)})


@require_POST
@seated
def show_preview(request: HttpRequest, seat: Seat, name: str) -> HttpResponse:
    seen = preview(seat, name, body_of(request))
    context = {"seat": seat, "campaign": seat.campaign}
    if isinstance(seen, Entry):
        return render(request, "core/preview.html", {**context, "entry": seen})
    return render(request, seen.template, {**context, **seen.context})


@require_safe
@seated
def log_page(request: HttpRequest, seat: Seat) -> HttpResponse:
    wanted = read_query(log.Filter, request.GET.dict())
    context = {"seat": seat, "campaign": seat.campaign, "page": log.page(seat, wanted)}
    return render(request, "core/log.html#entries", {**context, "wanted": wanted})


@require_safe
@seated
def report(request: HttpRequest, seat: Seat, number: int) -> HttpResponse:
    entry = log.visible(seat).filter(number=number).first()
    if entry is None:
        raise Missing(f"The log has no entry {number}.")
    return render(request, "core/report.html", {"seat": seat, "entry": entry})
