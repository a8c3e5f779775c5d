"""A position, laid out for the templates in carson_city/board/ to draw."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from rules.carson_city import duels, land
from rules.carson_city.grid import COLUMNS, ENDS, PARCELS, SIZE
from rules.carson_city.position import Cowboy, Player, Position
from rules.carson_city.spots import CLOSING, OPENING, is_closed, spot_name
from rules.carson_city.tables import POINT_SQUARES, Personality, Tables
from rules.words import counted, listed

SIDE = 40  # of a parcel, in the map's own units
COWBOY = 21
LATE_INCOMES, SCORING = CLOSING[:3], CLOSING[3:]


class Face(NamedTuple):
    """What is printed on an action square. Its figure goes in the caption's braces."""

    name: str
    icon: str
    caption: str


FACES = {
    "wages": Face("Wages", "coins", "${}"),
    "ammunition": Face("Ammo", "bullets", "+{}"),
    "three_roads": Face("Road gang", "three-roads", "+{}"),
    "roads": Face("Roads", "road", "+{}"),
    "parcel_income": Face("Parcel $", "parcel", "${} each"),
    "cowboy_income": Face("Cowboy $", "revolver", "${} each"),
    "gambling": Face("Gambling", "dice", "{dice}"),
    "parcel_points": Face("Parcels", "parcel", "{} ="),
    "estate_points": Face("Estate", "estate", "{} ="),
    "cowboy_points": Face("Cowboys", "revolver", "{} ="),
    **dict.fromkeys(POINT_SQUARES, Face("Points", "point", "${} =")),
}


@dataclass(frozen=True)
class Square:
    spot: str
    face: Face
    words: str  # for a screen reader
    cowboys: list[Cowboy]
    is_market: bool
    is_closed: bool
    scores: bool


@dataclass(frozen=True)
class Parcel:
    spot: str
    x: int
    y: int
    words: str
    tile: str
    owner: int | None
    income: int | None
    cowboys: list[tuple[Cowboy, int]]  # each with its distance from the parcel's west side
    figure: str  # what an open place would cost or earn


@dataclass(frozen=True)
class Reserve:
    number: int
    player: Player
    personality: Personality | None
    firepower: int

    @property
    def is_over_the_limit(self) -> bool:
        return self.personality is not None and self.player.cash > self.personality.cash_limit


@dataclass(frozen=True, eq=False)
class Board:
    position: Position
    tables: Tables
    spotlight: str = ""  # a parcel, a square or an edge
    open: Mapping[str, str] = field(default_factory=dict)  # where a move is legal, and its figure
    is_live: bool = False  # Its places are buttons.

    axes = tuple((COLUMNS[n], n + 1, SIDE * n + SIDE // 2) for n in range(SIZE))
    survey = "".join(
        f"M{SIDE * n} 0v{SIDE * SIZE}M0 {SIDE * n}h{SIDE * SIZE}" for n in range(1, SIZE)
    )

    @property
    def squares(self) -> list[Square]:
        """Three rows of seven: what brings money and supplies, the market, and what scores."""
        spots = (*OPENING, *LATE_INCOMES, *self.tables.market, *SCORING)
        return [self._square(spot) for spot in spots]

    @cached_property
    def parcels(self) -> list[Parcel]:
        return [self._parcel(spot) for spot in PARCELS]

    @cached_property
    def occupied(self) -> list[Parcel]:
        return [
            each for each in self.parcels if each.tile or each.cowboys or each.owner is not None
        ]

    @cached_property
    def lit(self) -> list[Parcel]:
        return [each for each in self.parcels if each.spot in self.open]

    @property
    def roads(self) -> str:
        return path_of(self.position.roads)

    @property
    def spotlit(self) -> str:
        """An SVG path around the parcel or the edge, if it is one of those."""
        if self.spotlight in PARCELS:
            x, y = corner_of(self.spotlight)
            return f"M{x + 4} {y + 4}h{SIDE - 8}v{SIDE - 8}h{8 - SIDE}z"
        if self.spotlight in ENDS:
            (x, y), (u, v) = ENDS[self.spotlight]
            return f"M{SIDE * x - 4} {SIDE * y - 4}H{SIDE * u + 4}V{SIDE * v + 4}H{SIDE * x - 4}z"
        return ""

    @property
    def reserves(self) -> list[Reserve]:
        cards = self.tables.personalities
        return [
            Reserve(
                number,
                player,
                cards.get(player.personality),
                duels.firepower(self.position, self.tables, number),
            )
            for number, player in enumerate(self.position.players)
        ]

    @property
    def tracks(self) -> dict[str, list[tuple[int, Player] | None]]:
        players = self.position.players
        return {
            name: [
                *((each, players[each]) for each in track),
                *[None] * (len(players) - len(track)),
            ]
            for name, track in (("To move", self.position.order), ("Passed", self.position.passed))
        }

    @property
    def bag(self) -> list[tuple[str, int]]:
        return [(kind, self.position.bag[kind]) for kind in self.tables.buildings]

    def _square(self, spot: str) -> Square:
        position, tables = self.position, self.tables
        is_market = spot in tables.market
        is_shut = is_closed(position, spot) or (is_market and not position.market[spot])
        words = self._words(spot, spot_name(position, tables, spot), "closed" if is_shut else "")
        face, cowboys = face_of(position, tables, spot), position.cowboys_on(spot)
        return Square(spot, face, words, cowboys, is_market, is_shut, spot in SCORING)

    def _parcel(self, spot: str) -> Parcel:
        position = self.position
        tile, owner = position.tiles.get(spot, ""), position.owners.get(spot)
        earns = position.building_on(spot) and land.can_earn(self.tables, tile)
        income = land.earnings(position, self.tables, spot) if earns else None
        whose = "" if owner is None else f"owned by {position.players[owner]}"
        words = self._words(spot, spot, tile, whose, "" if income is None else f"earns ${income}")
        cowboys = _abreast(position.cowboys_on(spot))
        figure = self.open.get(spot, "")
        return Parcel(spot, *corner_of(spot), words, tile, owner, income, cowboys, figure)

    def _words(self, spot: str, *facts: str) -> str:
        players, there = self.position.players, self.position.cowboys_on(spot)
        names = listed(f"{players[c.player]}{' (Sheriff)' if c.is_sheriff else ''}" for c in there)
        crowd = f"{counted(len(there), 'cowboy')}: {names}" if there else ""
        return ", ".join(filter(None, (*facts, crowd, "open" if spot in self.open else "")))


def face_of(position: Position, tables: Tables, spot: str) -> Face:
    if spot in tables.market:
        kind = position.market[spot]
        return Face(kind.capitalize() or "Sold", kind, f"${tables.market[spot].price}")
    face, figure = FACES[spot], tables.squares[spot].figure
    return face._replace(caption=face.caption.format(figure, dice=counted(figure, "die", "dice")))


def corner_of(parcel: str) -> tuple[int, int]:
    x, y = PARCELS[parcel]
    return SIDE * x, SIDE * y


def path_of(roads: Iterable[str]) -> str:
    ends = (ENDS[road] for road in roads)
    return "".join(f"M{SIDE * x} {SIDE * y}L{SIDE * u} {SIDE * v}" for (x, y), (u, v) in ends)


def _abreast(cowboys: list[Cowboy]) -> list[tuple[Cowboy, int]]:
    room = SIDE - COWBOY
    if len(cowboys) == 1:
        return [(cowboys[0], room // 2)]
    return [(each, room * place // (len(cowboys) - 1)) for place, each in enumerate(cowboys)]
