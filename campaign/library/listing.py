"""What a campaign's library page lists, by the query in its address."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.core.paginator import Page, Paginator
from django.http import QueryDict
from django.utils.http import urlencode

from campaign.core.models import Campaign
from campaign.core.search import LONGEST_QUERY
from campaign.library.models import Npc, Price, Shelf

PAGE = 50
MOST_CATEGORIES = 200


@dataclass
class Listing:
    campaign: Campaign
    model: type[Price | Npc]
    asked: QueryDict

    @property
    def of_prices(self) -> bool:
        return self.model is Price

    @property
    def search(self) -> str:
        return typed_in(self.asked, "q")

    @property
    def category(self) -> str:
        return typed_in(self.asked, "category") if self.of_prices else ""

    @property
    def only_own(self) -> bool:
        return bool(self.asked.get("own"))

    @property
    def query(self) -> str:
        """Empty while nothing is left out."""
        filters = {"q": self.search, "category": self.category, "own": "on" * self.only_own}
        return urlencode({name: value for name, value in filters.items() if value})

    @property
    def categories(self) -> list[str]:
        return categories_of(self.campaign)

    def rows(self, *, struck_too: bool = False) -> Shelf[Any]:
        rows: Shelf[Any] = self.model.objects.of(self.campaign, struck_too=struck_too)
        if self.category:
            rows = rows.filter(category=self.category)
        if self.only_own:
            rows = rows.filter(campaign=self.campaign)
        return rows.matching(self.search.split()).order_by("name", "id")

    @cached_property
    def page(self) -> Page[Any]:
        return Paginator(self.rows(struck_too=True), PAGE).get_page(self.asked.get("page"))

    @property
    def lines(self) -> list[tuple[Price | Npc, Price | Npc | None, bool]]:
        """Each row of the page, the shared one that it replaces, and whether it is printed."""
        replaced = [row.replaces for row in self.page if row.replaces]
        shared = self.model.objects.shared().in_bulk(replaced)
        return [
            (row, shared.get(row.replaces), self.of_prices and row.is_printed_for(self.campaign))
            for row in self.page
        ]


def typed_in(asked: QueryDict, name: str) -> str:
    return asked.get(name, "").replace("\0", "").strip()[:LONGEST_QUERY]


def categories_of(campaign: Campaign) -> list[str]:
    prices = Price.objects.of(campaign).exclude(category="").order_by("category")
    return list(prices.values_list("category", flat=True).distinct()[:MOST_CATEGORIES])
