"""Where a cowboy can stand: the action squares and the parcels."""

from rules.carson_city.grid import PARCELS
from rules.carson_city.position import Position
from rules.carson_city.tables import POINT_SQUARES, Tables
from rules.words import possessive

SHARED = ("wages", "roads")  # No duel is fought here, and a player may send several.
OPENING = ("wages", "ammunition", "three_roads", "roads")
CLOSING = (
    *("parcel_income", "cowboy_income", "gambling"),
    *("parcel_points", "estate_points", "cowboy_points", *POINT_SQUARES),
)


def all_spots(tables: Tables) -> tuple[str, ...]:
    return (*OPENING, *tables.market, *CLOSING, *PARCELS)


def is_closed(position: Position, spot: str) -> bool:
    """Each round that has passed closes the cheapest square that sells points."""
    return spot in POINT_SQUARES[: position.round - 1]


def spot_name(position: Position, tables: Tables, spot: str) -> str:
    if spot in POINT_SQUARES:
        return f"the ${tables.squares[spot].figure} points square"
    if spot in tables.squares:
        return f"the {tables.squares[spot]} square"
    if spot in tables.market:
        return f"the ${tables.market[spot].price} {position.market[spot] or 'market square'}"
    if building := position.building_on(spot):
        return f"{possessive(position.players[position.owners[spot]])} {building} on {spot}"
    return f"parcel {spot}"
