"""What the store sells goes on the sheet under the names that weapons are known and loaded by."""

from campaign.core.models import Campaign
from campaign.money.hooks import ARMORIES, Armory, Parcel
from campaign.old_west.sheet import tables_for
from rules.old_west import SYSTEM
from rules.old_west.goods import StoreName, becomes, rounds_in
from rules.old_west.weapons import Ammunition, weapon_named
from rules.rulebook import named
from rules.words import key_of
from rules.world.market import Listing


def parcel(campaign: Campaign, listing: Listing) -> Parcel | None:
    tables = tables_for(campaign)
    if weapon_named(listing.name, tables):
        return None
    row = becomes(listing.name, tables.rows("store_names", StoreName).values())
    name = row.gives[:80] if row and row.kind == "gear" else listing.name
    if boxed := named(tables.rows("ammunition", Ammunition).values(), name):
        return Parcel(name, rounds_in(listing.name, listing.unit, boxed.box))
    return Parcel(name)


def listed_as(campaign: Campaign, gear: str) -> str:
    rows = tables_for(campaign).rows("store_names", StoreName).values()
    ours = (row for row in rows if row.kind == "gear" and key_of(row.gives) == key_of(gear))
    return next((row.listed for row in ours if row.listed), gear)


ARMORIES[SYSTEM] = Armory(parcel, listed_as)
