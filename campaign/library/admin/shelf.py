"""What the lists of prices and NPCs share. Whatever is posted to them is one revision."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar, cast

from django.contrib import admin, messages
from django.contrib.admin.options import IncorrectLookupParameters
from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html
from django.utils.http import urlencode

from campaign.core.admin.base import Admin
from campaign.core.admin.generic import ModelForm
from campaign.core.admin.seats import role_playing_seats
from campaign.core.models import Campaign
from campaign.core.signed_in import user_of
from campaign.library import exporting, stocking
from campaign.library.faults import typed_fields
from campaign.library.models import LibraryRow, Origin, Revision
from campaign.library.planning import Plan, Step
from campaign.library.revisions import revising

Row = TypeVar("Row", bound=LibraryRow)

MOST_DUPLICATED = 500
MOST_FILTERS = 60


class Revising(HttpRequest):
    """A request that was posted to a shelf."""

    revision: Revision


def chosen_campaign(request: HttpRequest) -> Campaign | None:
    if wanted := request.GET.get("campaign"):
        return next(
            (s.campaign for s in role_playing_seats(request) if str(s.campaign_id) == wanted), None
        )
    return None


class ShelfFilter(admin.SimpleListFilter):
    title = "shelf"
    parameter_name = "campaign"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [
            (str(seat.campaign_id), f"Only in {seat.campaign}")
            for seat in role_playing_seats(request)
        ]

    def choices(self, changelist: Any) -> Any:
        everything, *campaigns = super().choices(changelist)
        return [{**everything, "display": "The shared library"}, *campaigns]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset  # get_queryset has chosen the shelf.


class ValuesFilter(admin.AllValuesFieldListFilter):
    """Django's would draw a link without words, and ten thousand links after an import."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        values = self.lookup_choices
        self.lookup_choices = values.exclude(**{self.lookup_kwarg: ""})[:MOST_FILTERS]


class ShelfAdmin(Admin[Row]):
    """A campaign's own rows are only shown here: its library page changes them, by actions."""

    change_list_template = "admin/library/shelf_list.html"
    list_per_page = 50  # An edited list must stay under Django's limit of 1,000 posted fields.
    save_as = True
    quick_fields: Sequence[str]  # of the row above the list, which adds one
    carried_over: Sequence[str]  # from one such row to the next
    campaign_page: str

    class Media:
        css = {"all": ["css/library_admin.css"]}

    def get_queryset(self, request: HttpRequest) -> QuerySet[Row]:
        shelves = Q(campaign=chosen_campaign(request))
        if request.resolver_match and "object_id" in request.resolver_match.kwargs:
            shelves |= Q(campaign__in=role_playing_seats(request).values("campaign"))
        return super().get_queryset(request).filter(shelves, struck=False)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return _is_shared(request, None) and super().has_add_permission(request)

    def has_change_permission(self, request: HttpRequest, obj: Row | None = None) -> bool:
        return _is_shared(request, obj) and super().has_change_permission(request, obj)

    def has_delete_permission(self, request: HttpRequest, obj: Row | None = None) -> bool:
        return _is_shared(request, obj) and super().has_delete_permission(request, obj)

    def get_urls(self) -> list[URLPattern]:
        return [self.route("export", self.export_view), *super().get_urls()]

    def route(self, name: str, view: Callable[..., HttpResponse]) -> URLPattern:
        guarded = self.admin_site.admin_view(view)
        return path(f"{name}/", guarded, name=f"library_{self.opts.model_name}_{name}")

    def recorded(self, request: HttpRequest, view: Callable[[], Any]) -> Any:
        if request.method != "POST":
            return view()
        with revising(user_of(request)) as revision:
            cast(Revising, request).revision = revision
            response = view()
        if not revision._state.adding:
            url = reverse("admin:library_revision_change", args=[revision.id])
            news = format_html('{} <a href="{}">See it, or undo it</a>', revision, url)
            messages.success(request, news)
        return response

    def message_user(
        self, request: HttpRequest, message: Any, level: int | str = "info", *args: Any, **more: Any
    ) -> None:
        """Django's word of success would only repeat the revision's."""
        if level != messages.SUCCESS:
            super().message_user(request, message, level, *args, **more)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> Any:
        context: dict[str, object] = {"title": f"Shared {self.opts.verbose_name_plural}"}
        context |= extra_context or {}
        if campaign := chosen_campaign(request):
            context["title"] = f"The {self.opts.verbose_name_plural} of {campaign}"
            context["campaign_page"] = reverse(self.campaign_page, args=[campaign.id])
        if self.has_add_permission(request):
            context["quick"] = self._quick_row(request)
        view = super().changelist_view
        return self.recorded(request, lambda: view(request, context))

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        view = super().changeform_view
        return self.recorded(request, lambda: view(request, *args, **kwargs))

    def delete_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        view = super().delete_view
        return self.recorded(request, lambda: view(request, *args, **kwargs))

    def history_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> Any:
        if (row := self.get_object(request, object_id)) is None:
            raise Http404
        if row.campaign:
            return redirect(row.campaign)
        return redirect(f"{reverse('admin:library_revision_changelist')}?row={row.id}")

    def save_model(
        self, request: HttpRequest, obj: Row, form: ModelForm[Row], change: bool
    ) -> None:
        """Only what this person typed, so that a stale page takes back nobody else's edit."""
        if not change:
            obj.save()
            return
        fields = {
            name if name in typed_fields(self.model) else "characteristics"
            for name in form.changed_data
        }
        if "cents" in fields and "origin" not in fields:
            obj.origin = Origin.HOUSE
            fields.add("origin")
        obj.save(update_fields=fields and {*fields, "updated_at"})

    def _quick_row(self, request: HttpRequest) -> dict[str, object]:
        last = request.session.pop("last_added", None) if request.method == "GET" else None
        form = self.get_form(request)(initial=last, auto_id="new_%s")
        form.fields["name"].widget.attrs["autofocus"] = last is not None
        shown = [form[name] for name in self.quick_fields if name in form.fields]
        for field in shown:
            field.field.help_text = ""
        rest = [field for field in form if field.field.required and field not in shown]
        return {"shown": shown, "unseen": rest}

    def response_add(self, request: HttpRequest, obj: Row, *args: Any, **kwargs: Any) -> Any:
        carried = {name: getattr(obj, name) for name in self.carried_over}
        if "_quick" in request.POST:
            request.session["last_added"] = carried
            return self.response_post_save_add(request, obj)
        if "_addanother" in request.POST:
            return redirect(f"{request.path}?{urlencode(carried)}")
        return super().response_add(request, obj, *args, **kwargs)

    @admin.action(description="Duplicate selected %(verbose_name_plural)s", permissions=["add"])
    def duplicate(self, request: HttpRequest, rows: QuerySet[Row]) -> None:
        if rows.count() > MOST_DUPLICATED:
            self.message_user(request, f"Duplicate at most {MOST_DUPLICATED} at once.", "error")
            return
        copies = [
            Step(place, row | {"name": f"{row['name'][:73]} (copy)", "origin": Origin.HOUSE})
            for place, row in enumerate(rows.values(*typed_fields(self.model)))
        ]
        stocking.write(Plan(cast(Any, self.model), added=copies), None)

    @admin.action(description="Delete selected %(verbose_name_plural)s", permissions=["delete"])
    def delete_selected(self, request: HttpRequest, rows: QuerySet[Row]) -> None:
        """At once, since the history can bring them back."""
        rows.delete()

    def export_view(self, request: HttpRequest) -> HttpResponse:
        """All that the list's search and filters let through."""
        if not self.has_view_permission(request):
            raise PermissionDenied
        asked = request.GET.copy()
        form = asked.pop("as", ["csv"])[0]
        request.GET = cast(Any, asked)
        try:
            return exporting.download(self.get_changelist_instance(request).queryset, str(form))
        except IncorrectLookupParameters:
            raise Http404 from None


def _is_shared(request: HttpRequest, row: LibraryRow | None) -> bool:
    return (row.campaign_id if row else chosen_campaign(request)) is None
