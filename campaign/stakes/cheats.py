"""Cheating, watching for it, and calling it out. Until a cheat is exposed, it changes nothing
that another player can see: they may watch whether or not there is anything to find."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, cast
from uuid import UUID

from campaign.characters.finding import sheets_of, visible
from campaign.core.moves import Move, Taken
from campaign.core.play import Play
from campaign.core.registry import Outcome
from campaign.old_west import rolling
from campaign.old_west.sheet import OldWestSheet, tables_for
from campaign.showdowns.calling import call_out, why_not_call_out
from rules.old_west.checks import Check
from rules.old_west.stakes import cheating
from rules.old_west.stakes.checks import cheat_check, watch_check
from rules.old_west.stakes.contest import Contest
from rules.words import counted

if TYPE_CHECKING:
    from campaign.stakes.contest import Stakes

MOST_ONLOOKERS = 30
ONE_CHEAT = "A side can try one cheat before each exchange."
ONE_WATCH = "An onlooker rolls Perception once before each exchange."


def moves(it: "Stakes") -> Iterator[Move]:
    dice = counted(it.figures.cheat_dice, "Boon Die", "Boon Dice")
    check = cheat_check(tables_for(it.campaign))
    for side in it.now.still_in:
        sheet = it.sheets[side.character]
        has_tried = cheating.attempt_of(it.now.cheats, sheet.id)
        yield Move(
            "cheat",
            "Cheat",
            partial(_cheat, it, sheet, check),
            sheet.id,
            variant=str(sheet),
            rolls=True,
            secret=True,
            chance=None if has_tried else rolling.chance_of(sheet, check),
            why_not=ONE_CHEAT if has_tried else None,
            hint=f"Subterfuge, Hard, for {dice}. A Calamity or a sharp onlooker exposes it.",
        )
    for sheet in [*(s for s in it.sheets.values() if s.character.is_active), *_bystanders(it)]:
        is_seated = sheet.id in it.sheets
        yield Move(
            "watch",
            "Watch for a cheat",
            partial(_watch, it, sheet),
            sheet.id if is_seated else None,
            detail={} if is_seated else {"onlooker": str(sheet.id)},
            variant=str(sheet),
            rolls=True,
            why_not=ONE_WATCH if cheating.attempt_of(it.now.watches, sheet.id) else None,
            hint="Perception exposes any cheat on this exchange that has fewer net Successes.",
            aside=True,
        )


def showdowns(it: "Stakes") -> Iterator[Move]:
    """Between an exposed cheat and any other side, whichever of them calls it."""
    for caller in _living(it):
        for called in _living(it):
            cheats = [id for id in (called.id, caller.id) if id in it.now.quarrels]
            if cheats and caller is not called:
                yield Move(
                    "showdown",
                    "Call a Showdown",
                    partial(_call_out, it, caller, called, cheats[0]),
                    caller.id,
                    detail={"called": str(called.id)},
                    variant=f"{caller} calls out {called}",
                    why_not=why_not_call_out(it.seat, caller, called),
                    hint="The Pot stays on the table, and the contest can go on afterward.",
                )


def _living(it: "Stakes") -> list[OldWestSheet]:
    return [sheet for sheet in it.sheets.values() if not sheet.character.is_dead]


def _bystanders(it: "Stakes") -> list[OldWestSheet]:
    """The GM rolls for those who have no stake in it."""
    if not it.seat.is_gm:
        return []
    near = visible(it.seat).filter(status="active", in_scene=True).exclude(id__in=it.sheets)
    return cast(list[OldWestSheet], sheets_of(it.seat, near[:MOST_ONLOOKERS]))


def _roll(taken: Taken, sheet: OldWestSheet, check: Check) -> rolling.Rolled:
    return rolling.make_check(taken.play, sheet, rolling.as_chosen(taken, check))


def _cheat(it: "Stakes", sheet: OldWestSheet, check: Check, taken: Taken) -> Outcome:
    play, rolled = taken.play, _roll(taken, sheet, check)
    deed = "cheats" if rolled.result.success else "tries to cheat, and gains nothing by it"
    play.say(f"{sheet} {deed}: {rolled.result}.", sheet, secret=True, roll=rolled.drawn())
    caught = _expose(it, play, cheating.cheat(it.now, sheet.id, rolled.result))
    return rolled.as_json() | {"exposed": caught}


def _watch(it: "Stakes", sheet: OldWestSheet, taken: Taken) -> Outcome:
    play, rolled = taken.play, _roll(taken, sheet, watch_check(sheet.tables))
    after = cheating.watch(it.now, sheet.id, rolled.result)
    has_seen = after.caught != it.now.caught
    # That the GM rolled for an NPC or a bystander would itself be a hint.
    is_secret = not has_seen and (sheet.npc or sheet.id not in it.sheets)
    news = f"{sheet} watches the play{'' if has_seen else ', and sees nothing amiss'}."
    play.say(news, sheet, *it.sheets.values(), aloud=True, secret=is_secret)
    rolling.show(play, rolled, *it.sheets.values(), secret=is_secret)
    rolling.offer_calamity(play, rolled, "Perception")
    return rolled.as_json() | {"exposed": _expose(it, play, after)}


def _expose(it: "Stakes", play: Play, after: Contest) -> list[UUID]:
    caught = [id for id in after.caught if id not in it.now.caught]
    why = "An exposed cheat gains no dice. Either principal may call a Showdown."
    for id in caught:
        it.say(play, f"{it.sheets[id]} is caught cheating.", tone="bad", why=why)
    it.follow(after)
    return caught


def _call_out(
    it: "Stakes", caller: OldWestSheet, called: OldWestSheet, cheat: UUID, taken: Taken
) -> Outcome:
    it.follow(cheating.take_outside(it.now, cheat))
    return {"id": call_out(taken.play, caller, called)}
