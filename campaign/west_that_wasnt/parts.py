from campaign.characters.making import invite_to_make
from campaign.characters.models import Character, Gear, LedgerLine
from campaign.characters.parts import show_prompts
from campaign.characters.placing import on_card, on_sheet
from campaign.core.live.parts import (
    DASHBOARD,
    RULES,
    SHEET,
    TABLE,
    Context,
    Glance,
    only,
    part,
)
from campaign.west_that_wasnt.models import Archetype, Edge, Flaw, HeroRecord, Perk, Posse
from campaign.west_that_wasnt.sheet import posse_of, tables_for
from rules.west_that_wasnt import SYSTEM

RESERVES = (
    Character,
    only(HeroRecord, "stress_lost", "backbone_lost", "social_wounds", "fear_wounds"),
    RULES,
)
ABILITIES = (
    only(Character, "characteristics", "skills", "npc"),
    only(HeroRecord, "specializations", "armor", "fear", "terror", "supernatural"),
    Archetype,
    RULES,
)
FEATURES = (only(Character, "talents", "npc"), only(HeroRecord, "xp"), Archetype, Perk, Edge, Flaw)

show_prompts(SYSTEM)
invite_to_make("west_that_wasnt/making/invitation.html", SYSTEM)

on_card(
    "west_that_wasnt/reserves.html",
    "card",
    public=True,
    watches=RESERVES,
    game=SYSTEM,
    same_for_all=True,
)
on_card(
    "west_that_wasnt/chips.html",
    "chips",
    watches=[LedgerLine, only(HeroRecord, "xp", "last_success"), Edge, Flaw],
    game=SYSTEM,
    order=10,
)

on_sheet("west_that_wasnt/reserves.html", "hurts", watches=RESERVES, game=SYSTEM, order=10)
on_sheet("west_that_wasnt/traits.html", "sheet", watches=ABILITIES, game=SYSTEM, order=10)
on_sheet(
    "west_that_wasnt/features.html", "sheet", watches=[*FEATURES, RULES], game=SYSTEM, order=20
)
on_sheet("west_that_wasnt/skills.html", "roll", watches=ABILITIES, game=SYSTEM)
on_sheet("west_that_wasnt/weapons.html", "gear", watches=[Gear, RULES], game=SYSTEM, order=60)


@part(
    "west_that_wasnt/posse.html",
    {DASHBOARD: "bar", TABLE: "bar", SHEET: "roll"},
    watches=[Posse, RULES],
    game=SYSTEM,
    order=10,
)
def posse(glance: Glance) -> Context:
    return {"posse": _posse(glance)}


@part(
    "west_that_wasnt/scene.html",
    {DASHBOARD: "scene", TABLE: "scene", SHEET: "roll"},
    watches=[Posse, RULES],
    game=SYSTEM,
    order=10,
)
def scene(glance: Glance) -> Context:
    listed = tables_for(glance.campaign).scene_attributes
    return {"attributes": [listed[key] for key in _posse(glance).scene if key in listed]}


def _posse(glance: Glance) -> Posse:
    return glance.once(Posse, lambda: posse_of(glance.campaign))
