"""How a phone or a TV gets a seat."""

from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_GET, require_http_methods, require_POST
from django_htmx.http import HttpResponseClientRefresh

from campaign.characters.finding import party
from campaign.characters.parts import free
from campaign.core import accounts, seating, throttles
from campaign.core.live.parts import Glance
from campaign.core.models import Campaign, Entry, Knock, Seat, Token
from campaign.core.params import Form, Name, Params
from campaign.core.perform import carry_out, perform
from campaign.core.play import Play
from campaign.core.refusals import Conflict, Forbidden, Missing, Refusal
from campaign.core.registry import Action

MOST_KNOCKS = 10


class Newcomer(Form):
    name: Name
    character: UUID | None = None  # or a place at a board


class Returner(Form):
    seat: UUID


def _sit_down(play: Play, params: Params) -> None:
    play.say(f"{play.seat} joins the table.", secret=not play.seat.is_player)


def _knock(play: Play, params: Params) -> None:
    play.say(f"A device asks to be let back in as {play.seat}.", secret=True)


SIT_DOWN = Action("seat.join", _sit_down, Params, kind=Entry.Kind.SEATING)
KNOCK = Action("seat.knock", _knock, Params, kind=Entry.Kind.SEATING)


def _campaign(request: HttpRequest, code: str) -> Campaign:
    """A code is short, so one who has guessed too often is not told when they guess right."""
    throttles.JOIN_CODES.check(request)
    campaign = seating.open_campaigns().filter(join_code=code.lower()).first()
    if campaign is None:
        throttles.JOIN_CODES.missed(request, code.lower())
        raise Missing("That join link does not work. Ask at the table for the current one.")
    if request.method == "POST":
        throttles.joining(request, campaign.id)
    return campaign


def _own_knock(request: HttpRequest) -> QuerySet[Knock]:
    id = request.session.get("knock")
    return seating.recent_knocks().filter(id=id) if id else Knock.objects.none()


def _typed(request: HttpRequest, *names: str) -> dict[str, object]:
    return {name: request.POST[name] for name in names if request.POST.get(name)}


@require_http_methods(["GET", "HEAD", "POST"])
def join(request: HttpRequest, code: str) -> HttpResponse:
    campaign, refusal = _campaign(request, code), None
    seat = seating.seat_of(request, campaign.id)
    if seat and seat.is_player:
        return redirect(campaign)
    if request.method == "POST":
        try:
            path = campaign.game.making_path if "make" in request.POST else ""
            typed = _typed(request, "name") if path else _typed(request, "name", "character")
            seating.remember(request, _seat_newcomer(campaign, Newcomer.read(typed)))
            return redirect(campaign.get_absolute_url() + path)
        except Refusal as problem:
            refusal = problem
    context = {
        "campaign": campaign,
        "is_gm": seat and seat.is_gm,
        "can_make": campaign.game.making_path,
        "refusal": refusal,
        **_who_plays_what(campaign),
    }
    return render(request, "screens/join.html", context, status=refusal.status if refusal else 200)


def _who_plays_what(campaign: Campaign) -> dict[str, object]:
    players = seating.standing(campaign.id).filter(role=Seat.Role.PLAYER)
    if board := campaign.game.board:
        places = board.places(campaign)
        return {
            "free": [place for place in places if place.seat_id is None],
            "players": [
                (each, [p.name for p in places if p.seat_id == each.id and p.name != each.name])
                for each in players
            ],
        }
    glance = Glance(campaign, Seat(campaign=campaign, role=Seat.Role.TABLE))
    sheets = party(glance).sheets.values()
    return {
        "free": free(glance),
        "players": [(each, [s for s in sheets if s.is_run_by(each)]) for each in players],
    }


@transaction.atomic
def _seat_newcomer(campaign: Campaign, newcomer: Newcomer) -> Seat:
    if seating.standing(campaign.id).filter(name__iexact=newcomer.name).exists():
        raise Conflict(
            f"{newcomer.name} is already at this table. If that is you, tap “That's me” below. "
            "If not, add an initial.",
            field="name",
        )
    seat = seating.new_seat(campaign, newcomer.name)
    carry_out(seat, SIT_DOWN, Params())
    if newcomer.character and (board := campaign.game.board):
        board.take_place(seat, newcomer.character)
    elif newcomer.character:
        perform(seat, "character.take", {"character": newcomer.character})
    return seat


@require_POST
def as_table_screen(request: HttpRequest, code: str) -> HttpResponse:
    campaign = _campaign(request, code)
    if seating.seat_of(request, campaign.id) is None:
        seat = seating.standing(campaign.id).filter(role=Seat.Role.TABLE).first()
        if seat is None:
            with transaction.atomic():
                seat = seating.new_seat(campaign, "The table screen", Seat.Role.TABLE)
                carry_out(seat, SIT_DOWN, Params())
        seating.remember(request, seat)
    return redirect("table", campaign.id)


@require_POST
def knock(request: HttpRequest, code: str) -> HttpResponse:
    campaign, returner = _campaign(request, code), Returner.read(_typed(request, "seat"))
    seat = seating.standing(campaign.id).filter(id=returner.seat, role=Seat.Role.PLAYER).first()
    if seat is None:
        raise Missing("There is no such player at this table.")
    wait_at_the_door(request, seat)
    return redirect("door")


@transaction.atomic
def wait_at_the_door(request: HttpRequest, seat: Seat) -> None:
    campaign = seat.campaign
    _own_knock(request).delete()
    if seating.knocks(campaign).count() >= MOST_KNOCKS:
        raise Conflict(
            f"Too many devices are waiting. Ask the {campaign.gm_title} to answer them first."
        )
    request.session["knock"] = str(Knock.objects.create(seat=seat).id)
    carry_out(seat, KNOCK, Params())


@require_GET
def door(request: HttpRequest) -> HttpResponse:
    """The page asks again every second, until the GM has answered."""
    knock = _own_knock(request).first()
    if request.headers.get("HX-Request"):
        is_waiting = knock and not knock.admitted
        return HttpResponse(status=204) if is_waiting else HttpResponseClientRefresh()
    if knock is None:
        raise Forbidden("This device was not let in. Scan the join code to ask again.")
    if not knock.admitted:
        return render(request, "screens/door.html", {"knock": knock})
    seating.remember(request, knock.seat)
    del request.session["knock"]
    knock.delete()
    return redirect(knock.seat.campaign)


@require_GET
def sit(request: HttpRequest, secret: str) -> HttpResponse:
    token = accounts.find_token(Token.Purpose.SEAT, secret)
    if token is None or token.seat is None:
        throttles.LINKS.missed(request, secret)
        raise Forbidden("That invitation no longer works. Ask for a new one.")
    seating.remember(request, token.seat)
    return redirect(token.seat.campaign)
