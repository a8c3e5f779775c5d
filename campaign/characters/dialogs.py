"""Views that only draw a form. What the form sends is an action, which does its own checking."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.functional import SimpleLazyObject
from django.views.decorators.http import require_safe

from campaign.characters.finding import own_row, own_sheet, party, visible
from campaign.characters.models import CharacterRow, Group
from campaign.core.live.parts import Glance
from campaign.core.models import Seat
from campaign.core.seating import View, require_gm, seated, standing
from campaign.core.tables import tables_of

MOST_LISTED = 100


def draw(
    request: HttpRequest, seat: Seat, template: str | list[str], **context: object
) -> HttpResponse:
    """`{folder}` in a template's name stands for the folder of the campaign's game.

    Of several templates, the first that exists is drawn.
    """
    names = [template] if isinstance(template, str) else template
    names = [name.format(folder=seat.campaign.game.folder) for name in names]
    glance = Glance(seat.campaign, seat)
    sheets = SimpleLazyObject(
        lambda: [sheet for sheet in party(glance).sheets.values() if sheet.character.is_active]
    )
    npcs = visible(seat).filter(npc=True, status="active").order_by("-in_scene", "name")
    common = {
        "seat": seat,
        "campaign": seat.campaign,
        "glance": glance,
        "tables": tables_of(seat.campaign),
        "party": sheets,
        "npcs": npcs[:MOST_LISTED],
        "groups": Group.objects.filter(campaign=seat.campaign),
        "grounds": seat.campaign.game.grounds,
        "players": standing(seat.campaign_id).filter(role=Seat.Role.PLAYER),
        "figures": SimpleLazyObject(lambda: seat.campaign.game.describe(seat.campaign)),
    }
    return render(request, names, common | context)


def dialog(template: str | list[str], *, players: bool = False, **context: object) -> View:
    """About the campaign, or about the character in the path."""

    @require_safe
    @seated
    def view(request: HttpRequest, seat: Seat, character_id: UUID | None = None) -> HttpResponse:
        if not players:
            require_gm(seat)
        sheet = own_sheet(seat, character_id) if character_id else None
        return draw(request, seat, template, sheet=sheet, **context)

    return view


def row_dialog(template: str, model: type[CharacterRow], *, players: bool = False) -> View:
    """About one thing on a sheet. The template knows it by its model's name."""

    @require_safe
    @seated
    def view(request: HttpRequest, seat: Seat, row_id: UUID) -> HttpResponse:
        if not players:
            require_gm(seat)
        sheet, row = own_row(seat, model, row_id)
        return draw(request, seat, template, sheet=sheet, **{model.__name__.lower(): row})

    return view
