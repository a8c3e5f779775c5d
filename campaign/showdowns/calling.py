from uuid import UUID

from campaign.attitude import scenes
from campaign.core.models import Seat
from campaign.core.play import Play
from campaign.core.refusals import Refusal
from campaign.fights.starting import why_not_in_a_fight
from campaign.old_west.hurts import why_not_up
from campaign.old_west.sheet import OldWestSheet
from campaign.showdowns.facing import Facing, pair_of
from rules.old_west.showdown import Showdown, why_no_call


def call_out(
    play: Play,
    caller: OldWestSheet,
    called: OldWestSheet,
    *,
    range: str = "short",
    weapons_drawn: bool = False,
    surprised: bool = False,
) -> UUID:
    if caller.id == called.id:
        raise Refusal("A Showdown takes two.", field="called")
    for sheet in (caller, called):
        if Facing.running(play.seat, sheet.id):
            raise Refusal(f"{sheet} is already in a Showdown.")
        play.insist(_why_not_stand(play.seat, sheet))

    scene, pair = scenes.current(play.campaign), pair_of(caller, called)
    has_met = pair in scene.showdowns
    play.insist(
        why_no_call(range=range, weapons_drawn=weapons_drawn, surprised=surprised, has_met=has_met)
    )
    scene.showdowns.append(pair)
    scene.save()
    facing = Facing.begin(play, Showdown(caller.id, called.id), [caller, called])
    facing.say(play, f"{facing.title}.", memorable=True)
    return facing.procedure.id


def why_not_call_out(seat: Seat, caller: OldWestSheet, called: OldWestSheet) -> str | None:
    """What `call_out` would object to, for a procedure that offers it as a move."""
    for sheet in (caller, called):
        if Facing.running(seat, sheet.id):
            return f"{sheet} is already in a Showdown."
        if objection := _why_not_stand(seat, sheet):
            return objection
    has_met = pair_of(caller, called) in scenes.current(seat.campaign).showdowns
    return why_no_call(range="short", weapons_drawn=False, surprised=False, has_met=has_met)


def _why_not_stand(seat: Seat, sheet: OldWestSheet) -> str | None:
    return why_not_up(sheet) or why_not_in_a_fight(seat, sheet)
