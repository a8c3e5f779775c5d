from collections.abc import Iterable

from django.db.models import Model

from campaign.characters import prompts
from campaign.characters.finding import party, run_by, sheets_of, visible
from campaign.characters.guided import Guided
from campaign.characters.models import Character, Gear, Group, Prompt
from campaign.characters.placing import on_sheet
from campaign.characters.sheets import Sheet, groups
from campaign.core import procedures
from campaign.core.live.parts import (
    DASHBOARD,
    LOBBY,
    RULES,
    SHEET,
    TABLE,
    Context,
    Glance,
    Scope,
    only,
    part,
)
from campaign.core.live.presence import connected_seats
from campaign.core.models import Campaign, Presence, Procedure
from campaign.core.rows import select

CAST = only(Character, "name", "role", "npc", "hidden", "status", "group_id", "portrait_id")
MOST_IN_SCENE = 30
MOST_PROMPTS = 30
MOST_PROCEDURES = 12


@part(
    "characters/party.html",
    {DASHBOARD: "party"},
    watches=[CAST, Group, Presence, RULES],
    scope=Scope.LIST,
)
def party_cards(glance: Glance) -> Context:
    return _by_group(glance) | {"connected": connected_seats(glance.campaign)}


@part(
    "characters/company.html",
    {TABLE: "party"},
    watches=[CAST, Group, RULES],
    scope=Scope.LIST,
)
def company(glance: Glance) -> Context:
    return _by_group(glance)


def _by_group(glance: Glance) -> dict[str, object]:
    roster = party(glance)
    active = [sheet for sheet in roster.sheets.values() if sheet.character.is_active]
    return {
        "groups": [
            (group, [sheet for sheet in active if sheet.group == group])
            for group in roster.once(groups).values()
        ],
        "anyone": bool(roster.sheets),
        "resting": [sheet for sheet in roster.sheets.values() if sheet not in active],
    }


@part(
    "characters/whereabouts.html",
    {DASHBOARD: "where", TABLE: "where"},
    watches=[Group, only(Campaign, "date", "session", "name")],
)
def whereabouts(glance: Glance) -> Context:
    return {"groups": list(party(glance).once(groups).values())}


@part(
    "characters/npcs.html",
    {DASHBOARD: "scene", TABLE: "scene", SHEET: "table"},
    watches=[CAST, only(Character, "in_scene")],
    order=80,
)
def npcs(glance: Glance) -> Context:
    everyone = visible(glance.seat).filter(npc=True)
    return {
        "npcs": everyone.filter(in_scene=True)[:MOST_IN_SCENE],
        "elsewhere": everyone.filter(in_scene=False).order_by("name")[:MOST_IN_SCENE],
    }


@part("characters/free.html", {LOBBY: "main"}, watches=[CAST])
def free_characters(glance: Glance) -> Context:
    return {"mine": run_by(glance), "free": free(glance)}


def free(glance: Glance) -> list[Sheet]:
    sheets = party(glance).sheets.values()
    return [sheet for sheet in sheets if sheet.character.is_active and not sheet.holding]


on_sheet(
    "characters/masthead.html",
    "masthead",
    watches=[CAST, Group, only(Character, "in_scene"), only(Campaign, "date")],
)


@part("characters/others.html", {SHEET: "table"}, watches=[CAST], order=70)
def others(glance: Glance) -> Context:
    sheets = party(glance).sheets.values()
    return {"sheets": [(sheet, sheet.is_run_by(glance.seat)) for sheet in sheets]}


@part(
    "characters/log_subjects.html",
    {DASHBOARD: "log", SHEET: "log"},
    watches=[only(Character, "name", "npc")],
)
def log_subjects(glance: Glance) -> Context:
    return {"sheets": party(glance).sheets.values()}


on_sheet("characters/gear.html", "gear", watches=[Gear])
on_sheet(
    "characters/notes.html",
    "sheet",
    watches=[only(Character, "notes", "gm_notes", "npc")],
    order=90,
)


def _a_scene_is_being_played(campaign: Campaign) -> bool:
    """Then nearly anything may bear on its moves and their odds."""
    running = select(
        Procedure, "WHERE campaign_id = %s AND NOT finished", campaign.id, without=["state"]
    )
    return any(getattr(procedures.KINDS[each.kind], "is_watched", False) for each in running)


@part(
    "characters/procedures.html",
    {DASHBOARD: "scene", TABLE: "scene", SHEET: "prompts"},
    watches=[Procedure, Campaign, CAST],
    watches_all_while=_a_scene_is_being_played,
    order=20,
)
def running(glance: Glance) -> Context:
    """The newest first, since a later procedure interrupts an earlier one."""
    found = procedures.visible(glance.seat).filter(finished=False).reverse()[:MOST_PROCEDURES]
    kinds = [(procedures.KINDS[each.kind], each) for each in found]
    return {
        "running": [
            kind(procedure, glance.seat, _sheets_in(procedure, glance))
            for kind, procedure in kinds
            if issubclass(kind, Guided)
        ]
    }


def _sheets_in(procedure: Procedure, glance: Glance) -> list[Sheet]:
    people = Character.objects.filter(campaign=procedure.campaign_id, id__in=procedure.subjects)
    return glance.once((Procedure, procedure.id), lambda: sheets_of(glance.seat, people))


def show_prompts(system: str, watches: Iterable[type[Model]] = ()) -> None:
    """List a game's prompts under Needs you and on phones, each drawn by its prompt.html."""
    slots = {DASHBOARD: "needs", SHEET: "prompts"}
    part("characters/prompts.html", slots, watches=[Prompt, *watches], game=system)(_prompts)


def _prompts(glance: Glance) -> Context:
    waiting = list(prompts.visible(glance.seat).select_related("character")[:MOST_PROMPTS])
    sheets = {sheet.id: sheet for sheet in sheets_of(glance.seat, (p.character for p in waiting))}
    return {"prompts": [(prompt, sheets[prompt.character_id]) for prompt in waiting]}
