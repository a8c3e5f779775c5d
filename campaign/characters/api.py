from uuid import UUID

from django.http import HttpRequest
from ninja import Router

from campaign.characters import prompts
from campaign.characters.finding import find_sheet, visible
from campaign.characters.models import Group
from campaign.core import procedures
from campaign.core.api import CampaignOut, role_playing_seat_in, seat_in

router = Router()


@router.get("/campaigns/{campaign_id}")
def read_campaign(request: HttpRequest, campaign_id: UUID) -> object:
    """With the game's own figures, and who and what the seat may see or must answer."""
    seat = seat_in(request, campaign_id)
    campaign = seat.campaign
    groups = Group.objects.filter(campaign=campaign)
    return {
        **CampaignOut.from_orm(campaign).model_dump(),
        **campaign.game.describe(campaign),
        "groups": list(groups.values("id", "name", "place", "ground")),
        "characters": list(visible(seat).values("id", "name", "role", "npc", "status")),
        "prompts": [
            {"id": each.id, "character": each.character_id, "kind": each.kind, "text": each.text}
            for each in prompts.visible(seat)
        ],
        "procedures": list(procedures.visible(seat).filter(finished=False).values("id", "kind")),
        **({"gm_notes": campaign.gm_notes} if seat.is_gm else {}),
    }


@router.get("/campaigns/{campaign_id}/characters/{character_id}")
def read_sheet(request: HttpRequest, campaign_id: UUID, character_id: UUID) -> object:
    seat = role_playing_seat_in(request, campaign_id)
    return find_sheet(seat, character_id).as_json(seat)
