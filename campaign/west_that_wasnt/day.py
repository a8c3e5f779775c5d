"""A night's rest, and the weekly income of the Wealthy."""

from campaign.characters.cash import book
from campaign.characters.finding import everyone
from campaign.core.days import Days, each_day
from campaign.west_that_wasnt.sheet import KEPT_IN, HeroSheet, sheets_in
from rules.money import dollars
from rules.west_that_wasnt import SYSTEM
from rules.words import counted, possessive

WEEK = 7


@each_day(SYSTEM, order=20)
def pass_day(days: Days) -> None:
    for sheet in sheets_in(days.once(everyone)):
        if sheet.character.is_active:
            _rest(days, sheet)
            _let_yesterday_stand(days, sheet)
            _draw_income(days, sheet)


def _rest(days: Days, sheet: HeroSheet) -> None:
    healed, has_mended, left = sheet.tables.figures.wounds_healed, False, 0
    for kind, (reserve, wounds) in KEPT_IN.items():
        row = sheet.keeper_of(kind)
        if getattr(row, reserve) or (healed and getattr(row, wounds)):
            setattr(row, reserve, 0)
            setattr(row, wounds, max(getattr(row, wounds) - healed, 0))
            days.keep(row)
            has_mended = True
        left += getattr(row, wounds)
    if has_mended:
        state = f"still has {counted(left, 'wound')}" if left else "is whole again"
        why = f"A night refills each reserve, and heals {healed} of each kind of wound (house)."
        days.play.say(f"{sheet} rests, and {state}.", sheet, why=why, thread=f"rest of {sheet.id}")


def _let_yesterday_stand(days: Days, sheet: HeroSheet) -> None:
    """Turning an attack now would heal wounds that it never made."""
    if sheet.record.last_success:
        sheet.record.last_success = {}
        days.keep(sheet.record)


def _draw_income(days: Days, sheet: HeroSheet) -> None:
    for perk in sheet.perks:
        if perk.key == "wealthy" and (days.today - perk.since).days % WEEK == 0:
            cents = 100 * perk.level * sheet.tables.figures.weekly_dollars
            book(days.play, sheet, cents, "Weekly income")
            pay, cash = dollars(cents), dollars(sheet.cents)
            news = f"{possessive(sheet)} weekly {pay} comes in, making {cash}."
            days.play.say(news, sheet, thread=f"income of {sheet.id}")
