"""The moves that are made at a place, each with what would come of it."""

from campaign.carson_city.guide import hints, prospects
from campaign.carson_city.guide.offers import Note, Offer, sides
from rules.carson_city import building, duels, land, market, roads
from rules.carson_city.grid import PARCELS, SIDES
from rules.carson_city.position import HOUSE, Move, Position
from rules.carson_city.tables import Tables


def road(parcel: str, edge: str) -> Offer:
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
    is_duel = len(odds) > 1
    if spot in position.owners:
        deed = f"Defend it with {who}" if position.owners[spot] == index else "Attack it"
    elif is_duel:
        deed = "Challenge to a duel"
    if is_sheriff:
        notes.append(Note("Nobody can challenge the Sheriff."))
    if is_duel:
        armed = (position.players[each] for each in odds if position.players[each].has_ammunition)
        notes += [Note(f"This counts the ammunition, which {each} gets first.") for each in armed]
    chances = sides(
        [each.name for each in position.players],
        odds if is_duel else {},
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
    return [Note(short, warns=True)] if cost > player.cash else []


def _build(position: Position, tables: Tables, move: Move) -> Offer:
    kind, parcel, index = move.kind, move.spot, position.asked.player
    new = building.roads_for(position, tables, kind, parcel)
    earns = Note(f"It would earn {prospects.income(position, tables, kind, parcel, index)}.")
    notes = [
        earns if land.can_earn(tables, kind) else hints.building_rule(tables, kind),
        *prospects.effects(position, tables, kind, parcel),
        *prospects.laying(position, index, new),
    ]
    if building.brings_house(position, tables, kind):
        notes.append(Note("A house comes with it."))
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
