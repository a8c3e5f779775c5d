"""Rolling a sentence, and what follows from it."""

from datetime import date, timedelta

from campaign.characters.cash import book
from campaign.core.play import Play
from campaign.wild_west_1873 import custody, rolling
from campaign.wild_west_1873.models import Confinement
from campaign.wild_west_1873.sheet import WildWestSheet
from rules.calendar import LATEST, long_date
from rules.money import dollars
from rules.wild_west_1873 import trial as rules
from rules.wild_west_1873.checks import D100
from rules.wild_west_1873.tables import Sentence
from rules.wild_west_1873.trial import Trial
from rules.words import numeral, signed


def pass_sentence(play: Play, accused: WildWestSheet, trial: Trial) -> tuple[Sentence, date | None]:
    """Also gives the day of the release or the execution."""
    tables, die = accused.tables, accused.tables.figures.execution_die
    rolling.show_odds(
        play,
        [],
        dice=[("Sentence", D100), ("Days to an execution", die)],
        template="sentence_odds",
        spread=rules.spread(trial.court, trial.adjustment, tables),
        adjustment=trial.adjustment,
    )
    shown = play.roller.number(D100)
    total = shown + trial.adjustment
    sentence = rules.sentence_at(trial.court, total, tables)
    counts = "".join(f", {each.name} {signed(each.amount)}" for each in trial.counts)
    play.say(
        f"The sentence on {accused}: {sentence}.",
        accused,
        aloud=True,
        tone="bad" if sentence.death or sentence.days or sentence.dollars else "good",
        why=f"D100 {shown}{counts}: {numeral(total)} on the table of sentences (house values).",
        roll=rolling.drawn([shown], trial.adjustment),
        memorable=True,
    )
    if sentence.dollars:
        _fine(play, accused, sentence.dollars * 100)
    if sentence.death:
        days = play.roller.number(die)
        return sentence, _hold(play, accused, sentence, days)
    if sentence.days:
        return sentence, _hold(play, accused, sentence, sentence.days)
    custody.unlock(accused)
    return sentence, None


def pay_what_they_have(play: Play, sheet: WildWestSheet, cents: int, memo: str) -> int:
    if paid := min(cents, max(sheet.cents, 0)):
        book(play, sheet, -paid, memo)
    return paid


def _fine(play: Play, sheet: WildWestSheet, cents: int) -> None:
    paid = pay_what_they_have(play, sheet, cents, "A fine")
    short = f", which leaves {dollars(cents - paid)} unpaid" if paid < cents else ""
    play.say(f"{sheet} pays {dollars(paid)}{short}.", sheet)


def _hold(play: Play, sheet: WildWestSheet, sentence: Sentence, days: int) -> date:
    [held] = sheet.rows(Confinement)
    due = min(play.campaign.date + timedelta(days), LATEST)
    awaits = Confinement.Awaits.EXECUTION if sentence.death else Confinement.Awaits.RELEASE
    held.revise({"awaits": awaits, "sentence": sentence.name, "due": due})
    if sentence.death:
        news = f"{sheet} is to die at {sheet.tables.courts[held.court].hour} on {long_date(due)}."
        why = "The die gives the days that are left, and 1 is tomorrow."
        play.say(news, sheet, aloud=True, why=why, roll=rolling.drawn([days]), memorable=True)
    else:
        play.say(f"{sheet} is held until {long_date(due)}.", sheet, aloud=True)
    return due
