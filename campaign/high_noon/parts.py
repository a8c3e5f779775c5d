from campaign.characters.finding import sheet_context
from campaign.characters.making import invite_to_make
from campaign.characters.models import Character, Gear, LedgerLine
from campaign.characters.parts import show_prompts
from campaign.characters.placing import on_card, on_sheet
from campaign.core.live.parts import RULES, SHEET, Context, Glance, Scope, only, part
from campaign.high_noon.models import Deck, Fitting, Record
from rules.high_noon import SYSTEM

KIT = (Gear, Fitting, RULES)
TRACKS = (only(Character, "wounds", "name"), only(Record, "traits", "chips_burnt"), *KIT)
BUILD = (
    only(Character, "characteristics", "skills"),
    only(Record, "faction", "level", "points", "traits", "tongues", "mother_tongue"),
)


on_card(
    "high_noon/tracks.html", "card", public=True, watches=TRACKS, game=SYSTEM, same_for_all=True
)
on_card("high_noon/small_hand.html", "card", watches=[Deck, *BUILD, *KIT], game=SYSTEM, order=60)
on_card(
    "high_noon/chips.html",
    "chips",
    watches=[LedgerLine, only(Record, "level", "points")],
    game=SYSTEM,
    order=10,
)
on_sheet("high_noon/tracks.html", "hurts", watches=TRACKS, game=SYSTEM, order=10, same_for_all=True)


on_sheet("high_noon/abilities.html", "sheet", watches=[*BUILD, *KIT], game=SYSTEM, order=10)
on_sheet("high_noon/skills.html", "roll", watches=[*BUILD, RULES], game=SYSTEM)
on_sheet("high_noon/gear_cards.html", "gear", watches=KIT, game=SYSTEM, order=55)


show_prompts(SYSTEM)
invite_to_make("high_noon/invitation.html", SYSTEM)


@part(
    "high_noon/hand.html",
    {SHEET: "sheet"},
    watches=[Deck, RULES],
    scope=Scope.SUBJECT,
    game=SYSTEM,
    order=5,
)
def hand(glance: Glance) -> Context:
    """Others are not even sent an empty one, which would tell them when a card was played."""
    context = sheet_context(glance)
    return context if context["mine"] else None
