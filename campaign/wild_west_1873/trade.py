"""Horses at the store, and what no store has."""

from campaign.characters.sheets import Sheet
from campaign.core.models import Campaign
from campaign.core.play import Play
from campaign.money.hooks import BANS, JAILS, STABLES, Animal, Ban, Stable
from campaign.wild_west_1873.models import Confinement, Steed
from campaign.wild_west_1873.sheet import WildWestSheet, tables_for
from campaign.wild_west_1873.stabling import stable
from rules.wild_west_1873 import SYSTEM
from rules.wild_west_1873.horses import class_listed_as
from rules.wild_west_1873.names import pattern_of
from rules.world.market import Listing


def bans(campaign: Campaign) -> list[Ban]:
    tables = tables_for(campaign)
    rare = {f"The {each}": each.names for each in tables.weapons.values() if each.never_sold}
    for each in tables.horse_classes.values():
        if each.never_sold:
            rare[f"A class {each} horse"] = each.names
    return [Ban(pattern_of(names), f"{what} is never for sale.") for what, names in rare.items()]


def is_animal(campaign: Campaign, listing: Listing) -> bool:
    return class_listed_as(listing.name, tables_for(campaign)) is not None


def deliver(play: Play, buyer: Sheet, listing: Listing, name: str) -> None:
    if grade := class_listed_as(listing.name, tables_for(play.campaign)):
        stable(buyer, Steed(name=name[:80], grade=grade.key, listed_as=listing.name[:200]))


def animals(owner: WildWestSheet) -> list[Animal]:
    return [
        Animal(
            stall.horse.id,
            stall.horse.name,
            stall.horse.listed_as or stall.grade.names[0],
            worth=stall.grade.worth * 100 or None,
        )
        for stall in owner.stalls
    ]


def take_away(animal: Animal) -> None:
    Steed.objects.filter(id=animal.id).delete()


BANS[SYSTEM] = bans
STABLES[SYSTEM] = Stable(is_animal, deliver, animals, take_away)
JAILS[SYSTEM] = lambda sheet: sheet.rows(Confinement)
