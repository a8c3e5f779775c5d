from campaign.characters.finding import visible
from campaign.characters.models import Character
from campaign.characters.parts import CAST
from campaign.characters.placing import on_card, on_sheet
from campaign.core.live.parts import DASHBOARD, RULES, TABLE, Context, Glance, only, part
from campaign.core.models import Campaign, Procedure
from campaign.notoriety.hunting import Hunting
from campaign.notoriety.models import Bounty, Name
from campaign.notoriety.traveling import reaches
from campaign.travel.parts import MAP, stamp
from rules.old_west import SYSTEM

HUNTS = (Procedure, CAST, only(Campaign, "date", "session", "house_rules"))
MOST_POSTERS = 12


on_card("notoriety/chips.html", "chips", watches=[Name, Bounty], game=SYSTEM, order=40)
on_sheet("notoriety/wanted.html", "hurts", watches=[Bounty], game=SYSTEM)
on_sheet(
    "notoriety/name.html",
    "sheet",
    watches=[Name, only(Character, "talents"), RULES],
    game=SYSTEM,
)


@part("notoriety/board.html", {DASHBOARD: "scene"}, watches=[Bounty, CAST], game=SYSTEM, order=60)
@part("notoriety/posters.html", {TABLE: "posters"}, watches=[Bounty, CAST], game=SYSTEM)
def posters(glance: Glance) -> Context:
    bounties = Bounty.objects.filter(character__in=visible(glance.seat))
    return {"bounties": bounties.select_related("character").reverse()[:MOST_POSTERS]}


@part("notoriety/claims.html", {DASHBOARD: "needs"}, watches=HUNTS, game=SYSTEM)
def claims(glance: Glance) -> Context:
    return {"hunts": Hunting.seen_by(glance.seat)}


@part("notoriety/stamp.html", {MAP: "stamps"}, watches=[Bounty, CAST], game=SYSTEM)
def reach_stamp(glance: Glance) -> Context:
    return stamp([(each.id, each.title, each.detail) for each in reaches(glance.seat)])
