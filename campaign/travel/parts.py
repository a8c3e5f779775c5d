import hashlib

from campaign.characters.models import Group
from campaign.core.live.parts import (
    DASHBOARD,
    SCREENS,
    SHEET,
    TABLE,
    Context,
    Glance,
    Screen,
    only,
    part,
)
from campaign.core.models import Campaign
from campaign.travel.drawing import Drawing
from campaign.travel.frame import Frame
from campaign.travel.models import Chart, Journey
from campaign.travel.moving import pictured_chart
from campaign.travel.whereabouts import atlas_of

MAP = SCREENS["map"] = Screen("map", has_log=False)
WORLD = only(Campaign, "date", "house_rules")


def stamp(*shown: object) -> Context:
    """A stream does not know what the map page has open, so a new stamp has it fetch itself."""
    return {"stamp": hashlib.sha256(repr(shown).encode()).hexdigest()[:12]}


@part("travel/stamp.html", {MAP: "stamps"}, watches=[WORLD, Group, Journey, Chart])
def map_stamp(glance: Glance) -> Context:
    campaign = glance.campaign
    rows = [list(m.objects.filter(campaign=campaign).values()) for m in (Group, Journey, Chart)]
    rules = [campaign.house_rules.get(name) for name in ("towns", "routes", "territories", "world")]
    return stamp(campaign.date, rules, rows)


def _journeys(glance: Glance) -> list[Journey]:
    def load() -> list[Journey]:
        return list(Journey.objects.filter(campaign=glance.campaign).select_related("group"))

    return glance.once(Journey, load)


@part(
    "travel/journeys.html",
    {DASHBOARD: "scene", SHEET: "table"},
    watches=[Journey, only(Group, "name")],
    order=15,
)
def journeys(glance: Glance) -> Context:
    return {"journeys": [each for each in _journeys(glance) if not each.has_ended]}


@part(
    "travel/on_the_table.html",
    {TABLE: "posters"},
    watches=[Journey, Chart, WORLD, only(Group, "name")],
    order=5,
)
def on_the_table(glance: Glance) -> Context:
    """It stays up for the day of the arrival, since a whole journey can be one action."""
    campaign = glance.campaign
    shown = [j for j in _journeys(glance) if not j.has_ended or j.arrived_on == campaign.date]
    if not shown:
        return {"journeys": []}
    picture = pictured_chart(campaign)
    drawings = [Drawing(atlas_of(campaign), campaign.date, each) for each in (picture, None)]
    frames = (Frame(shown[0], each, each.course(shown[0].plan)) for each in drawings)
    return {"journeys": shown, "frame": next((f for f in frames if len(f.course) > 1), None)}
