"""Buying and selling."""

from dataclasses import replace
from uuid import UUID

from pydantic import Field

from campaign.characters.actions.gear import MOST_OF_A_KIND, stow
from campaign.characters.cash import book
from campaign.characters.death import why_not_alive
from campaign.characters.finding import own_sheet
from campaign.core.params import MOST_CENTS, Cents, Key, Name, Params
from campaign.core.play import Play
from campaign.core.refusals import Forbidden, Refusal
from campaign.core.registry import Outcome, action
from campaign.library.models import Price
from campaign.money.hooks import animals_of, why_banned
from campaign.money.paying import Means, spend
from campaign.money.store import Store, Ware, listing_of
from rules.money import dollars
from rules.words import listed
from rules.world.market import Listing

MOST_AT_ONCE = 1000
MEMORABLE_CENTS = 1000  # A recap tells of a purchase this large, and only sums the rest.
MOST_ANIMALS_AT_ONCE = 20


class Deal(Params):
    character: UUID
    band: Key | None = None  # for a thing that has no listed price
    cents: Cents | None = None  # The GM's own price, for all of it.

    def store(self, play: Play) -> Store:
        sheet = own_sheet(play.seat, self.character)
        if self.cents is not None and not play.seat.is_gm:
            raise Forbidden(f"Only the {play.gm_title} names another price.", field="cents")
        play.insist(why_not_alive(sheet))
        return Store(sheet)

    def banded(self, store: Store, listing: Listing) -> Listing:
        bands = store.market.economy.bands
        if self.band is None or self.band not in bands:
            choose = f"Choose a price band: {listed(bands, 'or')}."
            raise Refusal(f"{listing.name} has no listed price. {choose}", field="band")
        return replace(listing, cents=bands[self.band].cents, most_cents=None, is_printed=False)


class Purchase(Deal):
    price: UUID | None = None
    name: Name | None = None  # In place of `price`. It need not be listed.
    count: int = Field(1, ge=1, le=MOST_AT_ONCE)
    by: Means = "cash"
    animal_name: Name | None = None


@action("store.buy", players=True)
def buy(play: Play, params: Purchase) -> Outcome:
    store = params.store(play)
    sheet, ware = store.sheet, _ware(store, params)
    play.insist(ware.why_not)
    cents = (ware.cents or 0) * params.count if params.cents is None else params.cents
    _check_sum(cents)
    what = _counted(params.count, str(ware))
    what += f" ({ware.listing.unit})" if ware.listing.unit else ""
    line = play.say("", sheet, why=_why(store, ware, params), memorable=cents >= MEMORABLE_CENTS)
    how = spend(play, sheet, cents, what, params.by, field="by")
    deal = f"buys {what} for" if ware.parcel or ware.is_animal else f"pays for {what}:"
    line["text"] = f"{sheet} {deal} {dollars(cents)}{how}."
    if ware.parcel:
        gear = stow(sheet, ware.parcel.name, ware.parcel.count * params.count)
        return {"id": gear.id, "cents": cents}
    if ware.is_animal and store.stable:
        if params.count > MOST_ANIMALS_AT_ONCE:
            raise Refusal(f"Buy at most {MOST_ANIMALS_AT_ONCE} animals at a time.", field="count")
        name = params.animal_name or str(ware)
        for number in range(1, params.count + 1):
            numbered = f"{name[:76]} {number}" if params.count > 1 else name
            store.stable.deliver(play, sheet, ware.listing, numbered)
    return {"cents": cents}


def _ware(store: Store, params: Purchase) -> Ware:
    price: Price | None
    if params.price:
        price = store.find(params.price)
    elif params.name:
        price = store.named(params.name)
    else:
        raise Refusal("Say what is bought.", field="name")
    unlisted = Listing(params.name or "", outlet="station")
    listing = listing_of(price, store.campaign) if price else unlisted
    # Nobody is asked for the price band of what they will then be refused.
    may_be_sold = params.overrule or not why_banned(store.campaign, listing.name)
    if listing.cents is None and params.cents is None and may_be_sold:
        listing = params.banded(store, listing)
    return store.ware_of(listing, price)


def _why(store: Store, ware: Ware, params: Purchase) -> str:
    if params.cents is not None:
        return f"The {store.campaign.gm_title} named the price."
    if ware.listing.is_printed:
        return "A printed price, which is the same in every town and year."
    market, is_banded = store.market, ware.price is None or ware.price.cents is None
    source = f"The {params.band} price band" if is_banded else "The list"
    freight = 0 if ware.listing.is_service else market.freight
    why = f"{source} has it at {dollars(ware.listing.cents or 0)} (a house value)."
    why += f" Prices in {market.year} are at {market.level}%." if market.level != 100 else ""
    return why + (f" Freight adds {freight}%." if freight else "")


class Sale(Deal):
    thing: UUID  # a piece of gear, or a horse
    count: int = Field(1, ge=1, le=MOST_OF_A_KIND)


@action("store.sell", players=True)
def sell(play: Play, params: Sale) -> Outcome:
    store = params.store(play)
    sheet, market, thing = store.sheet, store.market, store.belonging(params.thing)
    if params.count > thing.count:
        raise Refusal(f"{sheet} has only {thing.count:,} × {thing}.", field="count")
    play.insist(market.why_closed)
    if thing.all_fetch is None and params.cents is None:
        thing = replace(thing, asked=market.asks(params.banded(store, Listing(thing.name))))
    cents = (thing.fetches(params.count) or 0) if params.cents is None else params.cents
    _check_sum(cents)
    what = _counted(params.count, thing.name)
    if not cents and params.cents is None:
        raise Refusal(f"The store would give nothing for {what}.", field="count")
    _hand_over(store, params)
    if cents:
        book(play, sheet, cents, f"Sold: {what}")
    usual = f"A store pays {market.economy.figures.resale_percent}% of its price (a house value)."
    usual = usual if thing.worth is None else "The game's rules say what it is worth."
    why = usual if params.cents is None else f"The {play.gm_title} named the price."
    play.say(f"{sheet} sells {what} for {dollars(cents)}.", sheet, why=why)
    return {"cents": cents}


def _hand_over(store: Store, params: Sale) -> None:
    for gear in [each for each in store.sheet.gear if each.id == params.thing]:
        if gear.count > params.count:
            gear.revise({"count": gear.count - params.count})
        else:
            store.sheet.remove(gear)
    for animal in animals_of(store.sheet):
        if animal.id == params.thing and store.stable:
            store.stable.take_away(animal)


def _check_sum(cents: int) -> None:
    if cents > MOST_CENTS:
        raise Refusal(f"One deal can come to at most {dollars(MOST_CENTS)}.", field="count")


def _counted(count: int, name: str) -> str:
    return name if count == 1 else f"{count:,} × {name}"
