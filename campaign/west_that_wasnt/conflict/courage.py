"""Frights, the Bravery tests that answer them, and Leadership."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from itertools import combinations
from typing import Any

from campaign.core.models.log import Line
from campaign.core.moves import Move, Taken
from campaign.core.play import Play
from campaign.core.registry import Outcome
from campaign.west_that_wasnt import drawing
from campaign.west_that_wasnt.conflict.attacks import Damage, Tactics, deal
from campaign.west_that_wasnt.conflict.scene import Scene
from campaign.west_that_wasnt.sheet import HeroSheet
from rules.west_that_wasnt import harm
from rules.west_that_wasnt.conflict import Fighter, Scare, ap_given
from rules.words import listed, possessive


def moves(scene: Scene, fighter: Fighter) -> Iterator[Move]:
    sheet, others, figures = (
        scene.sheets[fighter.id],
        scene.others(fighter.id),
        scene.tables.figures,
    )
    for target in others if sheet.record.fear or sheet.record.terror else ():
        yield Move(
            "frighten",
            "Frighten",
            partial(_frighten, scene, fighter, target),
            fighter.id,
            {"target": str(target.id)},
            f"{target} · {figures.words_ap} AP",
            why_not=scene.why_short(fighter, figures.words_ap),
        )
    why_not = scene.why_balked(sheet, scene.tables.skills["leadership"])
    why_not = f"{sheet} has already led this round." if fighter.has_led else why_not
    friends_first = sorted(others, key=lambda each: each.npc != sheet.npc)
    for count in range(1, 3 if sheet.hero.perk("born_tactician") else 2):
        for allies in combinations(friends_first, count):
            yield Move(
                "lead",
                "Lead",
                partial(_lead, scene, fighter, allies),
                fighter.id,
                {"target": ",".join(str(each.id) for each in allies)},
                f"{listed(allies)} · {figures.lead_ap} AP",
                rolls=True,
                why_not=why_not or scene.why_short(fighter, figures.lead_ap),
                hint=f"A success gives {figures.ap_given} AP, and 1 more for each Bump.",
            )


def facing(scene: Scene, scare: Scare) -> Move:
    do, variant = partial(_face, scene, scare), str(scene.sheets[scare.who])
    return Move("bravery", "Test Bravery", do, scare.who, variant=variant, rolls=True)


def _frighten(scene: Scene, fighter: Fighter, target: HeroSheet, taken: Taken) -> None:
    scene.spend(fighter.id, scene.tables.figures.words_ap)
    scene.follow(replace(scene.now, scare=Scare(target.id, fighter.id, is_fright=True)))
    scene.say(taken.play, f"{scene.sheets[fighter.id]} looms over {target}.")


def _face(scene: Scene, scare: Scare, taken: Taken) -> Outcome:
    play, tables = taken.play, scene.tables
    sheet, cause = scene.sheets[scare.who], scene.sheets[scare.by]
    is_unearthly = scare.is_fright and (cause.record.supernatural or cause.record.terror)
    given = {"supernatural_fear": is_unearthly, "ignore_scene": True}
    attempt = drawing.prepare(
        play, sheet, tables.skills["bravery"], Tactics.read(taken.options | given)
    )
    headline = scene.tell(play, "")
    number = tables.targets["difficult" if scare.is_fright else "fair"].number
    then = _fright(cause).real_cards if scare.is_fright and play.seat.is_gm else []
    result = drawing.against_target(play, attempt, number, secret=scene.is_secret, then=then)
    scene.follow(replace(scene.now, scare=None))
    if result.success:
        headline["text"] = f"{sheet} stands firm before {cause}."
        scene.leave_to_the_judge(sheet, "Bravery test", by=str(cause.id), is_fright=scare.is_fright)
    else:
        _lose_heart(scene, play, scare, headline)
    return result.as_json()


def _fright(creature: HeroSheet) -> Damage:
    return Damage(harm.with_fear(creature.hero), 1, creature.traits["presence"])


def _lose_heart(scene: Scene, play: Play, scare: Scare, headline: Line) -> None:
    sheet, cause = scene.sheets[scare.who], scene.sheets[scare.by]
    if scare.is_fright:
        headline["text"] = f"{sheet} quails before {cause}."
        deal(scene, play, cause, sheet, _fright(cause))
    else:
        headline["text"] = f"{sheet} flinches, and loses their aim."
        scene.change(sheet.id, is_aiming=False)


def _lead(scene: Scene, fighter: Fighter, allies: tuple[HeroSheet, ...], taken: Taken) -> Outcome:
    play, sheet, tables = taken.play, scene.sheets[fighter.id], scene.tables
    skill, how = tables.skills["leadership"], Tactics.read(taken.options | {"ignore_scene": True})
    attempt = drawing.prepare(play, sheet, skill, how)
    headline = scene.tell(play, f"{possessive(sheet)} orders are lost on {listed(allies)}.")
    number = tables.targets["fair"].number
    result = drawing.against_target(play, attempt, number, secret=scene.is_secret)
    scene.spend(fighter.id, tables.figures.lead_ap, has_led=True)
    if attempt.rough_edge:
        scene.balk(sheet, skill)
    if result.success:
        ap = ap_given(sheet.hero, result.bumps, len(allies), tables)
        headline["text"] = f"{possessive(sheet)} orders give {listed(allies)} {ap} AP."
        for ally in allies:
            scene.change(ally.id, ap=scene.now.fighter(ally.id).ap + ap, is_holding=False)
        led = [str(ally.id) for ally in allies]
        scene.leave_to_the_judge(sheet, "Leadership test", led=led, ap=ap)
    return result.as_json()


def fail_after_all(scene: Scene, play: Play, sheet: HeroSheet, success: Mapping[str, Any]) -> None:
    """A Rough Edge has turned a Bravery or Leadership test. AP lapse with their round anyway."""
    present = {str(id): id for id in scene.sheets}
    if cause := present.get(success.get("by", "")):
        scare = Scare(sheet.id, cause, success["is_fright"])
        _lose_heart(scene, play, scare, scene.tell(play, ""))
    led = success.get("led", ()) if success["round"] == scene.now.round else ()
    for ally in (scene.now.fighter(present[id]) for id in led if id in present):
        lost = min(success["ap"], ally.ap)
        scene.change(ally.id, ap=ally.ap - lost)
        scene.say(play, f"{scene.sheets[ally.id]} loses the AP that {sheet} gave.")
    scene.move_on(play)
