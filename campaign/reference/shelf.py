"""The reference as one seat may read it: a game's articles, and the campaign's live tables."""

import hashlib
import json
import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from html import unescape
from uuid import UUID

from django.utils.safestring import SafeString

from campaign.assets import folder
from campaign.core.admin.rules.listing import Listing, listings
from campaign.core.live.drawing import draw
from campaign.core.models import Campaign, Seat
from campaign.core.refusals import Missing
from campaign.core.search import matches


@dataclass(frozen=True)
class Article:
    """A template named like 10-checks.html. It opens with its title, and then a summary."""

    slug: str
    html: SafeString

    @cached_property
    def passages(self) -> list[str]:
        blocks = re.split(r"</(?:h2|h3|p|li)>", self.html.partition("<nav")[0])
        texts = (" ".join(unescape(re.sub(r"<[^>]*>", "", block)).split()) for block in blocks)
        return [text for text in texts if text]

    @cached_property
    def words(self) -> str:
        return " ".join(self.passages).lower()

    @property
    def title(self) -> str:
        return self.passages[0]

    @property
    def summary(self) -> str:
        return self.passages[1]

    def excerpt(self, words: list[str]) -> str:
        """The first of the passages that have most of the words."""
        if matches(self.title, words):
            return self.summary
        return max(self.passages[1:], key=lambda text: sum(word in text.lower() for word in words))


class Shelf:
    def __init__(self, seat: Seat) -> None:
        self.campaign = seat.campaign
        self.tables = {
            each.table.name: each
            for each in listings(seat.campaign)
            if seat.is_gm or not each.table.secret
        }

    @cached_property
    def articles(self) -> list[Article]:
        home = f"{self.campaign.game.folder}/reference"
        return [
            Article(path.stem.partition("-")[2], self._draw(f"{home}/{path.name}"))
            for path in sorted((folder("templates") / home).glob("*.html"))
        ]

    @property
    def edition(self) -> str:
        """It changes when anything on this shelf does."""
        changes = [self.campaign.house_rules.get(name) or {} for name in self.tables]
        return hashlib.sha256(repr(changes).encode()).hexdigest()[:12]

    def article(self, slug: str) -> Article:
        if found := next((each for each in self.articles if each.slug == slug), None):
            return found
        raise Missing("The reference has no such article.")

    def table(self, name: str) -> Listing:
        if name not in self.tables:
            raise Missing("The reference has no such table.")
        return self.tables[name]

    def articles_with(self, words: list[str]) -> list[Article]:
        """Those with the words in their title come first."""
        found = [each for each in self.articles if all(w in each.words for w in words)]
        return sorted(found, key=lambda each: not matches(each.title, words))

    def tables_with(self, words: list[str]) -> list[Listing]:
        narrowed = (
            each.narrowed(words, "") for each in self.tables.values() if each.may_mention(words)
        )
        return [each for each in narrowed if each.rows]

    def _draw(self, template: str) -> SafeString:
        return SafeString(draw(template, {"shelf": self}))


def shelf_to_search(seat: Seat) -> Shelf:
    """Shared by campaigns with the same rules, so the links in its articles' HTML lead nowhere."""
    return _shared(seat.campaign.system, json.dumps(seat.campaign.house_rules), seat.role)


@lru_cache(maxsize=16)
def _shared(system: str, house_rules: str, role: str) -> Shelf:
    campaign = Campaign(id=UUID(int=0), system=system, house_rules=json.loads(house_rules))
    return Shelf(Seat(campaign=campaign, role=role))
