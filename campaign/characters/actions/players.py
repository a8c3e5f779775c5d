"""Who plays whom. Like every change to seats, none of this can be undone."""

from uuid import UUID

from campaign.characters.actions.cast import Whom
from campaign.characters.finding import find_sheet, own_sheet
from campaign.characters.models import Holding
from campaign.characters.sheets import Sheet
from campaign.core import accounts, seating
from campaign.core.models import Entry, Seat, Token
from campaign.core.params import Name
from campaign.core.play import Play
from campaign.core.refusals import Conflict, Missing, Refusal
from campaign.core.registry import Outcome, action
from rules.words import possessive

SEATING = Entry.Kind.SEATING


class Invitation(Whom):
    name: Name | None = None


@action("seat.invite", kind=SEATING)
def invite(play: Play, params: Invitation) -> Outcome:
    """A link and an API token for whoever plays the character, with a new seat if nobody does."""
    sheet = _playable(play, params.character)
    if sheet.holding:
        seat = sheet.holding.seat
    else:
        seat = seating.new_seat(
            play.campaign, params.name or f"{possessive(str(sheet)[:70])} player"
        )
        _hand_over(sheet, seat)
    play.unlogged["token"] = accounts.new_token(Token.Purpose.API, seat=seat)
    play.unlogged["link"] = accounts.seat_path(seat)
    play.say(f"The {play.gm_title} makes an invitation to play {sheet}.", sheet)
    return {"id": seat.id}


@action("character.take", players=True, kind=SEATING)
def take(play: Play, params: Whom) -> None:
    sheet = _playable(play, params.character)
    if play.seat.is_gm:
        raise Refusal(f"The {play.gm_title} already runs every character.")
    if sheet.holding:
        raise Conflict(f"{sheet.holding.seat} already plays {sheet}.", field="character")
    _hand_over(sheet, play.seat)
    play.say(f"{play.seat} takes up {sheet}.", sheet)


class Gift(Whom):
    seat: UUID


@action("character.give", kind=SEATING)
def give(play: Play, params: Gift) -> None:
    sheet = _playable(play, params.character)
    seat = seating.standing(play.campaign.id).filter(id=params.seat, role=Seat.Role.PLAYER).first()
    if seat is None:
        raise Missing("There is no such player in this campaign.", field="seat")
    if sheet.holding and sheet.holding.seat == seat:
        raise Refusal(f"{seat} already plays {sheet}.", field="seat")
    _hand_over(sheet, seat)
    play.say(f"{seat} now plays {sheet}.", sheet)


@action("character.release", players=True, kind=SEATING)
def release(play: Play, params: Whom) -> None:
    sheet = own_sheet(play.seat, params.character)
    if sheet.holding:
        play.say(f"{sheet.holding.seat} no longer plays {sheet}.", sheet)
        sheet.holding.delete()


def _playable(play: Play, id: UUID) -> Sheet:
    sheet = find_sheet(play.seat, id)
    if sheet.npc:
        raise Refusal(f"{sheet} is an NPC, whom only the {play.gm_title} plays.", field="character")
    return sheet


def _hand_over(sheet: Sheet, seat: Seat) -> None:
    Holding.objects.update_or_create(character=sheet.character, defaults={"seat": seat})
