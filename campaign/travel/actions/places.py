"""The GM's own places, and their pins in the picture."""

from pydantic import Field

from campaign.characters.models import Group
from campaign.core.params import Form, Label, Name, Params
from campaign.core.play import Play
from campaign.core.refusals import Refusal
from campaign.core.registry import Outcome, action
from campaign.travel.editing import Year, look_again, strike_row, write_row
from campaign.travel.models import Chart, Journey
from campaign.travel.moving import LONGEST_PLACE, chart_of
from campaign.travel.whereabouts import atlas_of, find_place
from rules.words import counted, key_of
from rules.world.atlas import Kind, Place

MOST_PLACES = 300


class Pin(Form):
    """From the picture's top left corner, as shares of its width and height."""

    x: float = Field(ge=0, le=1)
    y: float = Field(ge=0, le=1)


class PlaceEdit(Params):
    place: Name | None = None  # Left out, it is a new one.
    name: Name | None = None
    kind: Kind | None = None
    army_post: bool | None = None
    county: Label | None = None
    territory: Label | None = None
    year: Year | None = None
    north: float | None = Field(None, ge=0, le=90)
    west: float | None = Field(None, ge=0, le=180)
    pin: Pin | None = None


@action("place.set", by_hand=True)
def set_place(play: Play, params: PlaceEdit) -> Outcome:
    atlas = atlas_of(play.campaign)
    old = find_place(atlas, params.place, "place") if params.place else None
    name = params.name or (old.name if old else "")
    if not key_of(name):
        raise Refusal("A place needs a name.", field="name")
    if (taken := atlas.place(name)) not in (None, old):
        also = "" if key_of(str(taken)) == key_of(name) else f", which “{name}” would also mean"
        raise Refusal(f"The map already has {taken}{also}.", field="name")
    if not old and len(atlas.places) >= MOST_PLACES:
        raise Refusal(f"A map has at most {MOST_PLACES} places.")
    key = old.key if old else key_of(name)[:LONGEST_PLACE]

    cells = params.given("name", "kind", "army_post", "county", "territory", "year")
    cells |= {side: round(at * 1000) for side, at in params.given("north", "west").items()}
    if old and params.county not in (None, old.county):
        cells |= {"county_from": 0, "earlier_county": ""}
    if write_row(play, "towns", key, cells):
        deed = "puts" if not old else "changes" if name == old.name else f"renames {old} to"
        play.say(f"The {play.gm_title} {deed} {name} on the map.")
    if params.pin:
        _pin(play, key, name, params.pin)
    if old and name != old.name:
        _rename(play, old, name)
    look_again(play)
    return {"id": key}


def _pin(play: Play, key: str, name: str, pin: Pin) -> None:
    chart = chart_of(play.campaign)
    if not chart.picture_id:
        raise Refusal("Upload a picture of your map first.", field="pin")
    if chart.revise({"pins": chart.pins | {key: [pin.x, pin.y]}}):
        play.say(f"The {play.gm_title} pins {name} to the picture.")


def _rename(play: Play, old: Place, name: str) -> None:
    for model in (Group, Journey):
        model.objects.filter(campaign=play.campaign, place__iexact=old.name).update(place=name)
    Journey.objects.filter(campaign=play.campaign, destination=old.name).update(destination=name)


class WhichPlace(Params):
    place: Name


@action("place.remove", by_hand=True)
def remove_place(play: Play, params: WhichPlace) -> None:
    atlas = atlas_of(play.campaign)
    place = find_place(atlas, params.place, "place")
    routes = atlas.routes_at(place)
    for route in routes:
        strike_row(play, "routes", route.key)
    strike_row(play, "towns", place.key)
    _unpin(chart_of(play.campaign), place)
    also = f", and {counted(len(routes), 'route')} with it" if routes else ""
    play.say(f"The {play.gm_title} takes {place} off the map{also}.")


@action("place.unpin", by_hand=True)
def unpin_place(play: Play, params: WhichPlace) -> None:
    place = find_place(atlas_of(play.campaign), params.place, "place")
    if _unpin(chart_of(play.campaign), place):
        play.say(f"The {play.gm_title} takes the pin of {place} out of the picture.")


def _unpin(chart: Chart, place: Place) -> bool:
    return bool(chart.revise({"pins": {k: pin for k, pin in chart.pins.items() if k != place.key}}))
