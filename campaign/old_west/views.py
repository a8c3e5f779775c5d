from uuid import UUID

from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaign.characters.dialogs import MOST_LISTED, draw
from campaign.characters.finding import sheets_of, visible
from campaign.characters.models import Character
from campaign.core.models import Seat
from campaign.core.play import no_such
from campaign.core.seating import seated
from campaign.old_west.finding import find_sheet


@require_safe
@seated
def medicine(request: HttpRequest, seat: Seat, character_id: UUID, template: str) -> HttpResponse:
    """A form about a patient, with the seat's own healers to choose from, the best first."""
    patient = find_sheet(seat, character_id)
    if patient.npc and not seat.is_gm:
        raise no_such(Character)
    near = visible(seat).filter(Q(npc=False) | Q(in_scene=True), status=Character.Status.ACTIVE)
    healers = [sheet for sheet in sheets_of(seat, near[:MOST_LISTED]) if sheet.is_run_by(seat)]
    healers.sort(key=lambda sheet: -sheet.character.skills.get("medicine", 0))
    return draw(request, seat, template, sheet=patient, healers=healers)
