"""The first few rows of a shelf that have some words, for Find."""

from collections.abc import Callable
from itertools import islice
from typing import Generic
from uuid import UUID

from django.db.models import QuerySet

from campaign.core.catalogues import Catalogue, kept
from campaign.core.compiled import compiled
from campaign.core.models import Seat
from campaign.core.rows import fetch
from campaign.core.search import MOST_OF_A_KIND
from campaign.library.models import Row, Shelf


def revisions_so_far() -> object:
    return fetch("SELECT count(*) FROM library_revision")[0]


class FirstFew(Generic[Row]):
    """Only the words and the ids are kept, since a shelf can hold 100,000 rows."""

    def __init__(self, model: type[Row], *fields: str) -> None:
        self.model, self.fields = model, fields
        self.catalogue: Callable[[Seat], Catalogue[UUID]] = kept(
            model, audience=lambda seat: None, edition=revisions_so_far
        )(self._catalogue)
        self.among = compiled(self._among)

    def with_words(self, seat: Seat, words: list[str]) -> list[Row]:
        ids = list(islice(self.catalogue(seat).having(words), MOST_OF_A_KIND))
        return self.among(seat, ids) if ids else []

    def _catalogue(self, seat: Seat) -> Catalogue[UUID]:
        shelf = Shelf[Row](self.model).of(seat.campaign).order_by("name", "id")
        rows = shelf.values_list("id", *self.fields)
        return Catalogue((" ".join(texts), id) for id, *texts in rows)

    def _among(self, seat: Seat, ids: list[UUID]) -> QuerySet[Row]:
        return self.model._default_manager.filter(id__among=ids).order_by("name", "id")
