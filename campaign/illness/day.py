from datetime import timedelta

from campaign.core.days import Days, before_the_first_day, each_day
from campaign.illness import course
from campaign.illness.models import Illness
from campaign.old_west.finding import sheets_in
from campaign.old_west.sheet import OldWestSheet
from rules.old_west import SYSTEM
from rules.words import possessive


@before_the_first_day(SYSTEM)
def finish_today(days: Days) -> None:
    """Overruled, the checks that players still owe roll by themselves."""
    for sheet in sheets_in(days).values():
        for illness in sheet.illnesses:
            if illness.check_is_due and sheet.character.is_active:
                if days.play.campaign.daily_checks_wait:
                    days.play.insist(f"{sheet} has yet to roll today's check against {illness}.")
                course.daily_check(days.play, sheet, illness)


@each_day(SYSTEM, order=30)
def run_illnesses(days: Days) -> None:
    for sheet in sheets_in(days).values():
        for illness in list(sheet.rows(Illness)):
            if illness.returns_on:
                _remit(days, sheet, illness)
            elif sheet.character.is_active:
                _check(days, sheet, illness)


def _check(days: Days, sheet: OldWestSheet, illness: Illness) -> None:
    if days.play.campaign.daily_checks_wait and not sheet.npc:
        illness.check_is_due = days.waits_for_player = True
        days.keep(illness)
        days.play.say(f"{sheet} has a check to roll against {illness}.", sheet)
    else:
        _, needs_gm = course.daily_check(days.play, sheet, illness)
        days.needs_gm = needs_gm or days.needs_gm


def _remit(days: Days, sheet: OldWestSheet, illness: Illness) -> None:
    if illness.returns_on and not sheet.character.is_active:
        illness.returns_on += timedelta(days=1)  # No time passes for them.
        days.keep(illness)
    elif illness.returns_on and days.today >= illness.returns_on:
        illness.returns_on = None
        days.keep(illness)
        days.play.say(f"{possessive(sheet)} {illness} returns.", sheet, tone="bad")
