"""Clearing the table: everything on it goes to a winner, or back where it came from."""

from collections.abc import Mapping
from uuid import UUID

from campaign.characters.cash import book
from campaign.core.play import Play
from campaign.horses.models import Horse
from campaign.notoriety.reach import look_again
from campaign.old_west.gear import give
from campaign.old_west.sheet import OldWestSheet
from campaign.showdowns import marks
from campaign.stakes import aftermath, favors
from rules.old_west.stakes.contest import Contest, Wager, payout, taker_of
from rules.words import possessive

Sheets = Mapping[UUID, OldWestSheet]


def pay_out(play: Play, contest: Contest, takers: list[UUID], sheets: Sheets) -> None:
    for character, cents in payout(contest, takers).items():
        if cents:
            book(play, sheets[character], cents, "A share of the Pot" if takers[1:] else "The Pot")
    for side in contest.sides:
        staker, taker = sheets[side.character], sheets[taker_of(side, takers)]
        for wager in side.wagers:
            if taker is staker:
                _keep(play, wager, staker, has_won=len(takers) == 1)
            else:
                _lose(play, wager, staker, taker)


def give_back(play: Play, contest: Contest, sheets: Sheets) -> None:
    """Even to a side that folded: a contest that is called off was never played."""
    for side in contest.sides:
        if side.cents:
            book(play, sheets[side.character], side.cents, "Stake returned")
        for wager in side.wagers:
            _keep(play, wager, sheets[side.character], has_won=False)


def _keep(play: Play, wager: Wager, staker: OldWestSheet, *, has_won: bool) -> None:
    if wager.kind == "gear":
        give(staker, wager.name, wager.count)
    elif wager.kind == "backed_down" and has_won and marks.marks_of(staker):
        marks.unmark(play, staker)


def _lose(play: Play, wager: Wager, staker: OldWestSheet, taker: OldWestSheet) -> None:
    match wager.kind:
        case "gear":
            give(taker, wager.name, wager.count)
            play.say(f"{wager} passes from {staker} to {taker}.", staker, taker, aloud=True)
        case "horse":
            _lead_away(play, wager, staker, taker)
        case "favor":
            favors.owe(play, staker, taker, wager.name)
        case "notoriety" if staker.name.notoriety:
            dropped = {"notoriety": staker.name.notoriety - 1, "quiet_since": play.campaign.date}
            staker.name.revise(dropped)
            play.say(
                f"{possessive(staker)} Name is the smaller for it: {staker.name}.",
                staker,
                tone="bad",
            )
            look_again(play, staker)
            aftermath.offer_name(play, taker)
        case "backed_down":
            marks.mark(play, staker)


def _lead_away(play: Play, wager: Wager, staker: OldWestSheet, taker: OldWestSheet) -> None:
    horse = Horse.objects.filter(id__in=[wager.horse], owner=staker.id).first()
    if horse is None:
        play.say(f"{wager} is no longer {possessive(staker)} to lose.", staker, aloud=True)
        favors.owe(play, staker, taker, f"the worth of {wager}")
        return
    horse.pass_to(taker.id)
    play.say(f"{horse} passes from {staker} to {taker}.", staker, taker, aloud=True)
