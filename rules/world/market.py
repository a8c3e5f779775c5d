"""What a place sells in a year, and what it asks and pays."""

import re
from dataclasses import dataclass

from rules.world.economy import Economy

SIZES = ("wilds", "station", "town", "city")  # Each sells all that the smaller ones do.
SERVICE = re.compile(
    r"\b(services?|hire|wages?|fees?|fares?|passage|lodgings?|livery|meals?|entertainment)\b", re.I
)
SPAN = re.compile(
    r"(/|per |an? |one )?\s*(hour|day|night|week|month|year|mile)s?"
    r"|hourly|daily|nightly|weekly|monthly|yearly",
    re.I,
)


@dataclass(frozen=True)
class Listing:
    name: str
    cents: int | None = None
    most_cents: int | None = None
    unit: str = ""
    category: str = ""
    outlet: str = "town"
    first_year: int | None = None
    last_year: int | None = None
    is_printed: bool = False

    @property
    def is_service(self) -> bool:
        """It is paid for and used, and nothing is carried away."""
        return bool(SERVICE.search(self.category) or SPAN.fullmatch(self.unit))


@dataclass(frozen=True)
class Market:
    economy: Economy
    year: int
    size: str
    miles_from_rail: int = 0

    @property
    def outlets(self) -> tuple[str, ...]:
        return SIZES[1 : SIZES.index(self.size) + 1]

    @property
    def level(self) -> int:
        return self.economy.level(self.year)

    @property
    def freight(self) -> int:
        """The percent that hauling adds to goods."""
        figures = self.economy.figures
        hauled = figures.freight_percent * self.miles_from_rail // 100
        at_station = figures.station_percent if self.size == "station" else 0
        return min(hauled, figures.most_freight_percent) + at_station

    @property
    def why_closed(self) -> str | None:
        return None if self.outlets else "There is nobody to trade with out here."

    def why_not_sold(self, listing: Listing) -> str | None:
        if listing.first_year and self.year < listing.first_year:
            return f"{listing.name} is not sold before {listing.first_year}."
        if listing.last_year and self.year > listing.last_year:
            return f"{listing.name} is not sold after {listing.last_year}."
        if self.outlets and listing.outlet not in self.outlets:
            return f"It takes a {listing.outlet} to find {listing.name}."
        return self.why_closed

    def asks(self, listing: Listing) -> int | None:
        """A range is at its bottom in a city, its middle in a town, and its top elsewhere."""
        if listing.cents is None:
            return None
        spread = max((listing.most_cents or 0) - listing.cents, 0)
        cents = listing.cents + {"city": 0, "town": spread // 2}.get(self.size, spread)
        freight = 0 if listing.is_service else self.freight
        if listing.is_printed or not cents or (self.level, freight) == (100, 0):
            return cents
        return _in_round_figures(cents * self.level * (100 + freight))

    def pays(self, asked: int, count: int, sold_in: int = 1) -> int:
        """For `count` of a thing that it sells `sold_in` at a time."""
        return asked * count * self.economy.figures.resale_percent // (100 * sold_in)


def _in_round_figures(ten_thousandths: int) -> int:
    """Storekeepers count in nickels above a dollar, and in quarters above ten."""
    cents = ten_thousandths // 10_000
    coin = 25 if cents >= 1000 else 5 if cents >= 100 else 1
    return max((ten_thousandths + coin * 5000) // (coin * 10_000), 1) * coin
