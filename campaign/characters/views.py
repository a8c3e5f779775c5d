from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from campaign.characters.dialogs import draw
from campaign.characters.finding import own_row, visible
from campaign.characters.guided import Guided
from campaign.characters.models import Prompt
from campaign.core import procedures
from campaign.core.models import Seat
from campaign.core.refusals import Conflict, Missing
from campaign.core.seating import seated


@require_safe
@cache_control(private=True, max_age=24 * 60 * 60)
@seated
def portrait(
    request: HttpRequest, seat: Seat, character_id: UUID, picture_id: UUID
) -> HttpResponse:
    character = visible(seat).filter(id=character_id, portrait=picture_id)
    jpeg = character.values_list("portrait__jpeg", flat=True).first()
    if jpeg is None:
        raise Missing("There is no such picture.")
    return HttpResponse(jpeg, "image/jpeg")


@require_safe
@seated
def move(request: HttpRequest, seat: Seat, procedure_id: UUID, name: str) -> HttpResponse:
    _, it = procedures.find(seat, procedure_id)
    for button in it.buttons if isinstance(it, Guided) else ():
        if button.first.name == name:
            context = {"it": it, "button": button, "folder": seat.campaign.game.folder}
            return draw(request, seat, "characters/move_form.html", **context)
    raise Conflict("That choice is not open any more.")


@require_safe
@seated
def offered(request: HttpRequest, seat: Seat, prompt_id: UUID, number: int) -> HttpResponse:
    sheet, prompt = own_row(seat, Prompt, prompt_id)
    options = prompt.data.get("options", []) if prompt.for_player or seat.is_gm else []
    if number >= len(options):
        raise Missing("There is no such offer.")
    context = {"sheet": sheet, "prompt": prompt, "option": options[number], "number": number}
    return draw(request, seat, "characters/offer_form.html", **context)
