"""Putting up a building, now or later, and the house that comes with it."""

from collections import Counter
from collections.abc import Iterable, Iterator

from rules.carson_city import land, roads
from rules.carson_city.game import Game, Question
from rules.carson_city.grid import PARCELS
from rules.carson_city.position import HOUSE, Move, Position, Stage, Task
from rules.carson_city.tables import Tables
from rules.words import counted, listed, possessive

HOUSES = tuple(Move("house", parcel) for parcel in PARCELS)


def roads_for(position: Position, tables: Tables, kind: str, parcel: str) -> tuple[str, ...]:
    """Those that building there would lay."""
    return roads.route(position.roads, parcel) if tables.buildings[kind].needs_road else ()


def brings_house(position: Position, tables: Tables, kind: str) -> bool:
    """Once the box has no house left, a building goes up without one."""
    return tables.buildings[kind].brings_house and position.houses_left > 0


def why_no_site(
    position: Position, tables: Tables, player: int, kind: str, parcel: str
) -> str | None:
    builder = position.players[player]
    if position.owners.get(parcel) != player:
        return f"{builder} does not own {parcel}."
    if parcel in position.tiles:
        return f"A {position.tiles[parcel]} stands on {parcel}."
    new = roads_for(position, tables, kind, parcel)
    if len(new) > builder.roads:
        return _too_far(parcel, len(new), position, player)
    if brings_house(position, tables, kind):
        free = lots(position, player, position.roads + new, builder.roads - len(new))
        if not any(lot != parcel for lot in free):
            return f"The {kind} brings a house, and no road would reach a free parcel for it."
    return None


def sites(position: Position, tables: Tables, player: int, kind: str) -> list[str]:
    own = position.parcels_of(player)
    return [parcel for parcel in own if not why_no_site(position, tables, player, kind, parcel)]


def can_build(position: Position, tables: Tables, player: int) -> bool:
    return any(sites(position, tables, player, kind) for kind in position.players[player].kept)


def lots(position: Position, player: int, laid: tuple[str, ...], spare: int) -> Iterator[str]:
    """Where a house could go. A rival's parcel is not free to build on."""
    for parcel, away in roads.distances(laid).items():
        is_free = parcel not in position.tiles and position.owners.get(parcel, player) == player
        if is_free and away <= spare:
            yield parcel


def _too_far(parcel: str, needed: int, position: Position, player: int) -> str:
    builder = position.players[player]
    return (
        f"It takes {counted(needed, 'road')} to reach {parcel}, and {builder} has {builder.roads}."
    )


def ask_if_able(game: Game, task: Task) -> None:
    if can_build(game.position, game.tables, task.player):
        game.first(Task(Stage.BUILD, task.player))


def in_hand(position: Position, task: Task) -> tuple[str, ...]:
    """At a market square only its building may go up. Others wait until the market is done."""
    kept = position.players[task.player].kept
    return kept[-1:] if task.spot else kept


def named(kinds: Iterable[str]) -> str:
    """As in "a bank and 2 ranches"."""
    return listed(
        f"a {kind}" if count == 1 else counted(count, kind)
        for kind, count in Counter(kinds).items()
    )


def _build_options(position: Position, tables: Tables) -> Iterable[Move]:
    for kind in dict.fromkeys(in_hand(position, position.asked)):
        yield from (Move("build", parcel, kind) for parcel in PARCELS)
    yield Move("keep")
    yield from roads.BY_HAND


def _why_not_build(position: Position, tables: Tables, move: Move) -> str | None:
    if move.name == "road":
        return roads.why_no_road(position, move.spot)
    if move.name == "build":
        return why_no_site(position, tables, position.asked.player, move.kind, move.spot)
    return None


def _answer_build(game: Game, task: Task, move: Move) -> None:
    if move.name == "road":
        roads.lay_by_hand(game, task, move.spot)
    elif move.name == "build":
        _build(game, task, move.kind, move.spot)
    else:
        _keep(game, task)


def _keep(game: Game, task: Task) -> None:
    position, kept = game.position, in_hand(game.position, task)
    is_market_done = not any(cowboy.spot in position.market for cowboy in position.cowboys)
    if is_market_done and sum(len(player.kept) for player in position.players) == len(kept):
        # Nothing can change before the builder's next chance, so it is not asked twice.
        again = Task(Stage.LATE_BUILDING, task.player)
        position.todo = [each for each in position.todo if each != again]
    game.tell(20, f"{game.player(task)} keeps {named(kept)} to build later.", task.player)


def _build(game: Game, task: Task, kind: str, parcel: str) -> None:
    position, tables, builder = game.position, game.tables, game.player(task)
    laying = roads.lay(position, builder, roads_for(position, tables, kind, parcel))
    place = builder.kept.index(kind)
    builder.kept = builder.kept[:place] + builder.kept[place + 1 :]
    revolvers = tables.buildings[kind].revolvers
    builder.revolvers += revolvers
    position.tiles[parcel] = kind
    if not task.spot:
        game.first(Task(Stage.LATE_BUILDING, task.player))
    arms = f" It brings {counted(revolvers, 'revolver')}." if revolvers else ""
    game.tell(18, f"{builder} builds a {kind} on {parcel}{laying}.{arms}", task.player, parcel)
    if tables.buildings[kind].guards:
        _turn_back_attackers(game, kind)
    if brings_house(position, tables, kind):
        game.first(Task(Stage.HOUSE, task.player, parcel))
    elif tables.buildings[kind].brings_house:
        game.tell(19, f"The box has no house left for the {kind}.", task.player, parcel)


def _turn_back_attackers(game: Game, guard: str) -> None:
    position = game.position
    for cowboy in position.cowboys.copy():
        parcel = cowboy.spot
        is_attack = position.owners.get(parcel, cowboy.player) != cowboy.player
        if is_attack and land.guard_of(position, game.tables, parcel):
            game.send_home(cowboy)
            text = f"The {guard} turns {possessive(game.player(cowboy))} cowboy back from {parcel}."
            game.tell(22, text, cowboy.player, parcel)


def _house_options(position: Position, tables: Tables) -> Iterable[Move]:
    return HOUSES + roads.BY_HAND


def _why_no_house(position: Position, tables: Tables, move: Move) -> str | None:
    player, parcel = position.asked.player, move.spot
    spare = position.players[player].roads
    if move.name == "road":
        if why_not := roads.why_no_road(position, move.spot):
            return why_not
        has_room = any(lots(position, player, (*position.roads, move.spot), spare - 1))
        return None if has_room else "That road is needed to reach a parcel for the house."
    if parcel in position.tiles:
        return f"A {position.tiles[parcel]} stands on {parcel}."
    if position.owners.get(parcel, player) != player:
        return f"{parcel} belongs to {position.players[position.owners[parcel]]}."
    away = roads.distances(position.roads)[parcel]
    return _too_far(parcel, away, position, player) if away > spare else None


def _answer_house(game: Game, task: Task, move: Move) -> None:
    if move.name == "road":
        roads.lay_by_hand(game, task, move.spot)
        return
    position, builder = game.position, game.player(task)
    laying = roads.lay(position, builder, roads.route(position.roads, move.spot))
    position.houses_left -= 1
    position.tiles[move.spot] = HOUSE
    game.tell(19, f"{builder} puts a house on {move.spot}{laying}.", task.player, move.spot)


BUILD = Question("build, or keep the building", _build_options, _answer_build, _why_not_build)
PLACE_HOUSE = Question("place the house", _house_options, _answer_house, _why_no_house)
