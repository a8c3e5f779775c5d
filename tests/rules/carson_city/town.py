"""A small town to try rules in: the centre on D4, no mountains, and Ada, Ben and Cy in order."""

from pathlib import Path
from random import Random

from rules.carson_city import play, setup
from rules.carson_city.grid import edges_of
from rules.carson_city.position import HOUSE, Move, Stage, Task
from rules.carson_city.tables import Tables
from rules.dice.roller import Roller
from rules.tables import overridden, read_tables

SOURCE = read_tables(Path(__file__).parents[3] / "fixtures" / "carson_city")
TABLES = Tables.build(SOURCE)
NAMES = ("Ada", "Ben", "Cy", "Dot", "Eli")
ADA, BEN, CY = range(3)
MARKET = ("ranch", "mine", "saloon", "hotel", "church", "bank", "prison")


def house_rules(**overrides):
    return Tables.build(overridden(SOURCE, overrides))


def with_values(table, **values):
    return house_rules(**{table: {key: {"value": value} for key, value in values.items()}})


class Town:
    """It opens with Ada to place a cowboy. Everyone has a card that changes nothing from here."""

    def __init__(self, players=2, tables=TABLES):
        self.tables, self.events = tables, []
        position, _ = setup.set_up(NAMES[:players], tables, Roller(Random(0)))
        position.order, position.todo = list(range(players)), [Task(Stage.PLACE, ADA)]
        position.tiles, position.roads = {"D4": HOUSE}, tuple(edges_of("D4"))
        position.market = dict(zip(tables.market, MARKET, strict=True))
        for player in position.players:
            player.personality = "banker"
        self.position = position

    @classmethod
    def picking(cls, players=2):
        town = cls(players)
        for player in town.position.players:
            player.personality = ""
        town.position.todo = setup.opening_of_a_round(range(players))
        return town

    @property
    def ada(self):
        return self.position.players[ADA]

    @property
    def ben(self):
        return self.position.players[BEN]

    @property
    def asked(self):
        return self.position.asked

    def put(self, owner, **tiles):
        """An owner of None is nobody, and a tile of "" is a bare parcel."""
        self.position.tiles |= {parcel: tile for parcel, tile in tiles.items() if tile}
        if owner is not None:
            for parcel in tiles:
                setup.take_parcel(self.position, owner, parcel)
        return self

    def do(self, name, spot="", kind="", amount=0, dice=()):
        move, roller = Move(name, spot, kind, amount), Roller(Random(0), dice)
        self.position, events = play.play(self.position, self.tables, move, roller)
        self.events += events
        return self

    def pick(self, *cards):
        for card in cards:
            self.do("pick", kind=card)
        return self

    def place(self, *spots):
        """One move for each player in turn, where "pass" passes."""
        for spot in spots:
            self.do("pass") if spot == "pass" else self.do("place", spot)
        return self

    def resolve(self, *spots):
        """Place these, and then everyone passes."""
        self.place(*spots)
        while not self.position.is_over and self.asked.stage is Stage.PLACE:
            self.do("pass")
        return self

    def draw(self, *dice):
        """The dice are in turn order."""
        return self.do("draw", self.asked.spot, dice=dice)

    def buy(self):
        return self.do("buy", self.asked.spot)

    def legal(self, name):
        return [move for move in play.legal(self.position, self.tables) if move.name == name]

    def why_not(self, *move, **more):
        return play.why_not(self.position, self.tables, Move(*move, **more))

    def said(self, step):
        return [event.text for event in self.events if event.step == step]

    def after(self, step):
        """The position just after the last event of a step."""
        return [event.position for event in self.events if event.step == step][-1]
