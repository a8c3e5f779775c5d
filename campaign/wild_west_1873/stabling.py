"""Giving a character a horse, from a trade, a store or the GM."""

from campaign.characters.sheets import Sheet
from campaign.core.refusals import Refusal
from campaign.wild_west_1873.models import Steed

MOST_HORSES = 50


def stable(sheet: Sheet, horse: Steed) -> Steed:
    if len(sheet.rows(Steed)) >= MOST_HORSES:
        raise Refusal(f"A sheet holds at most {MOST_HORSES} horses.")
    return sheet.add(horse)
