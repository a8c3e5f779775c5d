"""What a tap on a parcel or a square tells, and the moves that it offers."""

from dataclasses import dataclass, field

from campaign.carson_city.board import face_of
from campaign.carson_city.guide import hints, prospects
from campaign.carson_city.guide.offers import Chance, Note, Offer, sides
from rules.carson_city import building, duels, land, market, play, roads, squares
from rules.carson_city.grid import PARCELS, SIDES, edges_of
from rules.carson_city.position import HOUSE, Move, Position, Stage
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
    is_sold = owner is None and stage not in (Stage.DRAFT, Stage.SETTLE, Stage.HOUSE)
    place = Place(
        title, tile or "parcel", [prospects.parcel_price(position, tables, spot)] * is_sold
    )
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
        doubled = " The Grocer doubles that." * (position.players[owner].doubled == kind)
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
        edges = [edge for edge in edges_of(spot) if options.get(Move("road", edge), "") is None]
        place.roads = [_road(spot, edge) for edge in edges]


def _road(parcel: str, edge: str) -> Offer:
    """An edge that is named for a neighbour is this parcel's opposite side."""
    side = SIDES[edge[2] if edge[:2] == parcel else {"n": "s", "w": "e"}[edge[2]]]
    return Offer(Move("road", edge), f"Lay a road on the {side} side", side.title(), roads=(edge,))


def _claim(position: Position, tables: Tables, move: Move) -> Offer:
    return Offer(move, f"Claim {move.spot}")


def _place(position: Position, tables: Tables, move: Move) -> Offer:
    spot, index = move.spot, position.asked.player
    is_sheriff, notes = move.name == "place_sheriff", _stakes(position, tables, move.spot)
    who = "the Sheriff" if is_sheriff else "a cowboy"
    deed = f"Send {who}"
    odds = duels.odds_of_joining(position, tables, spot)
    if spot in position.owners:
        deed = f"Defend it with {who}" if position.owners[spot] == index else "Attack it"
    elif len(odds) > 1:
        deed = "Challenge to a duel"
    if is_sheriff:
        notes.append(Note("Nobody can challenge the Sheriff."))
    if len(odds) > 1:
        armed = (position.players[each] for each in odds if position.players[each].has_ammunition)
        notes += [Note(f"This counts the ammunition, which {each} gets first.") for each in armed]
    chances = sides(
        [each.name for each in position.players],
        odds if len(odds) > 1 else {},
        lambda each: duels.firepower(position, tables, each) - (each == index),
    )
    label, icon = ("The Sheriff", "cowboy-white") if is_sheriff else ("A cowboy", f"cowboy-{index}")
    return Offer(move, deed, label, icon, notes=notes, odds=chances)


def _stakes(position: Position, tables: Tables, spot: str) -> list[Note]:
    index = position.asked.player
    player = position.players[index]
    if spot in position.owners:
        loot, earned = land.loot(position, tables, spot), land.earnings(position, tables, spot)
        return [Note(f"An attack takes ${loot}, and leaves its owner ${earned - loot}.")]
    if spot in PARCELS:
        cost = land.price(position, tables, spot)
    else:
        cost = market.price(position, tables, spot, index) if spot in tables.market else 0
    short = f"{player} has only ${player.cash}. Wages come before buying, and income after."
    return [Note(short, warns=True)] * (cost > player.cash)


def _build(position: Position, tables: Tables, move: Move) -> Offer:
    kind, parcel, index = move.kind, move.spot, position.asked.player
    new = building.roads_for(position, tables, kind, parcel)
    earns = Note(f"It would earn {prospects.income(position, tables, kind, parcel, index)}.")
    notes = [
        earns if land.can_earn(tables, kind) else hints.building_rule(tables, kind),
        *prospects.effects(position, tables, kind, parcel),
        *prospects.laying(position, index, new),
        *[Note("A house comes with it.")] * building.brings_house(position, tables, kind),
    ]
    deed = f"Build the {kind} on {parcel}"
    return Offer(move, deed, kind.title(), kind, notes=notes, tile=kind, roads=new)


def _house(position: Position, tables: Tables, move: Move) -> Offer:
    new = roads.route(position.roads, move.spot)
    effects = prospects.effects(position, tables, HOUSE, move.spot)
    notes = effects or [Note("A house here changes no building's income yet.")]
    notes += prospects.laying(position, position.asked.player, new)
    return Offer(move, f"Put the house on {move.spot}", notes=notes, tile=HOUSE, roads=new)


OFFERS = {
    "claim": _claim,
    "place": _place,
    "place_sheriff": _place,
    "build": _build,
    "house": _house,
}
