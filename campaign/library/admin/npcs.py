from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied, ValidationError
from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.urls import URLPattern, reverse
from django.utils.html import format_html
from django.utils.http import urlencode

from campaign.core.accounts import can_run_campaigns
from campaign.core.admin.seats import role_playing_seats
from campaign.core.games import GAMES, USUAL_SYSTEM, role_playing_games
from campaign.core.refusals import Refusal
from campaign.core.signed_in import user_of
from campaign.library import stocking
from campaign.library.admin.bring_form import BringForm
from campaign.library.admin.generator_form import GeneratorForm
from campaign.library.admin.npc_form import NpcLine, form_for
from campaign.library.admin.shelf import ShelfAdmin, ShelfFilter, ValuesFilter
from campaign.library.casting import Setting, casting_of
from campaign.library.faults import typed_fields
from campaign.library.models import Npc
from campaign.library.planning import Plan, plan

MOST_AT_ONCE = 30


class GameFilter(admin.SimpleListFilter):
    """A new NPC is of the game that is chosen here."""

    title = "game"
    parameter_name = "system"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(system, game.title) for system, game in role_playing_games().items()]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Npc]) -> QuerySet[Npc]:
        return queryset.filter(system=self.value()) if self.value() in GAMES else queryset


@admin.register(Npc)
class NpcAdmin(ShelfAdmin[Npc]):
    radio_fields = {"origin": admin.HORIZONTAL}
    list_display = ["name", "role", "game", "kind", "ranks", "wounds", "origin"]
    list_editable = ["role", "kind", "wounds"]
    list_filter = [
        ShelfFilter,
        GameFilter,
        ("kind", ValuesFilter),
        ("role", ValuesFilter),
        "origin",
    ]
    search_fields = ["name", "role", "skills", "talents", "notes"]
    actions = ["bring_selected", "duplicate", "delete_selected"]
    quick_fields = ["name", "role", "kind", "skills"]
    carried_over = ["role", "kind", "system"]
    campaign_page = "library-npcs"

    @admin.display(description="skills")
    def ranks(self, npc: Npc) -> str:
        return npc.ranks

    @admin.display(ordering="system")
    def game(self, npc: Npc) -> str:
        return GAMES[npc.system].title if npc.system in GAMES else npc.system

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> Any:
        game = GAMES[_system(request, None)]
        adding = {"game": game, "makes_up": casting_of(game.system).make_up is not None}
        return super().changelist_view(request, adding)

    def changeform_view(
        self,
        request: HttpRequest,
        object_id: str | None = None,
        form_url: str = "",
        extra_context: Any = None,
    ) -> Any:
        game = GAMES[_system(request, None)]
        adding = {
            "title": f"Add an NPC for {game.title}",
            "game": game,
            "games": role_playing_games().values(),
        }
        return super().changeform_view(request, object_id, form_url, {} if object_id else adding)

    def get_fieldsets(self, request: HttpRequest, obj: Npc | None = None) -> Any:
        if obj and not self.has_change_permission(request, obj):
            return [(None, {"fields": [*self.list_display, "notes"]})]
        casting = casting_of(_system(request, obj))
        numbers = {"Characteristics": casting.characteristics, "Figures": casting.figures}
        return [
            (None, {"fields": ["name", "role", *(["kind"] if casting.kinds else [])]}),
            *(
                (title, {"fields": [tuple(names)], "classes": ["scores"]})
                for title, names in numbers.items()
                if names
            ),
            ("Skills and gear", {"fields": ["skills", "talents", "weapons", "gear"]}),
            ("Notes", {"fields": ["notes", "extras", "origin"]}),
        ]

    def get_form(
        self, request: HttpRequest, obj: Npc | None = None, change: bool = False, **kwargs: Any
    ) -> Any:
        return super().get_form(
            request, obj, change, form=form_for(_system(request, obj)), **kwargs
        )

    def get_changelist_form(self, request: HttpRequest, **kwargs: Any) -> Any:
        return super().get_changelist_form(request, form=NpcLine, **kwargs)

    def get_urls(self) -> list[URLPattern]:
        own = [self.route("bring", self.bring_view), self.route("generate", self.generate_view)]
        return [*own, *super().get_urls()]

    def generate_view(self, request: HttpRequest) -> HttpResponse:
        """Shows some made-up NPCs. Posted back with their seed, it keeps those that are ticked."""
        if not self.has_add_permission(request):
            raise PermissionDenied
        setting = Setting.as_shipped(_system(request, None))
        if not setting.casting.make_up:
            raise Http404("This game makes up no NPCs.")
        form = GeneratorForm(setting, request.POST or {"count": 6, **request.GET.dict()})
        npcs = form.npcs() if form.is_valid() else []
        ticked = request.POST.getlist("keep")
        if kept := [npc for place, npc in enumerate(npcs) if str(place) in ticked]:
            self.recorded(request, lambda: _add_those_missing(kept))
            return redirect("admin:library_npc_changelist")
        return self.page(request, "generate", title="Make up NPCs by trade", form=form, npcs=npcs)

    def has_bring_permission(self, request: HttpRequest) -> bool:
        return self.has_view_permission(request) and can_run_campaigns(user_of(request))

    @admin.action(description="Bring selected NPCs into a campaign", permissions=["bring"])
    def bring_selected(self, request: HttpRequest, npcs: QuerySet[Npc]) -> HttpResponse | None:
        if npcs.count() > MOST_AT_ONCE:
            self.message_user(request, f"Bring at most {MOST_AT_ONCE} NPCs at once.", "error")
            return None
        query = urlencode([("npc", str(npc.id)) for npc in npcs])
        return redirect(f"{reverse('admin:library_npc_bring')}?{query}")

    def bring_view(self, request: HttpRequest) -> HttpResponse:
        if not self.has_bring_permission(request):
            raise PermissionDenied
        form = BringForm(request, _named_in(request))
        if form.is_valid():
            try:
                told = " ".join(done.entry.text for done in form.save())
            except Refusal as refusal:
                form.add_error(None, str(refusal))
            else:
                campaign = form.seat.campaign
                url = campaign.get_absolute_url()
                news = format_html('{} <a href="{}">Open {}</a>', told, url, campaign)
                self.message_user(request, news, "success")
                return redirect("admin:library_npc_changelist")
        return self.page(request, "bring", title="Bring into a campaign", form=form)


def _system(request: HttpRequest, npc: Npc | None) -> str:
    """A new NPC is of the game in the address, or of the one that its list was filtered by."""
    filters = QueryDict(request.GET.get("_changelist_filters", ""))
    asked = request.GET.get("system") or request.POST.get("system") or filters.get("system", "")
    wanted = npc.system if npc else asked
    return wanted if wanted in role_playing_games() else USUAL_SYSTEM


def _add_those_missing(npcs: list[Npc]) -> None:
    """A form that is sent twice adds them once."""
    made = plan(Npc, [{name: vars(npc)[name] for name in typed_fields(Npc)} for npc in npcs])
    stocking.write(Plan(Npc, added=made.added + made.changed), None)


def _named_in(request: HttpRequest) -> list[Npc]:
    ids = set(request.GET.getlist("npc"))
    theirs = Q(campaign=None) | Q(campaign__in=role_playing_seats(request).values("campaign"))
    try:
        npcs = list(Npc.objects.filter(theirs, id__in=ids)[:MOST_AT_ONCE])
    except ValidationError:
        npcs = []
    if not npcs or len(npcs) < len(ids):
        raise Http404("The library has no such NPC.")
    return npcs
