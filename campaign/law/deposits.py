"""Leaving weapons in someone's keeping, and getting them back."""

from collections import Counter

from campaign.fights.arms import weapons_of
from campaign.law.models import Deposit
from campaign.old_west.gear import give
from campaign.old_west.sheet import OldWestSheet
from rules.old_west.weapons import weapon_named


def leave(sheet: OldWestSheet, at: str) -> None:
    carried, left = weapons_of(sheet), Counter[str]()
    for gear in [each for each in sheet.gear if weapon_named(each.name, sheet.tables) in carried]:
        left[gear.name] += gear.count
        sheet.remove(gear)
    if left:
        sheet.add(Deposit(left_at=at, gear=dict(left)))


def collect(sheet: OldWestSheet, deposit: Deposit) -> None:
    for name, count in deposit.gear.items():
        give(sheet, name, count)
    sheet.remove(deposit)
