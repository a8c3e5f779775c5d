"""The journal's contents as one seat sees them: searched, filtered and paged."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from django.core.paginator import Page, Paginator
from django.db.models import Q
from pydantic import BaseModel

from campaign.core.params import Label, Remark
from campaign.core.search import excerpt, matches, words_of
from campaign.journal import finding, mentions
from campaign.journal.finding import Topic, Topics
from campaign.journal.models import Kind, SeenBy
from campaign.journal.reading import by_name, first_texts

PAGE = 48
MOST_TAGS = 40
OPENING = 400  # characters of Markdown, enough for an excerpt


class Filter(BaseModel):
    q: Remark = ""
    kind: Kind | None = None
    tag: Label = ""
    only: Literal["", "shared", "unshared", "mine"] = ""
    order: Literal["name", "newest"] = "name"
    page: int = 1


@dataclass(frozen=True)
class Listed:
    note: Topic
    excerpt: str


class Listing:
    def __init__(self, topics: Topics, wanted: Filter, size: int = PAGE) -> None:
        self.topics, self.seat, self.wanted, self.size = topics, topics.seat, wanted, size
        self.words = words_of(wanted.q)

    @cached_property
    def all(self) -> list[Topic]:
        return [topic for topic in self.topics.by_id.values() if topic.is_note]

    @property
    def tags(self) -> list[tuple[str, int]]:
        """The most used, and the one that is asked for."""
        counts = Counter(tag for note in self.all for tag in set(note.tags))
        shown = {tag for tag, _ in counts.most_common(MOST_TAGS)} | {self.wanted.tag.lower()}
        return [(tag, counts[tag]) for tag in sorted(shown) if tag]

    @cached_property
    def page(self) -> "Page[Topic]":
        return Paginator(self._found(), self.size).get_page(self.wanted.page)

    @cached_property
    def listed(self) -> list[Listed]:
        theirs = finding.passages(self.seat).filter(note__in=[note.id for note in self.page])
        texts = first_texts(theirs)
        if self.words:
            texts |= first_texts(theirs.filter(finding.with_any_of(self.words)))
        longest = None if self.words else OPENING
        plain = {id: mentions.as_words(text, self.topics, longest) for id, text in texts.items()}
        return [Listed(note, excerpt(plain.get(note.id, ""), self.words)) for note in self.page]

    def _found(self) -> list[Topic]:
        wanted, notes = self.wanted, self.all
        if wanted.kind:
            notes = [note for note in notes if note.kind == wanted.kind]
        if wanted.tag:
            notes = [note for note in notes if wanted.tag.lower() in note.tags]
        if wanted.only:
            only = set(finding.notes(self.seat).filter(self._only()).values_list("id", flat=True))
            notes = [note for note in notes if note.id in only]
        if self.words:
            found = set(finding.notes_with(self.seat, self.words).values_list("id", flat=True))
            notes = [note for note in notes if note.id in found]
        notes = by_name(notes) if wanted.order == "name" else notes[::-1]
        return sorted(notes, key=lambda note: not matches(note.name, self.words))

    def _only(self) -> Q:
        if self.wanted.only == "mine":
            return Q(author=None if self.seat.is_gm else self.seat.id)
        unshared = Q(seen_by=SeenBy.GM)
        return unshared if self.wanted.only == "unshared" else ~unshared


def completions(topics: Topics, query: str, most: int = 8) -> list[Topic]:
    """Names that begin with what was typed come first."""
    words, start = words_of(query), query.lower().strip()
    found = by_name(topic for topic in topics.by_id.values() if matches(topic.name, words))
    return sorted(found, key=lambda topic: not topic.name.lower().startswith(start))[:most]
