from collections.abc import Iterator
from uuid import UUID

from django.db.models import OuterRef, QuerySet, Subquery, TextField, Value
from django.db.models.functions import Coalesce, Collate, Lower

from campaign.core.compiled import compiled
from campaign.core.lookups import having
from campaign.core.models import Seat
from campaign.core.search import MOST_OF_A_KIND, Found, excerpt, finder, matches
from campaign.journal import finding, mentions
from campaign.journal.finding import Topics
from campaign.journal.models import Kind, Note, Relation

TITLE = "The journal: read or write a note, show a handout"


@compiled
def _notes(seat: Seat, *words: str) -> QuerySet[Note, tuple[UUID, str]]:
    """In the journal's order, each with its first passage that has a word, or else its first."""
    texts = finding.passages(seat).filter(note=OuterRef("id")).exclude(text="").values("text")
    with_a_word = finding.with_any_of(words)
    firsts = Subquery(texts.filter(with_a_word)[:1]), Subquery(texts[:1]), Value("")
    found = finding.notes_with(seat, words).alias(is_named=having(words, "name"))
    found = found.order_by("-is_named", Collate(Lower("name"), "C"), "created_at")
    text = Coalesce(*firsts, output_field=TextField())
    return found.values_list("id", text)[:MOST_OF_A_KIND]


@compiled
def _relations(seat: Seat, *words: str) -> QuerySet[Relation]:
    labelled = having(words, "label", "back_label")
    return finding.known_relations(seat).filter(labelled)[:MOST_OF_A_KIND]


@finder(players=True)
def notes(seat: Seat, words: list[str]) -> Iterator[Found]:
    texts = dict(_notes(seat, *words)) if words else {}
    relations = _relations(seat, *words) if words else []
    mentioned = [id for text in texts.values() for id in mentions.ids_in(text)]
    ends = [id for relation in relations for id in (relation.source, relation.target)]
    topics = Topics(seat, only=[*texts, *mentioned, *ends])
    if matches(TITLE, words):
        yield Found("Journal", TITLE if seat.is_gm else "The journal", url=topics.home)
    for id, text in texts.items():
        if note := topics.by_id.get(id):  # unless it has just been deleted
            kind = "Note" if note.kind == Kind.OTHER else note.kind.capitalize()
            detail = excerpt(mentions.as_words(text, topics), words)
            yield Found(kind, note.name, detail, url=topics.url(note))
    for relation in relations:
        source, target = topics.by_id.get(relation.source), topics.by_id.get(relation.target)
        if source and target:
            title = f"{source.name} {relation} {target.name}"
            yield Found("Relation", title, url=topics.url(source))
