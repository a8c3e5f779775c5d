"""What land and buildings would cost and earn, in words."""

from collections import Counter

from campaign.carson_city.guide.offers import Note
from rules.carson_city import building, land, market, roads
from rules.carson_city.position import Position
from rules.carson_city.tables import Tables
from rules.words import counted, listed, plural, possessive

MOST_SITES = 3


def parcel_price(position: Position, tables: Tables, parcel: str) -> Note:
    figures, cost = tables.figures, land.price(position, tables, parcel)
    dear = Counter(position.tiles[each] for each in land.dear_parcels(position, parcel))
    if not dear:
        return Note(f"It costs ${cost}, since nothing stands on it or around it.")
    things = listed(counted(number, tile) for tile, number in dear.items())
    return Note(
        f"It costs ${cost}: ${figures.parcel_price}, and ${cost - figures.parcel_price} "
        f"for {things} on or around it."
    )


def reach(position: Position, parcel: str) -> str:
    away = roads.distances(position.roads)[parcel]
    return f"It is {counted(away, 'road')} from town." if away else "A road reaches it."


def yields(position: Position, tables: Tables, parcel: str, player: int) -> list[tuple[str, int]]:
    """What each kind of building would earn there."""
    kinds = (kind for kind in tables.buildings if land.can_earn(tables, kind))
    return [(kind, land.income(position, tables, kind, parcel, player)) for kind in kinds]


def income(position: Position, tables: Tables, kind: str, parcel: str, owner: int) -> str:
    """Such as "$8 a round: $5 from houses and $3 from ranches"."""
    around = land.takings(position, tables, kind, parcel, owner)
    total = land.income(position, tables, kind, parcel, owner)
    by_tile = Counter[str]()
    for other, dollars in around.items():
        by_tile[position.tiles.get(other, "empty parcel")] += dollars
    sums = listed(f"${dollars} from {plural(tile)}" for tile, dollars in by_tile.items())
    return f"${total} a round: {sums}" if len(by_tile) > 1 else f"${total} a round"


def effects(position: Position, tables: Tables, tile: str, parcel: str) -> list[Note]:
    """How something new on a parcel would change the income of the buildings around it."""
    after = position.copy()
    after.tiles[parcel] = tile
    notes = []
    for other, owner in position.owners.items():
        if kind := position.building_on(other):
            was, now = (land.income(each, tables, kind, other, owner) for each in (position, after))
            whose = f"{possessive(position.players[owner])} {kind} on {other}"
            if now != was:
                change = "more" if now > was else "less"
                notes.append(Note(f"${abs(now - was)} {change} for {whose}."))
    return notes


def laying(position: Position, player: int, new: tuple[str, ...]) -> list[Note]:
    builder = position.players[player]
    text = f"It lays {counted(len(new), 'road')}, and {builder} has {builder.roads}."
    return [Note(text)] if new else []


def building_price(position: Position, tables: Tables, spot: str, player: int) -> Note:
    cost, asked = market.price(position, tables, spot, player), tables.market[spot].price
    text = f"It costs the Worker ${cost}, not ${asked}." if cost < asked else f"It costs ${cost}."
    return Note(text, tables.is_house("market", spot, "price"))


def best_sites(position: Position, tables: Tables, kind: str, player: int) -> Note:
    builder, sites = position.players[player], building.sites(position, tables, player, kind)
    if not sites:
        empty = [each for each in position.parcels_of(player) if each not in position.tiles]
        nearest = min(empty, key=roads.distances(position.roads).__getitem__, default=None)
        why = nearest and building.why_no_site(position, tables, player, kind, nearest)
        text = f"{why or f'{builder} has no empty parcel.'} A building can be kept for later."
        return Note(text, warns=True)
    if not land.can_earn(tables, kind):
        return Note(f"{builder} could build it on {listed(sites, 'or')}.")
    earns = {each: land.income(position, tables, kind, each, player) for each in sites}
    best = sorted(sites, key=lambda each: -earns[each])[:MOST_SITES]
    return Note(f"It would earn {listed((f'${earns[each]} on {each}' for each in best), 'or')}.")
