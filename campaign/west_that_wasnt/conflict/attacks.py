"""Attacks with weapons, words and Devotion, and the damage that they do."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from pydantic import Field

from campaign.core.moves import Move, Taken
from campaign.core.play import Play
from campaign.core.refusals import Refusal
from campaign.core.registry import Outcome
from campaign.west_that_wasnt import drawing, hurts
from campaign.west_that_wasnt.drawing import RealCard, Result, Situation
from campaign.west_that_wasnt.sheet import HeroSheet
from rules.rulebook import Named
from rules.west_that_wasnt import cards, harm
from rules.west_that_wasnt.conflict import Fighter, Scare, shakes_aim
from rules.west_that_wasnt.harm import Blow, Harm
from rules.west_that_wasnt.tables import WEAPON_SKILLS, Weapon
from rules.words import key_of, possessive

if TYPE_CHECKING:
    from campaign.west_that_wasnt.conflict.tracker import Tracker

CLARITY_COLUMN = 12


class Tactics(Situation):
    bid: int = Field(0, ge=0, le=100)
    local: bool = False  # The target is of the attacker's own community.


@dataclass(frozen=True)
class Damage:
    blow: Blow
    cards: int
    column: int

    @property
    def real_cards(self) -> list[RealCard]:
        return [(f"Damage {number + 1}", self.column) for number in range(self.cards)]


def moves(it: "Tracker", fighter: Fighter) -> Iterator[Move]:
    sheet, others, id = it.sheets[fighter.id], it.others(fighter.id), fighter.id
    for weapon in sheet.weapons:
        for target in others:
            yield Move(
                "attack",
                "Attack",
                partial(_attack, it, fighter, weapon, target),
                id,
                {"target": str(target.id), "weapon": weapon.key},
                f"{target}, with {weapon} · {weapon.ap} AP",
                rolls=True,
                why_not=it.why_short(fighter, weapon.ap),
            )
    ap = it.tables.figures.words_ap
    short, mute = it.why_short(fighter, ap), _why_mute(sheet, fighter)
    for target in others:
        at = {"target": str(target.id)}
        for kind in it.tables.social_attacks.values():
            do = partial(_argue, it, fighter, kind, target)
            detail, variant = at | {"attack": kind.key}, f"{target}, with {kind} · {ap} AP"
            why_not = mute or short
            yield Move("social", "Words", do, id, detail, variant, rolls=True, why_not=why_not)
        if sheet.hero.perk("supernatural_attunement") and target.record.supernatural:
            do, variant = partial(_rebuke, it, fighter, target), f"{target} · {ap} AP"
            yield Move("devotion", "Devotion", do, id, at, variant, rolls=True, why_not=short)


def _why_mute(sheet: HeroSheet, fighter: Fighter) -> str | None:
    if fighter.is_silenced:
        return f"{sheet} is lost for words until this conflict ends."
    return None if sheet.reserves["social"].left else f"{sheet} is worn out."


def _attack(
    it: "Tracker", fighter: Fighter, weapon: Weapon, target: HeroSheet, taken: Taken
) -> Outcome:
    play, sheet, tables = taken.play, it.sheets[fighter.id], it.tables
    how, is_shot = Tactics.read(taken.options), weapon.kind == "gun"
    skill = tables.skills[WEAPON_SKILLS[weapon.kind]]
    specialty = tables.specializations.get(key_of(weapon.specialization))
    if specialty and specialty.of == skill.key:
        how = how.model_copy(update={"specialization": specialty.key})
    if how.bid and is_shot:
        raise Refusal("Bidding for advantage is for hand-to-hand combat.", field="options.bid")
    if how.bid > tables.figures.most_bid:
        play.insist(f"A bid is at most {tables.figures.most_bid} AP.", field="options.bid")
    free = min(how.bid, fighter.bidding_ap)
    ap = weapon.ap + how.bid - free
    play.insist(it.why_short(fighter, ap), field="options.bid")
    aim = tables.figures.aim_bonus if is_shot and fighter.is_aiming else 0
    attempt = drawing.prepare(play, sheet, skill, how, ("aiming", aim), ("AP bid", how.bid))

    defender = it.now.fighter(target.id)
    dodge = target.attributes["active_defense"].value if defender.is_dodging else 0
    blow = harm.with_weapon(sheet.hero, weapon, target.hero, tables)
    damage = Damage(blow, weapon.cards + (how.hands == "both"), int(weapon.die[1:]))
    headline = it.headline(play)
    result = drawing.against_target(
        play,
        attempt,
        tables.targets["fair"].number + dodge,
        secret=it.is_secret,
        veiled_as=f"{possessive(target)} dodge" if dodge and target.npc else "",
        then=damage.real_cards,
    )
    outcome = "hits" if result.success else "misses"
    headline["text"] = f"{sheet} {outcome} {target} with the {weapon.name.lower()}."
    it.spend(fighter.id, ap, is_aiming=False, bidding_ap=fighter.bidding_ap - free)
    if result.success:
        _land(it, play, sheet, target, damage, result)
    if is_shot and result.drawn and defender.is_aiming and not target.out:
        _shake(it, play, defender, fighter)
    return result.as_json()


def _shake(it: "Tracker", play: Play, aimer: Fighter, shooter: Fighter) -> None:
    sheet = it.sheets[aimer.id]
    if shakes_aim(aimer, sheet.hero):
        it.follow(replace(it.now, scare=Scare(aimer.id, shooter.id, is_fright=False)))
        it.say(play, f"{sheet} needs Bravery to hold their aim.")
    else:
        it.say(play, f"{sheet} holds their aim without a flinch.")
    it.change(aimer.id, shots_faced=aimer.shots_faced + 1)


def _argue(
    it: "Tracker", fighter: Fighter, kind: Named, target: HeroSheet, taken: Taken
) -> Outcome:
    play, sheet, how = taken.play, it.sheets[fighter.id], Tactics.read(taken.options)
    blow = harm.with_words(sheet.hero, kind.key, target.hero, it.tables, local=how.local)
    if it.now.fighter(target.id).is_silenced:
        blow = replace(blow, penetration=None)
    damage = Damage(blow, 1, sheet.traits["presence"])
    headline = it.headline(play)
    then = [("Clarity", CLARITY_COLUMN), *damage.real_cards]
    result = _speak(it, play, sheet, "social_combat", how, then)
    if result.success and _is_misconstrued(it, play, sheet):
        headline["text"] = f"{target} takes {possessive(sheet)} {kind.name.lower()} the wrong way."
        return result.as_json() | {"success": False, "misconstrued": True}
    outcome = "tells on" if result.success else "is wasted on"
    headline["text"] = f"{possessive(sheet)} {kind.name.lower()} {outcome} {target}."
    if result.success:
        _land(it, play, sheet, target, damage, result)
    return result.as_json()


def _is_misconstrued(it: "Tracker", play: Play, sheet: HeroSheet) -> bool:
    clarity, margin = sheet.attributes["clarity"].value, it.tables.figures.clarity_margin
    drawn = cards.draw(play.roller, 1, CLARITY_COLUMN)
    total = drawn[0][CLARITY_COLUMN] + margin
    play.say(
        f"{sheet} has {total} against a Clarity of {clarity}.",
        sheet,
        secret=it.is_secret,
        why=f"A card's d12 column plus {margin} must meet Clarity (house ruling).",
        roll=drawing.picture(drawn, CLARITY_COLUMN, [0]),
    )
    return total < clarity


def _rebuke(it: "Tracker", fighter: Fighter, target: HeroSheet, taken: Taken) -> Outcome:
    play, sheet = taken.play, it.sheets[fighter.id]
    blow = harm.with_devotion(sheet.hero, target.hero, it.tables)
    damage = Damage(blow, 1, sheet.traits["essence"])
    headline = it.headline(play)
    result = _speak(it, play, sheet, "devotion", Tactics.read(taken.options), damage.real_cards)
    outcome = "drives back" if result.success else "does not move"
    headline["text"] = f"{possessive(sheet)} Devotion {outcome} {target}."
    if result.success:
        _land(it, play, sheet, target, damage, result)
    return result.as_json()


def _speak(
    it: "Tracker", play: Play, sheet: HeroSheet, skill: str, how: Tactics, then: Sequence[RealCard]
) -> Result:
    """What hinders a shot, such as darkness, does not hinder a voice."""
    tables, how = it.tables, how.model_copy(update={"ignore_scene": True})
    attempt = drawing.prepare(play, sheet, tables.skills[skill], how)
    number = tables.targets["fair"].number
    result = drawing.against_target(play, attempt, number, secret=it.is_secret, then=then)
    it.spend(sheet.id, tables.figures.words_ap)
    return result


def _land(
    it: "Tracker", play: Play, sheet: HeroSheet, target: HeroSheet, damage: Damage, result: Result
) -> None:
    done = deal(it, play, sheet, target, damage, result.bumps)
    harmed = {"kind": done.kind, "points": done.points, "wounds": done.wounds}
    it.leave_to_the_judge(sheet, "attack", target=str(target.id), **harmed)


def deal(
    it: "Tracker", play: Play, sheet: HeroSheet, target: HeroSheet, damage: Damage, bumps: int = 0
) -> Harm:
    tables, blow = it.tables, damage.blow
    drawn = cards.draw(play.roller, damage.cards, damage.column)
    shown, extra = sum(card[damage.column] for card in drawn), bumps * tables.figures.bump_damage
    total = shown + blow.bonus + extra
    play.say(
        f"{sheet} deals {total} damage.",
        sheet,
        secret=it.is_secret,
        why=f"{shown} on the cards, {blow.bonus} in bonuses, {extra} for Bumps (house ruling).",
        roll=drawing.picture(drawn, damage.column, list(range(len(drawn)))),
    )
    cover = tables.covers[it.now.fighter(target.id).cover].armor
    done = harm.harm(blow, total, target.hero, tables, cover)
    hurts.suffer(play, target, done, secret=it.is_secret)
    return done
