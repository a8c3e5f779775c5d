"""A campaign's rule tables: the shipped ones, with its house rules laid over them."""

import json
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from typing import Any, TypeVar

from campaign.assets import folder
from campaign.core.games import Game
from campaign.core.models import Campaign
from campaign.core.refusals import Refusal
from rules.ground import Ground
from rules.tables import Table, overridden, read_tables
from rules.words import listed

T = TypeVar("T")
Build = Callable[[Mapping[str, Table]], T]

# What apps make of the world's tables. Each raises ValueError at a bad house rule.
SHARED_BUILDS: list[Build[object]] = []


@cache
def shipped(game: Game) -> dict[str, Table]:
    shared = {name: _lent(table, game) for name, table in _read(*game.shares).items()}
    return dict(sorted((shared | _read(game.folder)).items()))


@cache
def _read(*folders: str) -> dict[str, Table]:
    read = (read_tables(folder("fixtures") / name) for name in folders)
    return {name: table for each in read for name, table in each.items()}


def _lent(table: Table, game: Game) -> Table:
    """A shared table, without what is only another game's."""
    if "ground" in table.columns:
        table = table.merging("ground", {each: game.ground(each).value for each in Ground})
    return table if game.prints_shared else table.as_house()


def live_tables(campaign: Campaign) -> dict[str, Table]:
    return overridden(shipped(campaign.game), campaign.house_rules)


def tables_of(campaign: Campaign) -> object:
    """The tables in the form that the campaign's game built from them."""
    return built(campaign, campaign.game.build_tables)


def check_tables(campaign: Campaign) -> None:
    """Raises ValueError if its house rules could not be played."""
    game = campaign.game
    for build in (game.build_tables, *(SHARED_BUILDS if game.is_role_playing else ())):
        built(campaign, build)


def built(campaign: Campaign, build: Build[T]) -> T:
    """What `build` makes of the campaign's tables. It is kept until a house rule changes."""
    made: T = _built(campaign.game, json.dumps(campaign.house_rules, sort_keys=True), build)
    return made


@lru_cache(maxsize=1024)
def _built(game: Game, house_rules: str, build: Build[Any]) -> Any:
    return build(overridden(shipped(game), json.loads(house_rules)))


def look_up(rows: Mapping[str, T], key: str, kind: str, field: str) -> T:
    """The row that a person named, or a refusal that lists the choices."""
    if key not in rows:
        raise Refusal(f"“{key}” is not {kind}. Choose {listed(rows, 'or')}.", field=field)
    return rows[key]
