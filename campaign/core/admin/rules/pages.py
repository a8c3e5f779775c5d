"""The rule tables' pages. A campaign's rows are not stored as rows, so no stock view fits."""

from typing import Any
from uuid import UUID

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, path, reverse

from campaign.core.admin.base import Admin
from campaign.core.admin.rules.filters import Selection
from campaign.core.admin.rules.forms import RowForm
from campaign.core.admin.rules.listing import ListedRow, Listing, listings
from campaign.core.admin.seats import gm_seats
from campaign.core.models import RuleTable, Seat
from campaign.core.perform import Done, perform
from campaign.core.refusals import Refusal

BUTTONS = {"_strike": "rule.strike", "_reset": "rule.reset"}


@admin.register(RuleTable)
class RuleAdmin(Admin[RuleTable]):
    def get_urls(self) -> list[URLPattern]:
        guarded = self.admin_site.admin_view
        row = "<uuid:campaign_id>/<slug:table>/"
        return [
            path("", guarded(self.changelist_view), name="core_ruletable_changelist"),
            path(row, guarded(self.row_view), name="core_ruletable_row"),
        ]

    def has_add_permission(self, request: HttpRequest) -> bool:
        """A row is added from its table, so the index offers no link for it."""
        return False

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        selection = Selection(request)
        campaign = selection.campaign
        return self.page(
            request,
            "tables",
            title=f"Rule tables of {campaign or selection.game.title}",
            selection=selection,
            can_edit=campaign is not None and self.has_change_permission(request),
        )

    def row_view(self, request: HttpRequest, campaign_id: UUID, table: str) -> HttpResponse:
        """Changes the row that ?row names, or without one adds a row."""
        if not self.has_change_permission(request):
            raise PermissionDenied
        seat = get_object_or_404(gm_seats(request), campaign=campaign_id)
        listing, listed = _find(seat, table, request.GET.get("row"))
        button = next((name for name in BUTTONS if listed and name in request.POST), None)
        is_saving = request.method == "POST" and not button
        form = RowForm(request.POST if is_saving else None, listing, listed, seat.campaign.date)
        tables = reverse("admin:core_ruletable_changelist")
        back = f"{tables}?campaign={campaign_id}&table={table}"
        done = refusal = tried = None
        try:
            if listed and button:
                done = perform(seat, BUTTONS[button], {"table": table, "row": listed.row.key})
            elif form.is_valid() and "_forecast" in request.POST:
                tried = _typed(form)
            elif form.is_valid():
                done = _save(seat, form)
        except Refusal as error:
            refusal = error
        if done:
            self.message_user(request, f"{done.entry.text} Undo is on the dashboard.", "success")
            return redirect(back)
        title = f"{listing.table.title}: {listed or 'a new row'}"
        context = {
            "form": form,
            "refusal": refusal,
            "listed": listed,
            "back": back,
            "seat": seat,
            "tried": tried,
        }
        return self.page(
            request, "row", title=title, campaign=seat.campaign, table=listing.table, **context
        )


def _find(seat: Seat, table: str, key: str | None) -> tuple[Listing, ListedRow | None]:
    for listing in listings(seat.campaign):
        if listing.table.name == table and key is None and listing.table.open:
            return listing, None
        if listing.table.name == table and key in listing.rows:
            return listing, listing.rows[key]
    raise Http404("There is no such row, or the table takes no new ones.")


def _typed(form: RowForm) -> dict[str, object]:
    return {"table": form.listing.table.name, "row": form.row_key(), "cells": form.changed_cells()}


def _save(seat: Seat, form: RowForm) -> Done:
    if not form.changed_cells():
        raise Refusal("That would change nothing.")
    return perform(seat, "rule.set", _typed(form), key=form.key)
