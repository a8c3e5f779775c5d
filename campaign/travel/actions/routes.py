"""The GM's own routes."""

from pydantic import Field

from campaign.core.params import Label, Name, Params
from campaign.core.play import Play
from campaign.core.refusals import Missing, Refusal
from campaign.core.registry import action
from campaign.core.tables import live_tables
from campaign.travel.editing import Year, look_again, route_grounds, strike_row, write_row
from campaign.travel.whereabouts import atlas_of, find_place
from rules.calendar import EARLIEST
from rules.ground import Ground
from rules.tables import Cell
from rules.world.atlas import Place, Route, likely_miles

MOST_ROUTES = 600


class Between(Params):
    start: Name
    end: Name

    def found(self, play: Play) -> tuple[Place, Place, Route | None]:
        atlas = atlas_of(play.campaign)
        start, end = find_place(atlas, self.start, "start"), find_place(atlas, self.end, "end")
        if start == end:
            raise Refusal("A route joins two different places.", field="end")
        return start, end, atlas.route_between(start, end)


class RouteEdit(Between):
    miles: int | None = Field(None, ge=1, le=3000)
    ground: Ground | None = None
    trail: Year | None = None
    stage: Year | None = None
    rail: Year | None = None
    line: Label | None = None


@action("route.set", by_hand=True)
def set_route(play: Play, params: RouteEdit) -> None:
    start, end, old = params.found(play)
    if params.ground not in (None, *route_grounds(play.campaign)):
        grounds = ", ".join(route_grounds(play.campaign))
        raise Refusal(f"A route's ground must be one of: {grounds}.", field="ground")
    cells = params.given("miles", "ground", "trail", "stage", "rail", "line")
    if not old:
        cells = _new_route(play, start, end, cells)
    if not any(cells.get(track, getattr(old, track, 0)) for track in ("trail", "stage", "rail")):
        raise Refusal("Give a year for the trail, the stage or the rails.", field="trail")
    if write_row(play, "routes", old.key if old else _free_key(play, start, end), cells):
        play.say(
            f"The {play.gm_title} {'changes' if old else 'draws'} the route from {start} to {end}."
        )
    look_again(play)


def _new_route(play: Play, start: Place, end: Place, cells: dict[str, Cell]) -> dict[str, Cell]:
    if len(atlas_of(play.campaign).routes) >= MOST_ROUTES:
        raise Refusal(f"A map has at most {MOST_ROUTES} routes.")
    miles = cells.get("miles") or likely_miles(start, end)
    if not miles:
        raise Refusal("The map cannot measure this route. Give its miles.", field="miles")
    name = f"{start} to {end}"[:400]
    usual: dict[str, Cell] = {"name": name, "start": start.key, "end": end.key, "miles": miles}
    if not cells.keys() & {"trail", "stage", "rail"}:
        usual["trail"] = EARLIEST.year
    return usual | {"ground": Ground.OPEN} | cells


def _free_key(play: Play, start: Place, end: Place) -> str:
    taken = live_tables(play.campaign)["routes"].rows
    stem = f"{start.key[:35]}_to_{end.key[:35]}"
    keys = (stem, *(f"{stem}_{number}" for number in range(2, len(taken) + 2)))
    return next(key for key in keys if key not in taken)


@action("route.remove", by_hand=True)
def remove_route(play: Play, params: Between) -> None:
    start, end, route = params.found(play)
    if route is None:
        raise Missing(f"No route joins {start} and {end}.", field="end")
    strike_row(play, "routes", route.key)
    play.say(f"The {play.gm_title} takes the route from {route} off the map.")
    look_again(play)
