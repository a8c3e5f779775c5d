"""Who plays each chair. Like every change to seats, none of this can be undone."""

from uuid import UUID

from campaign.carson_city.actions.playing import Level
from campaign.carson_city.chairs import holder
from campaign.carson_city.models import Chair
from campaign.core import accounts, seating
from campaign.core.models import Entry, Seat, Token
from campaign.core.params import Name, Params
from campaign.core.play import Play
from campaign.core.refusals import Conflict, Forbidden, Refusal
from campaign.core.registry import Outcome, action
from rules.carson_city import SYSTEM
from rules.words import possessive

SEATING = Entry.Kind.SEATING


class Which(Params):
    chair: UUID


@action("chair.take", game=SYSTEM, players=True, kind=SEATING)
def take(play: Play, params: Which) -> None:
    chair = _for_a_person(_in_play(play, params.chair), field="chair")
    if play.seat.is_gm:
        raise Refusal("The host's device already plays for every person.")
    if seat := holder(chair):
        raise Conflict(f"{seat} already has {possessive(chair)} chair.", field="chair")
    chair.revise({"seat": play.seat})
    play.say(f"{play.seat} takes {_named(chair, play.seat)}.")


@action("chair.leave", game=SYSTEM, players=True, kind=SEATING)
def leave(play: Play, params: Which) -> None:
    chair = _own(play, params.chair)
    if not (seat := holder(chair)):
        raise Refusal(f"Nobody has {possessive(chair)} chair.", field="chair")
    chair.revise({"seat": None})
    play.say(f"{seat} leaves {_named(chair, seat)}.")


class Handover(Which):
    bot: Level


@action("chair.bot", game=SYSTEM, players=True, kind=SEATING)
def hand_over(play: Play, params: Handover) -> None:
    """The chair keeps its seat, so whoever handed it over can take it back."""
    chair = _own(play, params.chair)
    if chair.revise({"bot": params.bot}):
        who = f"The {chair.get_bot_display()}" if chair.bot else holder(chair) or "A person"
        play.say(f"{who} now plays for {chair}.")


class Invitation(Params):
    character: UUID  # a chair, as in a prompt
    name: Name | None = None


@action("seat.invite", game=SYSTEM, kind=SEATING)
def invite(play: Play, params: Invitation) -> Outcome:
    """A link and an API token for whoever has the chair, with a new seat if nobody does."""
    chair = _for_a_person(_in_play(play, params.character), field="character")
    seat = holder(chair) or seating.new_seat(play.campaign, params.name or _free_name(play, chair))
    chair.revise({"seat": seat})
    play.unlogged["token"] = accounts.new_token(Token.Purpose.API, seat=seat)
    play.unlogged["link"] = accounts.seat_path(seat)
    play.say(f"The host makes an invitation to play for {chair}.")
    return {"id": seat.id}


def _in_play(play: Play, id: UUID) -> Chair:
    chair = play.find(Chair, id)
    if chair.game.finished:
        raise Conflict("That game is over.")
    return chair


def _own(play: Play, id: UUID) -> Chair:
    chair = _in_play(play, id)
    if not (play.seat.is_gm or chair.seat_id == play.seat.id):
        raise Forbidden(f"{possessive(chair)} chair is not yours.")
    return chair


def _for_a_person(chair: Chair, *, field: str) -> Chair:
    if chair.bot:
        raise Conflict(f"A bot plays for {chair}. The host can hand it to a person.", field=field)
    return chair


def _named(chair: Chair, seat: Seat) -> str:
    return (
        "their chair"
        if chair.name.casefold() == seat.name.casefold()
        else f"{possessive(chair)} chair"
    )


def _free_name(play: Play, chair: Chair) -> str:
    """The chair's own if it can be, so that the next game seats the same person."""
    is_taken = seating.standing(play.campaign.id).filter(name__iexact=chair.name).exists()
    return f"{possessive(chair.name[:70])} player" if is_taken else chair.name
