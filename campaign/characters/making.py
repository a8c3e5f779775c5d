"""Who may make a character by a game's own rules, and who then plays it.

Each game notes the `maker` on a row of its own. `made` is those rows, for the seat that asks.
"""

from django.db.models import QuerySet

from campaign.characters.models import Character, CharacterRow, Holding
from campaign.characters.sheets import Sheet
from campaign.core.live.parts import LOBBY, Context, Glance, part
from campaign.core.models import Seat
from campaign.core.play import Play
from campaign.core.refusals import Conflict, Forbidden, Refusal

MOST_MADE = 3
IN_PLAY = (Character.Status.ACTIVE, Character.Status.AWAY)


def require_maker(seat: Seat) -> None:
    if not (seat.is_gm or seat.is_player):
        raise Forbidden(f"A character is made on a player's phone, or by the {seat.gm_title}.")


def why_not_make(seat: Seat, made: QuerySet[CharacterRow]) -> str | None:
    """Counts those whom a player made, so that giving one up makes no room."""
    if seat.is_gm or made.filter(character__status__in=IN_PLAY).count() < MOST_MADE:
        return None
    return (
        f"A player can have {MOST_MADE} characters of their own making in play. "
        f"Ask the {seat.gm_title} to retire or delete one."
    )


def require_room(play: Play, name: str, made: QuerySet[CharacterRow]) -> None:
    """For one more of this seat's making, and for that name in the party."""
    if not name:
        raise Refusal("Give your character a name.", field="name")
    if why_not := why_not_make(play.seat, made):
        raise Refusal(why_not)
    if Character.objects.filter(campaign=play.campaign, npc=False, name=name).exists():
        raise Conflict(f"{name} is already in this campaign. Choose another name.", field="name")


def hand_to_maker(play: Play, sheet: Sheet) -> None:
    """What the GM makes is left free, for any player to take up."""
    if play.seat.is_player:
        Holding.objects.create(character=sheet.character, seat=play.seat)


def invite_to_make(template: str, system: str) -> None:
    """Show players in the lobby the way to a game's builder."""
    part(template, {LOBBY: "main"}, watches=[], game=system, order=60)(_invitation)


def _invitation(glance: Glance) -> Context:
    return {} if glance.seat.is_player else None
