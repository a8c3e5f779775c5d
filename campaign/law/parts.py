from campaign.characters.finding import card_context, party, sheet_context, subject, visible
from campaign.characters.models import Group
from campaign.characters.parts import CAST
from campaign.characters.sheets import Sheet, groups
from campaign.core.live.parts import (
    DASHBOARD,
    SHEET,
    TABLE,
    Context,
    Glance,
    Scope,
    only,
    part,
)
from campaign.core.models import Campaign
from campaign.core.rows import select
from campaign.law.custody import custody_of
from campaign.law.models import Account, Custody, Deposit, Exemption, Posse, Warrant
from campaign.law.posses import Band, bands_of
from campaign.law.towns import stay_of
from rules.old_west import SYSTEM

RECORD = (Custody, Warrant, Deposit, Exemption)
MOST_LISTED = 20


def _record(sheet: Sheet) -> dict[str, object]:
    return {
        "custody": custody_of(sheet),
        "warrants": sheet.rows(Warrant),
        "deposits": sheet.rows(Deposit),
        "exemptions": sheet.rows(Exemption),
    }


@part(
    "law/chips.html", {DASHBOARD: "chips"}, watches=RECORD, scope=Scope.EACH, game=SYSTEM, order=45
)
def chips(glance: Glance) -> Context:
    card = card_context(glance)
    return card | _record(subject(glance)) if card else None


@part("law/record.html", {SHEET: "hurts"}, watches=RECORD, scope=Scope.SUBJECT, game=SYSTEM)
def record(glance: Glance) -> Context:
    return sheet_context(glance) | _record(subject(glance))


@part(
    "law/town.html",
    {DASHBOARD: "scene", TABLE: "scene", SHEET: "gear"},
    watches=[Group, only(Campaign, "date", "house_rules")],
    game=SYSTEM,
    order=58,
)
def town(glance: Glance) -> Context:
    stays = (stay_of(group, glance.campaign) for group in party(glance).once(groups).values())
    return {"stays": list({stay.key: stay for stay in stays if stay.in_town}.values())}


def _a_posse_is_out(campaign: Campaign) -> bool:
    """Then whatever hurts its riders or its leader may shake it."""
    return bool(select(Posse, "WHERE campaign_id = %s LIMIT 1", campaign.id))


def _bands(glance: Glance) -> list[Band]:
    bands = glance.once(Band, lambda: bands_of(glance.campaign))
    return [band for band in bands if glance.seat.is_gm or not band.riders.hidden]


@part(
    "law/morale.html",
    {DASHBOARD: "needs"},
    watches=[Posse],
    watches_all_while=_a_posse_is_out,
    game=SYSTEM,
    order=25,
)
def morale(glance: Glance) -> Context:
    return {"bands": [band for band in _bands(glance) if band.shaken_by or not band.standing]}


@part(
    "law/docket.html",
    {DASHBOARD: "scene", TABLE: "scene", SHEET: "table"},
    watches=[Posse, CAST, Custody, Warrant, Account],
    watches_all_while=_a_posse_is_out,
    game=SYSTEM,
    order=62,
)
def docket(glance: Glance) -> Context:
    return glance.once((Custody, glance.seat.is_gm), lambda: _docket(glance))


def _docket(glance: Glance) -> Context:
    campaign, seen = glance.campaign, visible(glance.seat)
    prisoners = Custody.objects.filter(character__in=seen).select_related("character", "keeper")
    warrants = Warrant.objects.filter(character__in=seen).select_related("character")
    accounts = Account.objects.filter(campaign=campaign).exclude(cents=0)
    return {
        "bands": _bands(glance),
        "prisoners": prisoners[:MOST_LISTED],
        "warrants": warrants[:MOST_LISTED],
        "accounts": accounts if glance.seat.is_gm else (),
    }
