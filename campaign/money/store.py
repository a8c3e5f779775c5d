"""The store where a character is: what is on its shelves, and what it would buy."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from uuid import UUID

from django.db.models import QuerySet
from django.db.models.functions import Lower

from campaign.characters.sheets import Sheet
from campaign.core.lookups import having
from campaign.core.models import Campaign
from campaign.core.refusals import Missing
from campaign.library.models import Price, Shelf
from campaign.money.hooks import ARMORIES, STABLES, Parcel, animals_of, bans_in, why_banned
from campaign.money.living import economy_of
from campaign.travel.whereabouts import whereabouts
from rules.world.market import Listing, Market

# Of several prices with one name, the campaign's own counts, and then the lowest.
PREFERRED = ("campaign_id", "cents")


@dataclass(frozen=True)
class Ware:
    listing: Listing
    cents: int | None  # None: it goes by a price band
    parcel: Parcel | None  # None for a service, and for an animal
    is_animal: bool
    why_not: str | None
    price: Price | None = None

    def __str__(self) -> str:
        return self.listing.name

    @property
    def becomes(self) -> str:
        """What goes on the sheet, where the name does not tell."""
        if self.parcel is None or self.parcel == Parcel(self.listing.name):
            return ""
        count, name = self.parcel.count, self.parcel.name
        return f"{count} × {name}" if count > 1 else name


@dataclass(frozen=True)
class Belonging:
    id: UUID
    name: str
    count: int
    listed_as: str
    market: Market
    worth: int | None = None
    is_animal: bool = False
    asked: int | None = None  # for `sold_in` of them. None if the store does not list it.
    sold_in: int = 1

    def __str__(self) -> str:
        return self.name

    def priced_as(self, ware: Ware | None) -> "Belonging":
        if ware is None:
            return self
        return replace(self, asked=ware.cents, sold_in=ware.parcel.count if ware.parcel else 1)

    def fetches(self, count: int) -> int | None:
        if self.worth is not None:
            return self.worth * count
        return None if self.asked is None else self.market.pays(self.asked, count, self.sold_in)

    @property
    def all_fetch(self) -> int | None:
        return self.fetches(self.count)


class Store:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet, self.campaign = sheet, sheet.campaign
        self.armory = ARMORIES.get(self.campaign.system)
        self.stable = STABLES.get(self.campaign.system)
        where = whereabouts(sheet.group, self.campaign)
        self.place = sheet.group.place if sheet.group else ""
        self.market = Market(
            economy_of(self.campaign),
            self.campaign.date.year,
            where.kind.value,
            where.miles_from_rail or 0,
        )

    @property
    def edition(self) -> str:
        """It changes whenever the place, the year or a rule changes the shelves."""
        market = self.market
        return f"{market.size}-{market.year}-{market.level}-{market.freight}"

    @property
    def catalogue(self) -> Shelf[Price]:
        return Price.objects.of(self.campaign)

    @property
    def stock(self) -> QuerySet[Price]:
        """What neither `Market.why_not_sold` nor the game has anything against."""
        year = self.market.year
        here = self.catalogue.filter(outlet__in=self.market.outlets)
        for ban in bans_in(self.campaign):
            here = here.exclude(name__iregex=ban.pattern)
        return here.exclude(first_year__gt=year).exclude(last_year__lt=year)

    def find(self, id: UUID) -> Price:
        if price := self.catalogue.filter(id=id).first():
            return price
        raise Missing("The store has no such thing.", field="price")

    def named(self, name: str) -> Price | None:
        return self.catalogue.filter(name__iexact=name).order_by(*PREFERRED).first()

    def ware(self, price: Price) -> Ware:
        return self.ware_of(listing_of(price, self.campaign), price)

    def ware_of(self, listing: Listing, price: Price | None = None) -> Ware:
        is_animal, parcel = False, None
        if not listing.is_service:
            is_animal = bool(self.stable and self.stable.is_animal(self.campaign, listing))
        if not (listing.is_service or is_animal):
            known = self.armory.parcel(self.campaign, listing) if self.armory else None
            parcel = known or Parcel(listing.name)
        why_not = why_banned(self.campaign, listing.name) or self.market.why_not_sold(listing)
        return Ware(listing, self.market.asks(listing), parcel, is_animal, why_not, price)

    @cached_property
    def belongings(self) -> list[Belonging]:
        """A hired mount is not the character's to sell."""
        market = self.market
        held = [
            Belonging(each.id, each.name, each.count, self._listed_as(each.name), market)
            for each in self.sheet.gear
        ]
        held += [
            Belonging(each.id, each.name, 1, each.listed_as, market, each.worth, is_animal=True)
            for each in animals_of(self.sheet)
            if not each.is_hired
        ]
        wares = self._wares_named(thing.listed_as.lower() for thing in held)
        return [thing.priced_as(wares.get(thing.listed_as.lower())) for thing in held]

    def belonging(self, id: UUID) -> Belonging:
        if thing := next((each for each in self.belongings if each.id == id), None):
            return thing
        raise Missing(f"{self.sheet} has no such thing to sell.", field="thing")

    def _listed_as(self, gear: str) -> str:
        return self.armory.listed_as(self.campaign, gear) if self.armory else gear

    def _wares_named(self, names: Iterable[str]) -> dict[str, Ware]:
        priced = self.catalogue.exclude(cents=None).alias(key=Lower("name"))
        found = priced.filter(key__in=set(names)).order_by(*PREFERRED).reverse()
        return {price.name.lower(): self.ware(price) for price in found}


def listing_of(price: Price, campaign: Campaign) -> Listing:
    return Listing(
        name=price.name,
        cents=price.cents,
        most_cents=price.most_cents,
        unit=price.unit,
        category=price.category,
        outlet=price.outlet,
        first_year=price.first_year,
        last_year=price.last_year,
        is_printed=price.is_printed_for(campaign),
    )


def matching(prices: Shelf[Price], words: list[str]) -> QuerySet[Price]:
    """By name. Only if that finds nothing does the category count too."""
    named = prices.filter(having(words, "name"))
    return named if named.exists() else prices.matching(words)
