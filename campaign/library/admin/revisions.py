"""The shared library's history: who changed what, from what to what, and the way back."""

from typing import Any
from uuid import UUID

from django.contrib import admin, messages
from django.contrib.admin.options import IncorrectLookupParameters
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaign.core.admin.base import ReadOnlyAdmin
from campaign.core.refusals import Refusal
from campaign.core.signed_in import user_of
from campaign.library import history, revisions
from campaign.library.models import Revision

PAGE = 100


class RowFilter(admin.SimpleListFilter):
    """Reached by the History button of a price or an NPC."""

    title = "row"
    parameter_name = "row"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(value, "Only this one") for value in [self.value()] if value]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Revision]) -> QuerySet[Revision]:
        try:
            return queryset & revisions.of_row(UUID(self.value() or ""))
        except ValueError:
            raise IncorrectLookupParameters from None


@admin.register(Revision)
class RevisionAdmin(ReadOnlyAdmin[Revision]):
    list_display = ["text", "author", "created_at", "state"]
    list_filter = [RowFilter, "author"]
    list_select_related = ["undone_by"]
    search_fields = ["text"]

    @admin.display(description="stands")
    def state(self, revision: Revision) -> str:
        return "Undone" if hasattr(revision, "undone_by") else "Yes"

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(request, {"title": "History of the shared library"})

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> Any:
        """Posting to it undoes it."""
        if not self.has_view_permission(request):
            raise PermissionDenied
        if (revision := self.get_object(request, object_id)) is None:
            raise Http404
        refusal = None
        if request.method == "POST":
            try:
                undone = revisions.undo(user_of(request), revision)
            except Refusal as refused:
                refusal = refused
            else:
                messages.success(request, undone.text)
                return redirect("admin:library_revision_changelist")
        page = Paginator(revision.changes, PAGE).get_page(request.GET.get("page"))
        context = {"revision": revision, "page": page, "edits": history.edits(list(page))}
        return self.page(request, "revision", title=revision.text, refusal=refusal, **context)
