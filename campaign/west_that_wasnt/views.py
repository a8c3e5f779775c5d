from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaign.characters.dialogs import draw
from campaign.characters.making import require_maker
from campaign.core.live.pages import still_page
from campaign.core.models import Seat
from campaign.core.seating import seated
from campaign.west_that_wasnt import advances
from campaign.west_that_wasnt.sheet import own_sheet, posse_of, tables_for
from rules.west_that_wasnt import typical
from rules.west_that_wasnt.hero import Hero


@require_safe
@seated
def make(request: HttpRequest, seat: Seat) -> HttpResponse:
    """The builder, empty or filled in `like` an archetype. Nothing is stored until it is sent."""
    require_maker(seat)
    tables = tables_for(seat.campaign)
    like = tables.archetypes.get(request.GET.get("like", ""))
    hero = typical.hero_of(like) if like else Hero()
    context = {"tables": tables, "hero": hero, "like": like, "posse": posse_of(seat.campaign)}
    return still_page(request, seat, "west_that_wasnt/making/page.html", **context)


@require_safe
@seated
def spend(request: HttpRequest, seat: Seat, character_id: UUID) -> HttpResponse:
    sheet = own_sheet(seat, character_id)
    for_sale = [(each, each.request(sheet)) for each in advances.open_to(sheet)]
    return draw(request, seat, "west_that_wasnt/spend_form.html", sheet=sheet, advances=for_sale)
