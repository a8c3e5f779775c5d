"""What the accused can offer, which is help or a bribe, and the GM's answer to it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from campaign.core.moves import Move, Taken
from campaign.core.params import MOST_CENTS
from campaign.core.play import Play
from campaign.core.registry import Outcome
from campaign.wild_west_1873.trial import bribing, sentencing
from rules.money import dollars
from rules.wild_west_1873 import bribes
from rules.wild_west_1873.bribes import Bribe
from rules.wild_west_1873.tables import Adjustment
from rules.wild_west_1873.trial import Count, Proposal, Stage
from rules.words import possessive

if TYPE_CHECKING:
    from campaign.wild_west_1873.trial.trying import Trying

BRIBE = "@bribe"  # its key in what a trial has counted and tried


def moves(it: "Trying") -> Iterator[Move]:
    for each in it.heard("cooperation"):
        yield Move(
            "cooperate",
            "Cooperate",
            partial(_cooperate, it, each),
            it.now.accused,
            {"what": each.key},
            it.worded(each),
            asks="The evidence, or the service",
        )
    yield Move(
        "bribe",
        "Offer a bribe",
        partial(_promise, it),
        it.now.accused,
        cents=(bribes.least_cents(it.court), MOST_CENTS),
        asks="The guarantee: where the money is",
        hint=f"Each full ${it.court.bribe_step:,} adds 1 to the roll. A refusal adds "
        f"{it.tables.figures.refused_bribe} to the sentence (a house value).",
        why_not=it.why_no_bribe,
        forecast="trial",
    )


def answers(it: "Trying", proposal: Proposal) -> Iterator[Move]:
    if proposal.cooperation:
        yield Move("accept", "Accept it", partial(_accept, it, proposal.cooperation))
    else:
        chance, do = it.chance_of(proposal.cents), partial(_put_bribe, it, proposal.cents)
        yield Move(
            "put_bribe", "Put it to the court", do, rolls=True, chance=chance, forecast="trial"
        )
    yield Move("reject", "Not good enough", partial(_reject, it))


def _cooperate(it: "Trying", offer: Adjustment, taken: Taken) -> None:
    it.follow(replace(it.now, proposal=Proposal(taken.text, cooperation=it.count_of(offer))))
    it.say(taken.play, f"{it.accused} offers to cooperate: {offer}. {taken.text}".strip())


def _promise(it: "Trying", taken: Taken) -> None:
    it.follow(replace(it.now, proposal=Proposal(taken.text, taken.amount)))
    promise = f"{it.accused} promises {it.court.bench} {dollars(taken.amount)}."
    it.say(taken.play, f"{promise} {taken.text}".strip())


def _accept(it: "Trying", count: Count, taken: Taken) -> None:
    it.follow(replace(it.now, proposal=None).having_tried(count.key).counting(count))
    it.say(taken.play, f"{possessive(it.accused)} help is accepted, and counts.", tone="good")


def _reject(it: "Trying", taken: Taken) -> None:
    it.follow(replace(it.now, proposal=None))
    it.say(taken.play, f"Nobody believes that {it.accused} can deliver.")


def _put_bribe(it: "Trying", cents: int, taken: Taken) -> Outcome:
    return put_bribe(it, taken.play, it.bribe_of(cents))


def put_bribe(it: "Trying", play: Play, bribe: Bribe) -> Outcome:
    result = bribing.put(play, bribe, it.accused)
    if not bribes.checks(bribe, it.tables):  # Too small to be heard, it uses nothing up.
        return result
    tried = replace(it.now, proposal=None).having_tried(BRIBE)
    if not result["accepted"]:
        it.follow(tried.counting(Count(BRIBE, "Tried a bribe", it.tables.figures.refused_bribe)))
        return result
    it.follow(replace(tried, stage=Stage.BOUGHT))
    paid = sentencing.pay_what_they_have(play, it.accused, bribe.cents, "A bribe")
    short = bribe.cents - paid
    rest = f", and {dollars(short)} from the hidden bundle" if short else ""
    play.say(f"{it.accused} pays {dollars(paid)} in cash{rest}.", it.accused)
    return result
