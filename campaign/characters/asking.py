"""A check that the GM has asked for. It waits as a prompt, until its player answers."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaign.characters.dialogs import draw
from campaign.characters.finding import own_row
from campaign.characters.models import Prompt
from campaign.core.models import Seat
from campaign.core.play import no_such
from campaign.core.seating import seated

ASKED = "check"


@require_safe
@seated
def asked_check(request: HttpRequest, seat: Seat, prompt_id: UUID) -> HttpResponse:
    sheet, prompt = own_row(seat, Prompt, prompt_id)
    if prompt.kind != ASKED:
        raise no_such(Prompt)
    forms = ["{folder}/asked_form.html", "characters/asked_form.html"]
    return draw(request, seat, forms, sheet=sheet, prompt=prompt)
