from collections.abc import Iterator, Mapping
from uuid import UUID

from django.db.models import Q, QuerySet
from django.urls import reverse

from campaign.characters.finding import visible
from campaign.characters.models import Character, Gear, Holding
from campaign.core.catalogues import Catalogue, kept
from campaign.core.live.parts import only
from campaign.core.models import Seat
from campaign.core.search import Found, excerpt, finder, matches

MOST_NEAR = 50
WHO = only(Character, "name", "npc", "hidden")
USUAL_DEEDS = {
    "edit the sheet": "characters/{}/edit",
    "pay or receive cash": "characters/{}/cash",
    "away, retired, dead or hidden": "characters/{}/cast",
}


def with_open_sheets(seat: Seat) -> QuerySet[Character]:
    """Only the GM opens an NPC's sheet."""
    return visible(seat) if seat.is_gm else visible(seat).filter(npc=False)


def sheet_url(seat: Seat, id: UUID) -> str:
    return reverse("sheet", args=[seat.campaign_id, id])


@kept(WHO, only(Character, "in_scene"))
def near(gm: Seat) -> list[tuple[UUID, str, bool]]:
    found = visible(gm).filter(Q(npc=False) | Q(in_scene=True))
    return list(found.values_list("id", "name", "npc")[:MOST_NEAR])


def deeds(
    gm: Seat, words: list[str], dialogs: Mapping[str, str], at: str = "", *, npcs: bool = True
) -> Iterator[Found]:
    """What can be done about each who is near. The id fills the {} of `at` or of a dialog."""
    for id, name, npc in near(gm) if words else ():
        for deed, path in dialogs.items() if npcs or not npc else ():
            if matches(title := f"{name}: {deed}", words):
                yield Found("Action", title, dialog=(at + path).format(id))


@kept(WHO, only(Character, "role"))
def _cast(seat: Seat) -> Catalogue[tuple[UUID, str, str, bool, bool]]:
    rows = (
        visible(seat)
        .order_by("npc", "name", "created_at")
        .values_list("id", "name", "role", "npc", "hidden")
    )
    return Catalogue((f"{row[1]} {row[2]}", row) for row in rows)


@finder(players=True)
def characters(seat: Seat, words: list[str]) -> Iterator[Found]:
    for id, name, role, npc, hidden in _cast(seat).having(words):
        kind = "Hidden NPC" if hidden else "NPC" if npc else "Character"
        page = "topic" if npc and not seat.is_gm else "sheet"
        yield Found(kind, name, role, url=reverse(page, args=[seat.campaign_id, id]))


@kept(WHO, Gear)
def _carried(seat: Seat) -> Catalogue[tuple[str, int, UUID, str]]:
    carried = Gear.objects.filter(character__in=with_open_sheets(seat))
    rows = carried.order_by("character__npc", "name", "created_at")
    return Catalogue(
        (row[0], row) for row in rows.values_list("name", "count", "character", "character__name")
    )


@finder(players=True)
def gear(seat: Seat, words: list[str]) -> Iterator[Found]:
    for name, count, id, whose in _carried(seat).having(words):
        yield Found("Gear", name, f"{whose} has {count}", url=f"{sheet_url(seat, id)}#gear")


@kept(WHO, only(Character, "notes", "gm_notes"), Holding, audience=lambda seat: seat.id)
def _written(seat: Seat) -> Catalogue[tuple[UUID, str, str]]:
    sheets, pages = with_open_sheets(seat), {"notes": "Notes"}
    if seat.is_gm:
        pages["gm_notes"] = f"{seat.gm_title} notes"
    else:
        sheets = sheets.filter(holding__seat=seat.id)
    return Catalogue(
        (text, (id, f"{title} on {name}", text))
        for page, title in pages.items()
        for id, name, text in sheets.exclude(**{page: ""}).values_list("id", "name", page)
    )


@finder(players=True)
def notes(seat: Seat, words: list[str]) -> Iterator[Found]:
    for id, title, text in _written(seat).having(words):
        yield Found("Sheet", title, excerpt(text, words), url=sheet_url(seat, id))
