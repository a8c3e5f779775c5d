"""Reading the log as one seat may see it."""

from dataclasses import dataclass
from typing import Annotated, Literal
from uuid import UUID

from django.contrib.postgres.expressions import ArraySubquery
from django.db.models import F, Q, QuerySet
from pydantic import BaseModel, Field

from campaign.core.models import Entry, Seat, Veil
from campaign.core.models.log import Line
from campaign.core.params import Remark

PAGE = 50
EntryNumber = Annotated[int, Field(ge=0, le=2**31 - 1)]


class Filter(BaseModel):
    before: EntryNumber | None = None
    q: Remark = ""
    character: UUID | None = None
    session: EntryNumber | None = None
    only: Literal["", "rolls", "days", "secrets"] = ""


@dataclass(frozen=True)
class Page:
    entries: list[Entry]
    next: int | None

    def after(self, newer: list[Entry]) -> "Page":
        """The first page, once these entries have come. They are given oldest first."""
        entries = [*reversed(newer), *self.entries]
        return Page(entries[:PAGE], entries[PAGE - 1].number if len(entries) > PAGE else self.next)


def veiled(campaign_id: UUID) -> ArraySubquery:
    return ArraySubquery(Veil.objects.filter(campaign=campaign_id).order_by().values("subject"))


def visible(seat: Seat) -> QuerySet[Entry]:
    entries = Entry.objects.filter(campaign=seat.campaign_id).defer("relied_on").order_by("-number")
    if seat.is_gm:
        return entries
    public = entries.exclude(public_text="")
    return public.exclude(public_subjects__overlap=veiled(seat.campaign_id))


def is_public(entry: Entry, veiled: set[UUID]) -> bool:
    """What `visible` decides for players, of an entry that is already in hand."""
    return bool(entry.public_text) and veiled.isdisjoint(entry.public_subjects)


def can_turn(seat: Seat, entry: Entry) -> bool:
    """Whether the seat is offered Undo or Redo for it."""
    is_theirs = seat.is_gm or (entry.seat_id == seat.id and not entry.rolled)
    return entry.kind == Entry.Kind.PLAY and is_theirs


def in_short(lines: list[Line]) -> list[Line]:
    """Of each thread, only its last line."""
    last = {line.get("thread"): line for line in lines}
    return [line for line in lines if "thread" not in line or last[line["thread"]] is line]


def with_words(seat: Seat, words: list[str]) -> QuerySet[Entry]:
    column = "text" if seat.is_gm else "public_text"
    return visible(seat).filter(*(Q((f"{column}__icontains", word)) for word in words))


def page(seat: Seat, wanted: Filter) -> Page:
    entries = with_words(seat, wanted.q.split())
    side = "" if seat.is_gm else "public_"
    if wanted.character:
        entries = entries.filter(**{f"{side}subjects__contains": [wanted.character]})
    if wanted.before is not None:
        entries = entries.filter(number__lt=wanted.before)
    if wanted.session is not None:
        entries = entries.filter(session=wanted.session)
    if wanted.only == "rolls":
        entries = entries.filter(rolled=True) if seat.is_gm else entries.filter(public_roll=True)
    elif wanted.only == "days":
        entries = entries.filter(result__has_key="stopped")
    elif wanted.only == "secrets":
        entries = entries.exclude(text=F("public_text")) if seat.is_gm else entries.none()
    found = list(entries[: PAGE + 1])
    return Page(found[:PAGE], found[PAGE - 1].number if len(found) > PAGE else None)


def newest_number(campaign_id: UUID) -> int:
    entries = Entry.objects.filter(campaign=campaign_id).order_by("-number")
    return entries.values_list("number", flat=True).first() or 0


def as_json(entry: Entry, seat: Seat) -> dict[str, object]:
    return {
        "id": entry.number,
        "text": entry.text_for(seat),
        "undone": entry.undone,
        "date": entry.date.isoformat(),
        "session": entry.session,
        "author": entry.author,
    }
