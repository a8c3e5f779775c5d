from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from campaign.core.admin.base import ReadOnlyAdmin
from campaign.core.admin.seats import gm_seats
from campaign.core.models import Campaign
from rules.calendar import long_date


@admin.register(Campaign)
class CampaignAdmin(ReadOnlyAdmin[Campaign]):
    list_display = fields = ("name", "game", "day", "session", "links")
    search_fields = ["name"]
    view_on_site = False

    def get_queryset(self, request: HttpRequest) -> QuerySet[Campaign]:
        return super().get_queryset(request).filter(seats__in=gm_seats(request))

    @admin.display(ordering="system")
    def game(self, campaign: Campaign) -> str:
        return campaign.game.title

    @admin.display(description="date", ordering="date")
    def day(self, campaign: Campaign) -> str:
        return long_date(campaign.date) if campaign.game.is_role_playing else ""

    @admin.display(description="open")
    def links(self, campaign: Campaign) -> str:
        return format_html(
            '<a href="{}">Dashboard</a> · <a href="{}?campaign={}">Rule tables</a>',
            campaign.get_absolute_url(),
            reverse("admin:core_ruletable_changelist"),
            campaign.id,
        )
