"""Gear that the rules hand over or use up. Unlike a purchase, that is never refused."""

from campaign.characters.models import Gear
from campaign.characters.sheets import Sheet
from rules.words import key_of


def give(sheet: Sheet, name: str, count: int) -> None:
    if gear := next((each for each in sheet.gear if key_of(each.name) == key_of(name)), None):
        gear.revise({"count": gear.count + count})
    else:
        sheet.add(Gear(name=name[:80], count=count))


def take(sheet: Sheet, gear: Gear, count: int) -> None:
    """Gear that runs out leaves the sheet."""
    if count == gear.count:
        sheet.remove(gear)
    else:
        gear.revise({"count": gear.count - count})
