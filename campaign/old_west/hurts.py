"""Taking and losing Wounds, Strain and Critical Injuries."""

from collections.abc import Iterator
from contextlib import contextmanager

from campaign.characters import prompts
from campaign.characters.death import why_not_alive
from campaign.core.play import Play
from campaign.core.refusals import Refusal
from campaign.core.rows import update
from campaign.old_west.models import CriticalInjury
from campaign.old_west.sheet import OldWestSheet
from rules.old_west.tables import Injury
from rules.words import counted

MORTAL = "mortal"
MOST = 200
WHY_DOWN = "A character is incapacitated once Wounds or Strain pass their threshold."


def why_not_up(sheet: OldWestSheet) -> str | None:
    helpless = f"{sheet} is incapacitated." if sheet.is_incapacitated else None
    return why_not_alive(sheet) or helpless


def step(play: Play, sheet: OldWestSheet, *, wounds: int = 0, strain: int = 0) -> None:
    if strain > 0 and not sheet.has_strain:  # A Minion or an Elite takes it as Wounds.
        wounds, strain = wounds + strain, 0
    _step_wounds(play, sheet, max(wounds, -sheet.character.wounds))
    _step_strain(play, sheet, max(strain, -sheet.strain))
    update(sheet.character, "wounds", "strain")


@contextmanager
def watching(play: Play, sheet: OldWestSheet) -> Iterator[None]:
    """Tell the table if what is done inside puts the character down, or gets them up."""
    was_down = sheet.is_incapacitated
    yield
    if sheet.is_incapacitated and not was_down:
        play.say(f"{sheet} is incapacitated.", sheet, tone="bad", why=WHY_DOWN)
    elif was_down and not sheet.is_incapacitated:
        play.say(f"{sheet} is up again.", sheet, tone="good")


def _step_wounds(play: Play, sheet: OldWestSheet, wounds: int) -> None:
    if sheet.character.wounds + wounds > MOST:
        raise Refusal(f"A sheet holds at most {MOST} Wounds.", field="wounds")
    if wounds:
        sheet.character.wounds += wounds
        change = f"{'takes' if wounds > 0 else 'heals'} {counted(abs(wounds), 'Wound')}"
        play.say(f"{sheet} {change} ({sheet.character.wounds} of {sheet.wound_threshold}).", sheet)


def _step_strain(play: Play, sheet: OldWestSheet, strain: int) -> None:
    if strain > 0 and sheet.strain + strain > MOST:
        raise Refusal(f"A sheet holds at most {MOST} Strain.", field="strain")
    from_illness = max(-strain - sheet.character.strain, 0)
    if from_illness:
        rule = "Strain from an illness does not recover while it runs."
        if not play.seat.is_gm:
            raise Refusal(rule, field="strain")
        play.overruled.append(rule)  # Setting a value by hand is the GM's last word already.
    sheet.character.strain += strain + from_illness
    for illness in sheet.illnesses:
        if eased := min(from_illness, illness.strain):
            illness.strain -= eased
            from_illness -= eased
            illness.save()
    if strain:
        change = f"{'takes' if strain > 0 else 'recovers'} {abs(strain)} Strain"
        play.say(f"{sheet} {change} ({sheet.strain} of {sheet.strain_threshold}).", sheet)


def injure(play: Play, sheet: OldWestSheet, injury: Injury, why: str = "") -> CriticalInjury:
    row = sheet.add(CriticalInjury(key=injury.key[:80], name=injury.name))
    news = f"{sheet} takes a Critical Injury: {injury}."
    play.say(news, sheet, tone="bad", why=f"{why} {injury.text}".strip())
    if injury.mortal:
        prompts.ask(play, sheet, MORTAL, f"{sheet} has a mortal injury.")
    return row
