from campaign.characters.finding import sheets_of, visible
from campaign.characters.making import invite_to_make
from campaign.characters.models import Character, Gear, LedgerLine
from campaign.characters.parts import CAST, show_prompts
from campaign.characters.placing import on_card, on_sheet
from campaign.core.live.parts import (
    DASHBOARD,
    RULES,
    TABLE,
    Context,
    Glance,
    only,
    part,
)
from campaign.core.models import Campaign
from campaign.wild_west_1873.models import Barrel, Confinement, Steed, Upbringing
from rules.wild_west_1873 import SYSTEM

SCORES = only(Character, "characteristics", "skills", "talents", "npc")
MOST_PRISONERS = 12

show_prompts(SYSTEM)
invite_to_make("wild_west_1873/invitation.html", SYSTEM)


on_card(
    "wild_west_1873/wounds.html",
    "card",
    public=True,
    watches=[Character, RULES],
    game=SYSTEM,
    same_for_all=True,
)
on_card(
    "wild_west_1873/chips.html",
    "chips",
    watches=[LedgerLine, Gear, Barrel, Steed, Confinement, RULES],
    game=SYSTEM,
    order=10,
)
on_sheet(
    "wild_west_1873/wounds.html",
    "hurts",
    watches=[Character, RULES],
    game=SYSTEM,
    order=10,
    same_for_all=True,
)
on_sheet(
    "wild_west_1873/standing.html",
    "hurts",
    watches=[Upbringing, Confinement, RULES],
    game=SYSTEM,
    order=20,
)
on_sheet(
    "wild_west_1873/characteristics.html", "sheet", watches=[SCORES, RULES], game=SYSTEM, order=10
)
on_sheet(
    "wild_west_1873/arms.html", "roll", watches=[Gear, Barrel, SCORES, RULES], game=SYSTEM, order=10
)
on_sheet("wild_west_1873/skills.html", "roll", watches=[SCORES, RULES], game=SYSTEM)
on_sheet(
    "wild_west_1873/horses.html",
    "gear",
    watches=[Steed, only(Campaign, "house_rules", "date")],
    game=SYSTEM,
    order=60,
)


@part(
    "wild_west_1873/prisoners.html",
    {DASHBOARD: "scene", TABLE: "scene"},
    watches=[Confinement, CAST, only(Campaign, "house_rules", "date")],
    game=SYSTEM,
    order=60,
)
def prisoners(glance: Glance) -> Context:
    held = visible(glance.seat).filter(confinement__due__isnull=False).order_by("confinement__due")
    return {"prisoners": sheets_of(glance.seat, held[:MOST_PRISONERS])}
