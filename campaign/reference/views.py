from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from campaign.characters.dialogs import draw
from campaign.core import log
from campaign.core.admin.rules.listing import ListedRow
from campaign.core.live.parts import Glance
from campaign.core.models import Seat
from campaign.core.refusals import Missing
from campaign.core.search import LONGEST_QUERY, words_of
from campaign.core.seating import require_gm, seated
from campaign.reference.parts import REFERENCE
from campaign.reference.shelf import Shelf


@require_safe
@vary_on_headers("HX-Request")
@seated
def page(request: HttpRequest, seat: Seat, slug: str = "", table: str = "") -> HttpResponse:
    """The contents, an article or a table. A search shows in the place of any of them."""
    shelf, campaign = Shelf(seat), seat.campaign
    if request.GET.get("edition") == shelf.edition:
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    query = request.GET.get("q", "")[:LONGEST_QUERY]
    words = words_of(query)
    context = {
        "seat": seat,
        "campaign": campaign,
        "game": campaign.game,
        "shelf": shelf,
        "article": shelf.article(slug) if slug else None,
        "listing": shelf.table(table) if table else None,
        "query": query,
        "words": words,
        "found_articles": shelf.articles_with(words) if words else [],
        "found_tables": shelf.tables_with(words) if words else [],
    }
    if "HX-Request" in request.headers:
        return render(request, "reference/leaf.html", context)
    live = {
        "glance": Glance(campaign, seat),
        "stream": f"{campaign.get_absolute_url()}stream?screen={REFERENCE.name}",
        "after": log.newest_number(campaign.id),
    }
    return render(request, "reference/page.html", context | live)


@require_safe
@seated
def row(request: HttpRequest, seat: Seat, table: str) -> HttpResponse:
    """The form for the row in the query, or else for a new one."""
    require_gm(seat)
    listing, key = Shelf(seat).table(table), request.GET.get("row")
    if not (key in listing.rows or (key is None and listing.table.open)):
        raise Missing(f"The table of {listing.table.title} has no such row.")
    listed = listing.rows[key] if key else None
    dated = listing.table.dated(seat.campaign.date)
    cells = listed.row.cells if listed else {**listing.table.blank_row("").cells, **dated}
    fields = [
        (name, column, cells[name], _origin(listed, name))
        for name, column in listing.table.columns.items()
    ]
    context = {"table": listing.table, "listed": listed, "fields": fields, "dated": dated}
    focus = request.GET.get("cell", "name")
    return draw(request, seat, "reference/row_form.html", focus=focus, **context)


def _origin(listed: ListedRow | None, column: str) -> str:
    if not (listed and listed.original) or column == "name":
        return ""
    kind = "House value" if listed.original.is_house(column) else "Printed"
    was = listed.cell(column).was
    return kind if was is None else f"{kind}: {was or 'blank'}"
