"""An illness from its start, through its daily checks, to its end."""

from campaign.characters.death import why_not_alive
from campaign.core.models.log import Tone
from campaign.core.play import Play
from campaign.core.refusals import Refusal
from campaign.illness.models import Exposure, Illness, Severity
from campaign.old_west import hurts, rolling
from campaign.old_west.sheet import OldWestSheet
from rules.calendar import months_after, plain_date
from rules.old_west import illness as rules
from rules.old_west.checks import illness_pool
from rules.old_west.healing import roll_injury
from rules.old_west.tables import Disease, Tables
from rules.rulebook import named
from rules.words import counted, key_of, ordinal, possessive

MOST_ILLNESSES = 10


def remitting(name: str, tables: Tables) -> Disease | None:
    disease = named(tables.diseases.values(), name)
    return disease if disease and disease.remits else None


def has(sheet: OldWestSheet, name: str) -> bool:
    return any(key_of(illness.name) == key_of(name) for illness in sheet.rows(Illness))


def start(play: Play, sheet: OldWestSheet, name: str, severity: str) -> Illness:
    play.insist(why_not_alive(sheet))
    if has(sheet, name):
        raise Refusal(f"{sheet} already has {name}.", field="name")
    if len(sheet.rows(Illness)) >= MOST_ILLNESSES:
        raise Refusal(f"A sheet holds at most {MOST_ILLNESSES} illnesses.")
    why = "The first check comes at the start of the next day."
    if disease := remitting(name, sheet.tables):
        severity = disease.severity
        why += f" {disease} always starts as {severity.capitalize()}."
    for exposure in [each for each in sheet.exposures if key_of(each.name) == key_of(name)]:
        sheet.remove(exposure)
    news = f"{sheet} falls ill with {name}, a {severity.capitalize()} case."
    play.say(news, sheet, tone="bad", why=why)
    return sheet.add(Illness(name=name, severity=severity))


def expose(play: Play, sheet: OldWestSheet, name: str, severity: str) -> None:
    if not has(sheet, name) and key_of(name) not in (key_of(e.name) for e in sheet.exposures):
        sheet.add(Exposure(name=name, severity=severity))
        why = "The GM may spend a Calamity that an exposed character rolls to start the illness."
        play.say(f"{sheet} is exposed to {name}.", sheet, tone="bad", why=why)


def daily_check(play: Play, sheet: OldWestSheet, illness: Illness) -> tuple[rolling.Rolled, str]:
    """Roll it and apply it. Also says why the GM is needed, if so."""
    tables, before = sheet.tables, illness.as_rule(sheet.tables)
    pool = illness_pool(sheet.actor, before, tables)
    rolled = rolling.roll(play, rolling.Throw(f"{sheet} against {illness}", pool, sheet))
    turn = rules.take_check(before, sheet.body, rolled.result, tables)
    illness.follow(turn.illness)
    illness.check_is_due = False
    illness.save()

    _tell(play, sheet, turn, rolled)
    if turn.collapses:
        why = "Strain past the threshold puts the ill to bed. They go on rolling."
        play.say(f"{sheet} collapses, and is bedridden.", sheet, tone="bad", why=why)
    if turn.injures:
        injury = roll_injury(sheet.actor.character, tables, play.roller)
        hurts.injure(play, sheet, injury, "A Grave illness injures the bedridden, twice at most.")
    rolling.offer_calamity(play, rolled, f"the check against {illness}")
    if rules.is_over(turn.illness, tables.figures):
        if not rules.is_beaten(turn.illness, tables.figures):
            play.say(f"{possessive(sheet)} {illness} has run its course.", sheet, tone="good")
        elif not rolled.result.success:
            play.say(f"With a Breakthrough, {sheet} shakes off {illness}.", sheet, tone="good")
        end(play, sheet, illness)
    causes = {
        "a Critical Injury": turn.injures,
        "a collapse": turn.collapses,
        "a Calamity": rolled.result.calamities,
    }
    return rolled, next((f"there is {cause}" for cause, came in causes.items() if came), "")


def _tell(play: Play, sheet: OldWestSheet, turn: rules.Turn, rolled: rolling.Rolled) -> None:
    illness, figures, result = turn.illness, sheet.tables.figures, rolled.result
    is_beaten = result.success and rules.is_beaten(illness, figures)
    day = f"on the {ordinal(illness.checks)} day"
    why = (
        f"{figures.successes_to_recover} successes end an illness. A Breakthrough ends it at once."
    )
    if not result.success:
        dice = counted(illness.bane_dice, "Bane Die", "Bane Dice")
        cost = f"{turn.strain} more Strain, and {dice} in all"
        news = f"{sheet} worsens with {illness.name} {day}: {cost}."
        why = (
            f"Failing against a {illness.severity} illness costs {illness.severity.strain} Strain "
            f"and adds a Bane Die, up to {illness.severity.most_bane_dice} (house values)."
        )
        if result.calamities:
            why += " The Calamity costs half of the Strain that was then left."
    elif is_beaten:
        news = f"{sheet} shakes off {illness.name} {day}."
    else:
        marked = f"{illness.successes} of {figures.successes_to_recover}"
        news = f"{sheet} rallies against {illness.name} {day} ({marked})."
    if result.calamities:
        news += " A Calamity brings a complication."
    tone: Tone = "good" if result.success else "bad"
    thread = "" if result.calamities else f"{illness.name} of {sheet.id}"
    play.say(
        news, sheet, tone=tone, why=why, roll=rolled.drawn(), thread=thread, memorable=is_beaten
    )


def end(play: Play, sheet: OldWestSheet, illness: Illness, *, for_good: bool = False) -> None:
    """Its Strain becomes ordinary Strain, which the next night's rest returns."""
    sheet.character.strain += illness.strain
    sheet.character.save()
    name = illness.name
    sheet.remove(illness)
    if not for_good and (disease := remitting(name, sheet.tables)):
        returns_on = months_after(play.campaign.date, sheet.tables.figures.season_months)
        sheet.add(Illness(name=name, severity=Severity(disease.severity), returns_on=returns_on))
        why = f"{disease} only remits, for a season."
        play.say(
            f"{possessive(sheet)} {name} will return on {plain_date(returns_on)}.", sheet, why=why
        )
