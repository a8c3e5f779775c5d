"""The moves at the hearing: circumstances, defenses and the sentence."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from campaign.characters.cash import book
from campaign.core.moves import Move, Taken
from campaign.core.refusals import Forbidden
from campaign.core.registry import Outcome
from campaign.wild_west_1873 import rolling
from campaign.wild_west_1873.checking import Situation
from campaign.wild_west_1873.trial import offers, sentencing
from rules.money import dollars
from rules.wild_west_1873 import character
from rules.wild_west_1873.checks import Check
from rules.wild_west_1873.tables import Adjustment
from rules.wild_west_1873.trial import Stage

if TYPE_CHECKING:
    from campaign.wild_west_1873.trial.trying import Trying


def moves(it: "Trying") -> Iterator[Move]:
    yield Move("sentence", "Pass sentence", partial(_sentence, it), rolls=True)
    for each in it.heard("circumstance"):
        about, words = {"what": each.key}, it.worded(each)
        if it.now.weighs(each.key):
            yield Move("set_aside", "Set aside", partial(_set_aside, it, each), None, about, words)
        else:
            weigh = partial(_weigh, it, each)
            yield Move("weigh", "Weigh a circumstance", weigh, None, about, words)
    for each in it.heard("defense"):
        check = _check_for(it, each)
        yield Move(
            "defend" if check else "plead",
            "Argue" if check else "Plead",
            partial(_defend, it, each),
            it.now.accused,
            {"what": each.key},
            it.worded(each),
            rolls=bool(check),
            chance=check.chance if check else None,
            why_not=_why_too_poor(it, each),
        )
    yield from offers.moves(it)


def _weigh(it: "Trying", circumstance: Adjustment, taken: Taken) -> None:
    it.follow(it.now.counting(it.count_of(circumstance)))
    it.say(taken.play, f"The court takes note: {it.worded(circumstance)}.")


def _set_aside(it: "Trying", circumstance: Adjustment, taken: Taken) -> None:
    it.follow(it.now.without(circumstance.key))
    it.say(taken.play, f"The court sets this aside: {circumstance}.")


def _check_for(it: "Trying", defense: Adjustment) -> Check | None:
    key = it.tables.skill(defense.skill).key
    return character.skill_check(it.accused.body, key, it.tables) if key else None


def _why_too_poor(it: "Trying", defense: Adjustment) -> str | None:
    is_short = defense.dollars and it.accused.cents < defense.dollars * 100
    return f"{it.accused} has only {dollars(it.accused.cents)}." if is_short else None


def _defend(it: "Trying", defense: Adjustment, taken: Taken) -> Outcome:
    play, accused, counts = taken.play, it.accused, True
    if taken.options and not play.seat.is_gm:
        raise Forbidden("Only the GM sets how hard a defense is.", field="options")
    if defense.dollars:
        book(play, accused, -defense.dollars * 100, defense.name)
    if check := _check_for(it, defense):
        rolled = rolling.roll(play, Situation.read(taken.options).applied_to(check, accused))
        rolling.tell(play, accused, rolled)
        counts = rolled.passes
    tried = it.now.having_tried(defense.key)
    it.follow(tried.counting(it.count_of(defense)) if counts else tried)
    effect = f"It counts for {accused}" if counts else f"It does {accused} no good"
    it.say(play, f"{effect}: {it.worded(defense) if counts else defense}.")
    return {"success": counts}


def _sentence(it: "Trying", taken: Taken) -> Outcome:
    sentence, due = sentencing.pass_sentence(taken.play, it.accused, it.now)
    it.follow(replace(it.now, stage=Stage.SENTENCED, sentence=sentence.name), finished=True)
    return {"sentence": sentence.name, "death": sentence.death, "due": due}
