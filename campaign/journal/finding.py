"""What a seat may see of the journal, and what it may change. Nothing else decides this."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar
from uuid import UUID

from django.contrib.postgres.expressions import ArraySubquery
from django.db.models import Exists, F, Func, OuterRef, Q, QuerySet, TextField, Value
from django.urls import reverse

from campaign.characters.finding import visible
from campaign.characters.models import Character
from campaign.core.compiled import compiled
from campaign.core.lookups import having
from campaign.core.models import Seat
from campaign.core.play import no_such
from campaign.core.refusals import Forbidden
from campaign.journal.models import Note, Passage, Relation, SeenBy, Written

Row = TypeVar("Row", bound=Written)

Passages = QuerySet[Passage]

CHARACTER, NPC = "character", "NPC"
OF_A_NOTE = ("id", "name", "kind", "seen_by", "tags", "gm_tags")
OF_A_CHARACTER = ("id", "name", "npc", "hidden")


def _open_to(seat: Seat, path: str = "") -> Q:
    if seat.is_gm:
        return Q()
    ways: dict[str, object] = {"seen_by": SeenBy.ALL}
    if seat.is_player:
        ways |= {"readers__contains": [seat.id], "author": seat.id}
    return Q(*((path + field, value) for field, value in ways.items()), _connector=Q.OR)


def notes(seat: Seat) -> QuerySet[Note]:
    return Note.objects.filter(_open_to(seat), campaign=seat.campaign_id)


def passages(seat: Seat) -> Passages:
    return Passage.objects.filter(
        _open_to(seat), _open_to(seat, "note__"), campaign=seat.campaign_id
    )


def notes_with(seat: Seat, words: tuple[str, ...] | list[str]) -> QuerySet[Note]:
    """A mention counts as the name of what it mentions, for those who may see that."""
    tags = Func("tags", "gm_tags", function="array_cat") if seat.is_gm else F("tags")
    tagged = Func(tags, Value(" "), function="array_to_string", output_field=TextField())
    found = notes(seat).alias(tagged=tagged)
    for word in words:
        within = having([word], "words")
        for topics in (notes(seat), visible(seat)):
            named = topics.filter(having([word], "name")).order_by().values("id")
            within |= Q(mentions__overlap=ArraySubquery(named))
        theirs = Passage.objects.filter(_open_to(seat), within, campaign=seat.campaign_id)
        found = found.filter(having([word], "name", "tagged") | Q(id__in=theirs.values("note")))
    return found


def with_any_of(words: Iterable[str]) -> Q:
    """For the passage that shows why a note was found."""
    return Q(*(having([word], "words") for word in words), _connector=Q.OR)


def known_relations(seat: Seat) -> QuerySet[Relation]:
    """Those of which the seat sees both ends."""
    rows = Relation.objects.filter(campaign=seat.campaign_id)
    for end in (OuterRef("source"), OuterRef("target")):
        rows = rows.filter(
            Exists(notes(seat).filter(id=end)) | Exists(visible(seat).filter(id=end))
        )
    return rows if seat.is_gm else rows.filter(Q(secret=False) | Q(author=seat.id))


def relations_at(campaign_id: UUID, id: UUID) -> QuerySet[Relation]:
    """Secret or not. `Topics.relations` gives those that a seat may see."""
    return Relation.objects.filter(Q(source=id) | Q(target=id), campaign=campaign_id)


def find(rows: QuerySet[Row], id: UUID) -> Row:
    if row := rows.filter(id=id).first():
        return row
    raise no_such(rows.model)


def own(seat: Seat, rows: QuerySet[Row], id: UUID) -> Row:
    """One that the seat may change: any for the GM, and for a player one that they wrote."""
    row = find(rows, id)
    if not row.is_run_by(seat):
        raise Forbidden(
            f"Only its author and the {seat.gm_title} can change that {row._meta.verbose_name}."
        )
    return row


def require_writer(seat: Seat) -> None:
    if not (seat.is_gm or seat.is_player):
        raise Forbidden("The table screen only reads the journal.")


@dataclass(frozen=True, slots=True)
class Topic:
    """Something that can be mentioned: a note or a character."""

    id: UUID
    name: str
    kind: str
    is_for_all: bool
    tags: tuple[str, ...] = ()

    @property
    def is_note(self) -> bool:
        return self.kind not in (CHARACTER, NPC)


class Topics:
    """All that a seat knows of. An id that is not here is, to that seat, an id of nothing."""

    def __init__(self, seat: Seat, only: list[UUID] | None = None) -> None:
        """`only` saves loading the rest, where it is known which will be asked for."""
        self.seat, self.only = seat, only

    @cached_property
    def by_id(self) -> dict[UUID, Topic]:
        # Plain values, as an action that read these rows would count on them all.
        if self.only is None:
            written = list(notes(self.seat).values_list(*OF_A_NOTE))
            cast = list(visible(self.seat).values_list(*OF_A_CHARACTER))
        else:
            written, cast = _notes_among(self.seat, self.only), _cast_among(self.seat, self.only)
        is_gm = self.seat.is_gm
        return {
            id: Topic(id, name, kind, seen_by == SeenBy.ALL, (*tags, *(gm_tags if is_gm else ())))
            for id, name, kind, seen_by, tags, gm_tags in written
        } | {
            id: Topic(id, name, NPC if npc else CHARACTER, not hidden)
            for id, name, npc, hidden in cast
        }

    @cached_property
    def by_name(self) -> dict[str, list[Topic]]:
        """The names are in lower case."""
        named: dict[str, list[Topic]] = {}
        for topic in self.by_id.values():
            named.setdefault(topic.name.lower(), []).append(topic)
        return named

    @cached_property
    def home(self) -> str:
        return reverse("journal", args=[self.seat.campaign_id])

    def url(self, topic: Topic) -> str:
        return f"{self.home}/{topic.id}"

    def find(self, id: UUID) -> Topic:
        if id not in self.by_id:
            raise no_such(Note)
        return self.by_id[id]

    def relations(self, id: UUID) -> QuerySet[Relation]:
        return known_relations(self.seat).filter(Q(source=id) | Q(target=id))

    def own_relation(self, id: UUID) -> Relation:
        return own(self.seat, known_relations(self.seat), id)


@compiled
def _notes_among(seat: Seat, ids: list[UUID]) -> QuerySet[Note, Any]:
    return notes(seat).filter(id__among=ids).values_list(*OF_A_NOTE)


@compiled
def _cast_among(seat: Seat, ids: list[UUID]) -> QuerySet[Character, Any]:
    return visible(seat).filter(id__among=ids).values_list(*OF_A_CHARACTER)
