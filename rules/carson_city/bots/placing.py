"""Choosing among errands, given the cowboys that are already out."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from math import prod
from random import Random

from rules.carson_city import duels, market
from rules.carson_city.bots.errands import Errand
from rules.carson_city.bots.survey import Survey, spite
from rules.carson_city.grid import PARCELS
from rules.carson_city.placing import why_not_place
from rules.carson_city.position import Move, Position
from rules.carson_city.spots import SHARED
from rules.carson_city.tables import POINT_SQUARES

PASS = Move("pass")
STAYING_HOME = 0.7  # of a cowboy's worth, below which an errand is not run
SPARE_SITE = 0.45  # what is left of a bare parcel's worth, for each that stands idle already
NO_SITE = 0.4  # and of a building's, until there is a parcel for it
ROAD_SQUARES = ("roads", "three_roads")


@lru_cache(maxsize=1024)
def _chance(lead: int) -> float:
    """Of winning a duel with this much more firepower. A tie may go either way."""
    return float(duels.chances((lead, 0))[0] + duels.chances((0, lead))[1]) / 2


class Placing:
    """One turn to place: what the player's cowboys are bound to spend and to bring already."""

    def __init__(self, position: Position, survey: Survey, errands: Sequence[Errand]) -> None:
        self.position, self.survey, self.errands = position, survey, errands
        self.valuation, self.index = survey.valuation, position.asked.player
        self.player = player = position.players[self.index]
        self.cash, self.roads, self.kinds = player.cash, player.roads, list(player.kept)
        self.sites = [p for p in position.parcels_of(self.index) if p not in position.tiles]
        self.rivals: dict[str, list[int]] = {}
        self.buys_points = False
        for who, spot, _ in position.cowboys:
            if who != self.index:
                self.rivals.setdefault(spot, []).append(who)
        for who, spot, _ in position.cowboys:
            if who == self.index:
                self._count_on(spot)
        self.homeless: list[str] = []  # buildings with no site that a road can reach
        self.cut_off: list[tuple[int, float]] = []  # the roads that one lacks, and its worth
        for kind in self.kinds:
            self._find_a_site(kind)

    def _count_on(self, spot: str) -> None:
        position, tables = self.position, self.survey.tables
        if spot == "wages":
            self.cash += tables.squares[spot].figure
        elif spot in ROAD_SQUARES:
            self.roads += tables.squares[spot].figure
        elif spot in POINT_SQUARES:
            self.buys_points |= spot not in self.rivals
        elif spot in position.market:
            self.cash -= market.price(position, tables, spot, self.index)
            self.kinds.append(position.market[spot])
        elif spot in PARCELS and spot not in position.owners:
            self.cash -= self.survey.prices[spot]
            if spot not in position.tiles:
                self.sites.append(spot)

    def _find_a_site(self, kind: str) -> None:
        site = max(self.sites, key=self.survey.sites(kind, self.roads).__getitem__, default="")
        if not site:
            self.homeless.append(kind)
        elif (needed := self.survey.roads_needed(kind, site)) > self.roads:
            self.homeless.append(kind)
            self.cut_off.append((needed - self.roads, self.survey.buildings[kind][site]))
        else:
            self.sites.remove(site)
            self.roads -= needed

    def moves(self, stakes: Mapping[str, float]) -> Iterator[tuple[float, Move]]:
        """With those that are only good for what they would cost a rival."""
        worths = {errand.spot: self._worth(errand) for errand in self.errands}
        for spot, stake in stakes.items():
            spoiling = self._chance_at(spot) * spite(self.position) * stake
            worths[spot] = max(worths.get(spot, 0), spoiling)
        yield self._staying_home(), PASS
        for spot, worth in worths.items():
            if worth > 0 and (move := self._move(spot)):
                yield worth, move

    def best(self, whim: float, random: Random) -> Move:
        most, best = self._staying_home() * (1 - whim / 2), PASS
        for errand in self.errands:
            if errand.worth <= most:
                break
            worth = self._worth(errand) * (1 - whim * random.random())
            if worth > most and (move := self._move(errand.spot)):
                most, best = worth, move
        return best

    def _staying_home(self) -> float:
        return 0 if self.player.has_sheriff else self.valuation.cowboy * STAYING_HOME

    def _move(self, spot: str) -> Move | None:
        """The Sheriff goes first, to the best spot, since nobody can take it from him."""
        for is_sheriff in (True, False) if self.player.has_sheriff else (False,):
            if not why_not_place(self.position, self.valuation.tables, spot, is_sheriff):
                return Move("place_sheriff" if is_sheriff else "place", spot)
        return None

    def _worth(self, errand: Errand) -> float:
        position, (worth, spot, cost) = self.position, errand
        if cost and cost > self.cash:
            return 0
        outlay = cost * self.valuation.dollar
        if spot in position.market:
            worth = self._building(position.market[spot], worth + outlay) - outlay
        elif spot in ROAD_SQUARES:
            worth = self._roads(min(self.survey.tables.squares[spot].figure, position.roads_left))
        elif spot in POINT_SQUARES:
            worth = 0 if self.buys_points else worth
        elif spot in position.owners:
            is_safe = position.owners[spot] == self.index and spot not in self.rivals
            worth = 0 if is_safe else worth
        elif spot in PARCELS and spot not in position.tiles:
            worth = self._site(spot) - outlay
        if spot in SHARED or spot not in self.rivals:
            return worth
        chance = self._chance_at(spot)
        # A winner spoils the rival's errand, and a loser has the cowboy back.
        spoils = spite(position) * max(0, worth - self.valuation.cowboy) / 2
        return min(worth, chance * (worth + spoils) + (1 - chance) * self.valuation.cowboy)

    def _building(self, kind: str, at_best: float) -> float:
        sites = self.survey.sites(kind, self.roads)
        at_home = max(map(sites.__getitem__, self.sites), default=0) - self.valuation.site
        has_time = self.player.cowboys + self.player.has_sheriff > 1 + len(self.homeless)
        return max(at_home, at_best * NO_SITE * has_time)

    def _site(self, parcel: str) -> float:
        if self.homeless:
            uses = (self.survey.sites(kind, self.roads)[parcel] for kind in self.homeless)
            return max(uses)
        has_time = self.player.cowboys > 1 or self.valuation.rounds_left > 0
        return self.survey.parcels[parcel] * SPARE_SITE ** len(self.sites) * has_time

    def _roads(self, roads: int) -> float:
        reached = [worth for lacking, worth in self.cut_off if lacking <= roads]
        return roads * self.valuation.road + max(reached, default=0)

    def _chance_at(self, spot: str) -> float:
        own = self._firepower(self.index)
        return prod(_chance(own - self._firepower(rival)) for rival in self.rivals[spot])

    def _firepower(self, index: int) -> int:
        """When the duels come. Whoever has not passed will likely send out the whole reserve."""
        position, tables = self.position, self.valuation.tables
        power = duels.firepower(position, tables, index)
        if (index, "ammunition", False) in position.cowboys:
            power += tables.squares["ammunition"].figure
        return power - (position.players[index].cowboys if index in position.order else 0)
