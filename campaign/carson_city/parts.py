"""The live pieces of the host's screen, a player's and the table's."""

from copy import copy
from dataclasses import replace
from typing import NamedTuple

from campaign.carson_city.board import Board
from campaign.carson_city.chairs import holder, in_play
from campaign.carson_city.guide.offers import stamped
from campaign.carson_city.guide.places import open_places
from campaign.carson_city.guide.questions import question
from campaign.carson_city.match import Match, games_of
from campaign.carson_city.models import Chair, Frame
from campaign.carson_city.result import result_context
from campaign.carson_city.steps import DUEL_DECIDED
from campaign.core import seating
from campaign.core.live.parts import BOARD, DASHBOARD, TABLE, Context, Glance, Screen, only, part
from campaign.core.live.presence import connected_seats
from campaign.core.models import Entry, Presence, Procedure, Seat
from rules.carson_city import SYSTEM
from rules.carson_city.game import Throw
from rules.carson_city.play import waiting_for
from rules.carson_city.position import Stage
from rules.carson_city.tables import MOST_PLAYERS

MOST_EVENTS = 7
MOST_EARLIER_GAMES = 10
PHASES = ("Personalities", "Cowboys", "Resolution")
EARLY_STAGES = {
    **dict.fromkeys((Stage.PERSONALITY, Stage.GROCER, Stage.SETTLE, Stage.HIRE), PHASES[0]),
    Stage.PLACE: PHASES[1],
}


class Happening(NamedTuple):
    frame: Frame
    throws: list[Throw]


def _everywhere(slot: str) -> dict[Screen, str]:
    return dict.fromkeys((BOARD, TABLE), slot)


def _newest(glance: Glance) -> Match | None:
    """Read once, and then handed to each seat as its own."""
    shared = glance.once(Match, lambda: Match.current(glance.seat))
    if shared is None:
        return None
    match = copy(shared)
    match.seat, match.chairs, match.tables = glance.seat, shared.chairs, shared.tables
    return match


def _running(glance: Glance) -> Match | None:
    match = _newest(glance)
    return match if match and match.to_move else None


def _happenings(glance: Glance, match: Match) -> list[Happening]:
    def load() -> list[Happening]:
        frames = (
            Frame.objects.filter(game=match.procedure).defer("position").reverse()[:MOST_EVENTS]
        )
        return [Happening(frame, [Throw(*each) for each in frame.throws]) for frame in frames]

    return glance.once(Frame, load)


def _still_board(glance: Glance) -> Board | None:
    def lay_out() -> Board | None:
        if not (match := _running(glance)):
            return None
        spotlight = match.position.asked.spot or _happenings(glance, match)[0].frame.spot
        return Board(match.position, match.tables, spotlight)

    return glance.once(Board, lay_out)


def still_board(glance: Glance) -> Context:
    return {"board": _still_board(glance)}


def live_board(glance: Glance) -> Context:
    def light_up() -> Board | None:
        still = _still_board(glance)
        return still and replace(
            still, open=open_places(still.position, still.tables), is_live=True
        )

    return {"board": glance.once(open_places, light_up)}


for piece, slots, context in (
    ("board", {BOARD: "board"}, live_board),
    ("board", {TABLE: "board"}, still_board),
    ("players", _everywhere("players"), still_board),
    ("supplies", _everywhere("supplies"), still_board),
):
    template = f"carson_city/live/{piece}.html"
    part(template, slots, watches=[Procedure], game=SYSTEM, same_for_all=True)(context)


@part("carson_city/live/stage.html", _everywhere("stage"), watches=[Procedure], game=SYSTEM)
def stage(glance: Glance) -> Context:
    if not (match := _running(glance)):
        return {"may_play_again": glance.seat.is_gm and _newest(glance) is not None}
    asked = match.position.asked.stage
    phase = None if asked is Stage.DRAFT else EARLY_STAGES.get(asked, PHASES[-1])
    return {"match": match, "phases": PHASES, "phase": phase}


@part("carson_city/live/story.html", _everywhere("story"), watches=[Procedure], game=SYSTEM)
def story(glance: Glance) -> Context:
    if not (match := _running(glance)):
        return {}
    position = match.position
    is_resolving = position.asked.stage is not Stage.DRAFT and not position.order
    resolved = position.round if is_resolving else position.round - 1
    return {
        "match": match,
        "happenings": _happenings(glance, match),
        "resolved": resolved,
        "verdicts": DUEL_DECIDED,  # Their dice stand with the step before.
    }


@part("carson_city/live/ask.html", _everywhere("ask"), watches=[Procedure, Chair], game=SYSTEM)
def ask(glance: Glance) -> Context:
    match, seat = _running(glance), glance.seat
    if not (match and (chair := match.to_move)):
        return {}
    asked = glance.once(question, lambda: question(match.position, match.tables))
    happenings = _happenings(glance, match)
    may_move = match.plays_for(chair) and (seat.is_gm or seat.is_player)
    return {
        "match": match,
        "chair": chair,
        "question": asked,
        "waiting": waiting_for(match.position),
        "may_move": may_move,
        "is_mine": may_move and chair.seat_id in (None, seat.id),
        "is_watching": seat.is_player and not any(map(match.plays_for, match.chairs)),
        "lent": [each for each in match.chairs if each.bot and each.seat_id == seat.id],
        "buttons": stamped(asked.buttons, match.choice_for),
        "picks": stamped(asked.picks, match.choice_for),
        "amounts": stamped(asked.amounts, match.choice_for),
        "latest": happenings[0],
        "last_dice": next((each for each in happenings if each.throws), None),
        "take_back": _take_back(glance, match),
    }


def _take_back(glance: Glance, match: Match) -> Entry | None:
    """The game's last move, if this device made it and it rolled no die. For the host as well."""
    standing = glance.campaign.entries.filter(kind=Entry.Kind.PLAY, undone=False)
    moves = standing.filter(changes__row=match.procedure.id).defer("relied_on").order_by("-number")
    last = glance.once(_take_back, moves.first)
    is_own = last and last.seat_id == glance.seat.id and last.action == "procedure.choose"
    return last if last and is_own and not last.rolled else None


@part("carson_city/live/between.html", _everywhere("between"), watches=[Procedure], game=SYSTEM)
def between_games(glance: Glance) -> Context:
    if _running(glance):
        return {}
    last = _newest(glance)
    players = seating.standing(glance.campaign.id).filter(role=Seat.Role.PLAYER)
    joined = [seat.name for seat in players]
    is_over = last is not None and last.position.is_over
    return {
        **(result_context(last) if last and is_over else {}),
        "is_between": True,
        "is_over": is_over,
        "joined": joined,
        "entrants": _entrants(last.chairs if last else [], joined),
        "earlier": games_of(glance.campaign).order_by("-created_at")[:MOST_EARLIER_GAMES],
    }


def _entrants(chairs: list[Chair], joined: list[str]) -> list[tuple[str, str]]:
    """Each row of the form: those who played last, those who have joined, and then nobody."""
    rows = [(chair.name, chair.bot or "person") for chair in chairs]
    named = {chair.name.casefold() for chair in chairs}
    rows += [(name, "person") for name in joined if name.casefold() not in named]
    rows = rows or [("", "person")]
    return [*rows, *[("", "nobody")] * MOST_PLAYERS][:MOST_PLAYERS]


@part("carson_city/live/chairs.html", {BOARD: "chairs"}, watches=[Chair], game=SYSTEM)
def chairs(glance: Glance) -> Context:
    """For a player. The host has the list of seats."""
    return {"match": _running(glance)} if glance.seat.is_player else None


@part(
    "carson_city/seats.html",
    {DASHBOARD: "seats", BOARD: "seats"},  # The shared dialog of players draws the first.
    watches=[Chair, Presence, only(Procedure, "finished")],
    game=SYSTEM,
)
def seats(glance: Glance) -> Context:
    if not glance.seat.is_gm:
        return None
    chairs = [(chair, holder(chair)) for chair in in_play(glance.campaign)]
    others = seating.standing(glance.campaign.id).exclude(role=Seat.Role.GM)
    return {
        "chairs": chairs,
        "seats": [
            (seat, [chair for chair, held in chairs if held == seat and not chair.bot])
            for seat in others
        ],
        "connected": connected_seats(glance.campaign),
    }
