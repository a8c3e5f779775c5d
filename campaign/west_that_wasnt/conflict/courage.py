"""Frights, the Bravery tests that answer them, and Leadership."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from itertools import combinations
from typing import TYPE_CHECKING, Any

from campaign.core.models.log import Line
from campaign.core.moves import Move, Taken
from campaign.core.play import Play
from campaign.core.registry import Outcome
from campaign.west_that_wasnt import drawing
from campaign.west_that_wasnt.conflict.attacks import Damage, Tactics, deal
from campaign.west_that_wasnt.sheet import HeroSheet
from rules.west_that_wasnt import harm
from rules.west_that_wasnt.conflict import Fighter, Scare, ap_given
from rules.words import listed, possessive

if TYPE_CHECKING:
    from campaign.west_that_wasnt.conflict.tracker import Tracker


def moves(it: "Tracker", fighter: Fighter) -> Iterator[Move]:
    sheet, others, figures = it.sheets[fighter.id], it.others(fighter.id), it.tables.figures
    for target in others if sheet.record.fear or sheet.record.terror else ():
        yield Move(
            "frighten",
            "Frighten",
            partial(_frighten, it, fighter, target),
            fighter.id,
            {"target": str(target.id)},
            f"{target} · {figures.words_ap} AP",
            why_not=it.why_short(fighter, figures.words_ap),
        )
    why_not = it.why_balked(sheet, it.tables.skills["leadership"])
    why_not = f"{sheet} has already led this round." if fighter.has_led else why_not
    friends_first = sorted(others, key=lambda each: each.npc != sheet.npc)
    for count in range(1, 3 if sheet.hero.perk("born_tactician") else 2):
        for allies in combinations(friends_first, count):
            yield Move(
                "lead",
                "Lead",
                partial(_lead, it, fighter, allies),
                fighter.id,
                {"target": ",".join(str(each.id) for each in allies)},
                f"{listed(allies)} · {figures.lead_ap} AP",
                rolls=True,
                why_not=why_not or it.why_short(fighter, figures.lead_ap),
                hint=f"A success gives {figures.ap_given} AP, and 1 more for each Bump.",
            )


def facing(it: "Tracker", scare: Scare) -> Move:
    do, variant = partial(_face, it, scare), str(it.sheets[scare.who])
    return Move("bravery", "Test Bravery", do, scare.who, variant=variant, rolls=True)


def _frighten(it: "Tracker", fighter: Fighter, target: HeroSheet, taken: Taken) -> None:
    it.spend(fighter.id, it.tables.figures.words_ap)
    it.follow(replace(it.now, scare=Scare(target.id, fighter.id, is_fright=True)))
    it.say(taken.play, f"{it.sheets[fighter.id]} looms over {target}.")


def _face(it: "Tracker", scare: Scare, taken: Taken) -> Outcome:
    play, tables = taken.play, it.tables
    sheet, cause = it.sheets[scare.who], it.sheets[scare.by]
    is_unearthly = scare.is_fright and (cause.record.supernatural or cause.record.terror)
    given = {"supernatural_fear": is_unearthly, "ignore_scene": True}
    attempt = drawing.prepare(
        play, sheet, tables.skills["bravery"], Tactics.read(taken.options | given)
    )
    headline = it.headline(play)
    number = tables.targets["difficult" if scare.is_fright else "fair"].number
    then = _fright(cause).real_cards if scare.is_fright and play.seat.is_gm else []
    result = drawing.against_target(play, attempt, number, secret=it.is_secret, then=then)
    it.follow(replace(it.now, scare=None))
    if result.success:
        headline["text"] = f"{sheet} stands firm before {cause}."
        it.leave_to_the_judge(sheet, "Bravery test", by=str(cause.id), is_fright=scare.is_fright)
    else:
        _lose_heart(it, play, scare, headline)
    return result.as_json()


def _fright(creature: HeroSheet) -> Damage:
    return Damage(harm.with_fear(creature.hero), 1, creature.traits["presence"])


def _lose_heart(it: "Tracker", play: Play, scare: Scare, headline: Line) -> None:
    sheet, cause = it.sheets[scare.who], it.sheets[scare.by]
    if scare.is_fright:
        headline["text"] = f"{sheet} quails before {cause}."
        deal(it, play, cause, sheet, _fright(cause))
    else:
        headline["text"] = f"{sheet} flinches, and loses their aim."
        it.change(sheet.id, is_aiming=False)


def _lead(it: "Tracker", fighter: Fighter, allies: tuple[HeroSheet, ...], taken: Taken) -> Outcome:
    play, sheet, tables = taken.play, it.sheets[fighter.id], it.tables
    skill, how = tables.skills["leadership"], Tactics.read(taken.options | {"ignore_scene": True})
    attempt = drawing.prepare(play, sheet, skill, how)
    headline = it.headline(play, f"{possessive(sheet)} orders are lost on {listed(allies)}.")
    number = tables.targets["fair"].number
    result = drawing.against_target(play, attempt, number, secret=it.is_secret)
    it.spend(fighter.id, tables.figures.lead_ap, has_led=True)
    if attempt.rough_edge:
        it.balk(sheet, skill)
    if result.success:
        ap = ap_given(sheet.hero, result.bumps, len(allies), tables)
        headline["text"] = f"{possessive(sheet)} orders give {listed(allies)} {ap} AP."
        for ally in allies:
            it.change(ally.id, ap=it.now.fighter(ally.id).ap + ap, is_holding=False)
        led = [str(ally.id) for ally in allies]
        it.leave_to_the_judge(sheet, "Leadership test", led=led, ap=ap)
    return result.as_json()


def fail_after_all(it: "Tracker", play: Play, sheet: HeroSheet, success: Mapping[str, Any]) -> None:
    """A Rough Edge has turned a Bravery or Leadership test. AP lapse with their round anyway."""
    present = {str(id): id for id in it.sheets}
    if cause := present.get(success.get("by", "")):
        scare = Scare(sheet.id, cause, success["is_fright"])
        _lose_heart(it, play, scare, it.headline(play))
    led = success.get("led", ()) if success["round"] == it.now.round else ()
    for ally in (it.now.fighter(present[id]) for id in led if id in present):
        lost = min(success["ap"], ally.ap)
        it.change(ally.id, ap=ally.ap - lost)
        it.say(play, f"{it.sheets[ally.id]} loses the AP that {sheet} gave.")
    it.move_on(play)
