"""What a tap on a parcel or a square tells."""

from dataclasses import dataclass, field

from campaign.carson_city.board import face_of
from campaign.carson_city.guide import hints, prospects
from campaign.carson_city.guide.moves import OFFERS, road
from campaign.carson_city.guide.offers import Chance, Note, Offer, sides
from rules.carson_city import duels, land, play, squares
from rules.carson_city.grid import PARCELS, edges_of
from rules.carson_city.position import Move, Position, Stage
from rules.carson_city.spots import SHARED, is_closed, spot_name
from rules.carson_city.tables import POINT_SQUARES, Tables
from rules.words import counted, ordinal, possessive

PASS = "pass"  # It is no place, but it is chosen as one is: first a look, then the move.
AMMUNITION = "ammunition"
UNITS = {"three_roads": "road", "roads": "road"} | dict.fromkeys(
    ("parcel_points", "estate_points", "cowboy_points", *POINT_SQUARES), "point"
)


@dataclass
class Place:
    title: str
    icon: str
    notes: list[Note]
    yields: list[tuple[str, int]] = field(default_factory=list)
    odds: list[Chance] = field(default_factory=list)
    offers: list[Offer] = field(default_factory=list)
    roads: list[Offer] = field(default_factory=list)
    why_not: str = ""


def look_at(position: Position, tables: Tables, spot: str, player: int, *, moving: bool) -> Place:
    """As `player` would want to know it. If they are `moving`, with what they can do there."""
    if spot != AMMUNITION:
        position = _with_the_ammunition_taken(position)
    if spot == PASS:
        return _passing(position, tables, moving)
    describe = _parcel if spot in PARCELS else _stall if spot in tables.market else _square
    place = describe(position, tables, spot, player)
    if moving:
        _offer(place, position, tables, spot)
    if not place.offers and spot not in SHARED and len(position.cowboys_on(spot)) > 1:
        place.odds = duel(position, tables, spot)
    return place


def open_places(position: Position, tables: Tables) -> dict[str, str]:
    """Where the next move can go, each with the figure that matters most there."""
    moves, player = play.legal(position, tables), position.asked.player
    places = {move.spot: "" for move in moves if move.name in ("claim", "house")}
    for move in moves:
        if move.name in ("place", "place_sheriff"):
            is_for_sale = move.spot in PARCELS and move.spot not in position.owners
            places[move.spot] = f"${land.price(position, tables, move.spot)}" if is_for_sale else ""
    builds = [move for move in moves if move.name == "build"]
    earnings = ((land.income(position, tables, m.kind, m.spot, player), m.spot) for m in builds)
    return places | {spot: f"+${dollars}" for dollars, spot in sorted(earnings)}


def duel(position: Position, tables: Tables, spot: str) -> list[Chance]:
    names, odds = [each.name for each in position.players], duels.odds(position, tables, spot)
    return sides(names, odds, lambda each: duels.firepower(position, tables, each))


def _parcel(position: Position, tables: Tables, spot: str, player: int) -> Place:
    tile, owner = position.tiles.get(spot, ""), position.owners.get(spot)
    if position.building_on(spot):
        return Place(spot_name(position, tables, spot), tile, _estate(position, tables, spot))
    title = (
        f"Parcel {spot}"
        if owner is None
        else f"{possessive(position.players[owner])} parcel {spot}"
    )
    stage = position.asked.stage if position.todo else None
    place = Place(title, tile or "parcel", [])
    if owner is None and stage not in (Stage.DRAFT, Stage.SETTLE, Stage.HOUSE):
        place.notes.append(prospects.parcel_price(position, tables, spot))
    if tile:
        final = hints.final_scoring(tables)
        scores = counted(tables.figures.final_parcel_points, "point")
        text = f"Nothing can be built on a {tile}, but its owner scores {scores} at the end."
        place.notes.append(Note(text, final.is_house))
    elif stage not in (Stage.BUILD, Stage.HOUSE):
        place.notes.append(Note(f"{prospects.reach(position, spot)} Income here:"))
        place.yields = prospects.yields(position, tables, spot, player if owner is None else owner)
    return place


def _estate(position: Position, tables: Tables, parcel: str) -> list[Note]:
    kind, owner = position.tiles[parcel], position.owners[parcel]
    notes = [hints.building_rule(tables, kind)]
    if land.can_earn(tables, kind):
        doubled = " The Grocer doubles that." if position.players[owner].doubled == kind else ""
        earns = prospects.income(position, tables, kind, parcel, owner)
        notes.append(Note(f"This one earns {earns}.{doubled}"))
    return notes


def _stall(position: Position, tables: Tables, spot: str, player: int) -> Place:
    kind, title = position.market[spot], spot_name(position, tables, spot)
    if not kind:
        return Place(title, "", [Note("The market is filled again at the end of the round.")])
    notes = [
        hints.building_rule(tables, kind),
        prospects.building_price(position, tables, spot, player),
        prospects.best_sites(position, tables, kind, player),
    ]
    return Place(title, kind, notes)


def _square(position: Position, tables: Tables, spot: str, player: int) -> Place:
    title, icon = spot_name(position, tables, spot), face_of(position, tables, spot).icon
    if is_closed(position, spot):
        return Place(title, icon, [Note("Each round's end closes the cheapest points.")])
    notes = [hints.square_rule(tables, spot)]
    if spot not in ("wages", AMMUNITION, "gambling"):
        gain = squares.worth(_with_a_cowboy_on(position, spot, player), tables, spot, player)
        gives = counted(gain, UNITS[spot]) if spot in UNITS else f"${gain}"
        notes.append(Note(f"As things stand, that is {gives} for {position.players[player]}."))
    return Place(title, icon, notes)


def _with_the_ammunition_taken(position: Position) -> Position:
    """A cowboy who is alone on that square brings it home before any other duel is fought."""
    takers = position.cowboys_on(AMMUNITION)
    if len(takers) != 1:
        return position
    after = position.copy()
    after.players[takers[0].player].has_ammunition = True
    return after


def _with_a_cowboy_on(position: Position, spot: str, player: int) -> Position:
    """The cowboy who goes there is no longer firepower in the reserve."""
    after = position.copy()
    sender = after.players[player]
    if player not in duels.duellists(position, spot):
        if sender.cowboys:
            sender.cowboys -= 1
        else:
            sender.has_sheriff = False
    return after


def _passing(position: Position, tables: Tables, moving: bool) -> Place:
    place = Place("Pass", "", [])
    if not moving or play.why_not(position, tables, Move(PASS)):
        place.why_not = "The time to pass is on your turn to place a cowboy."
        return place
    index = position.asked.player
    player, power = position.players[index], duels.firepower(position, tables, index)
    fights = f"fights any duel with firepower {power}, and wins ties with those who pass later"
    place.notes = [Note(f"{player} places no more this round, {fights}.")]
    if position.round < tables.figures.rounds:
        pick = f"{player} will pick a personality {ordinal(len(position.passed) + 1)}"
        place.notes.append(Note(f"Cowboys in reserve stay for the next round, when {pick}."))
    place.offers = [Offer(Move(PASS), "Pass for this round")]
    return place


def _offer(place: Place, position: Position, tables: Tables, spot: str) -> None:
    options = play.options(position, tables)
    here = {move: why for move, why in options.items() if move.spot == spot and move.name in OFFERS}
    place.offers = [
        OFFERS[move.name](position, tables, move) for move, why in here.items() if not why
    ]
    if not place.offers:
        place.why_not = next(iter(here.values()), None) or play.waiting_for(position)
    if spot in PARCELS:
        legal = {move for move, why in options.items() if not why}
        edges = [edge for edge in edges_of(spot) if Move("road", edge) in legal]
        place.roads = [road(spot, edge) for edge in edges]
