"""Rolling an exchange. A cheat's dice are rolled, but show only to those who know of them."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING
from uuid import UUID

from campaign.core.moves import Move, Taken
from campaign.core.play import Play
from campaign.core.registry import Outcome
from campaign.old_west import rolling
from campaign.old_west.sheet import tables_for
from campaign.stakes import aftermath
from rules.dice.faces import Die
from rules.dice.odds import chance_to_lead, odds
from rules.dice.pool import Reason
from rules.dice.result import Result
from rules.old_west.checks import Check
from rules.old_west.stakes import betting, cheating
from rules.old_west.stakes.checks import exchange_check
from rules.old_west.stakes.contest import Side, exchange
from rules.words import ordinal

if TYPE_CHECKING:
    from campaign.stakes.contest import Stakes


def moves(it: "Stakes") -> Iterator[Move]:
    """Any side may have it rolled. What comes with the choice bears on that side's check."""
    sides, faces = it.now.still_in, tables_for(it.campaign).faces
    pools = [rolling.pool_for(it.sheets[s.character], _as_known(it, s)) for s in sides]
    spreads = [odds(pool, faces).successes for pool in pools]
    for place, side in enumerate(sides):
        yield Move(
            "exchange",
            "Play the exchange",
            partial(_roll, it, place),
            side.character,
            variant=str(it.sheets[side.character]),
            rolls=True,
            for_all=True,
            chance=chance_to_lead(spreads, place),
            hint="Every side still in rolls at once.",
        )


def _check(it: "Stakes", side: Side, *, with_cheat: bool) -> Check:
    cheat = cheating.boon_dice(it.now, side.character, it.figures) if with_cheat else 0
    reasons = (
        Reason(Die.BOON, betting.boon_dice(side, it.figures), "The Raise"),
        Reason(Die.BOON, cheat, "The cheat"),
    )
    return replace(exchange_check(side, tables_for(it.campaign)), reasons=reasons)


def _as_known(it: "Stakes", side: Side) -> Check:
    return _check(it, side, with_cheat=it.knows_hand_of(side.character))


def _roll(it: "Stakes", asker: int, taken: Taken) -> Outcome:
    play, sides = taken.play, it.now.still_in
    checks = [
        _as_known(it, side) if play.is_preview else _check(it, side, with_cheat=True)
        for side in sides
    ]
    checks[asker] = rolling.as_chosen(taken, checks[asker])
    throws = [
        rolling.prepare(play, it.sheets[side.character], check)
        for side, check in zip(sides, checks, strict=True)
    ]
    rolled = rolling.roll_contest(play, throws, watched=asker)
    rolls = {side.character: each for side, each in zip(sides, rolled, strict=True)}
    after = exchange(it.now, {id: each.result for id, each in rolls.items()}, it.figures)

    played, nth = after.exchanges[-1], ordinal(len(after.exchanges))
    news = f"The {nth} exchange is a tie."
    if played.winner:
        lead = after.side(played.winner).lead
        news = f"{it.sheets[played.winner]} wins the {nth} exchange, and has {lead} Lead."
    why = (
        f"The most net Successes gain 1 Lead, or {it.figures.wide_lead} if "
        f"{it.figures.wide_margin} or more ahead of every side. A tie gains none (a ruling)."
    )
    it.say(play, news, why=why)
    for id, each in rolls.items():
        _show(it, play, id, each)
    takers = it.play_on(play, after)
    _offer_symbols(it, play, rolls, takers)
    return {"winner": played.winner, "lead": played.lead, "pot_goes_to": takers}


def _show(it: "Stakes", play: Play, character: UUID, rolled: rolling.Rolled) -> None:
    """Players get only what is left of any side's roll: counting its dice would find a cheat."""
    sheet = it.sheets[character]
    rolling.show(play, rolled, secret=True)
    if not (sheet.npc or any(each.hidden for each in it.sheets.values())):
        net = {"template": "stakes/net_roll.html", "symbols": _symbols(rolled.result)}
        play.say(f"{sheet} rolls {rolled.result}.", sheet, roll=net)["seen_by"] = "players"


def _symbols(roll: Result) -> list[str]:
    counts = {
        "success": roll.successes,
        "failure": -roll.successes,
        "boon": roll.boons,
        "bane": -roll.boons,
        "breakthrough": roll.breakthroughs,
        "calamity": roll.calamities,
    }
    return [symbol for symbol, count in counts.items() for _ in range(count)]


def _offer_symbols(
    it: "Stakes", play: Play, rolls: dict[UUID, rolling.Rolled], takers: list[UUID]
) -> None:
    if len(takers) == 1:
        aftermath.offer_winnings(play, it.sheets[takers[0]], rolls[takers[0]].result)
    for id, rolled in rolls.items():
        if not takers:
            rolling.offer_calamity(play, rolled, "an exchange")
        elif rolled.result.calamities:
            aftermath.offer_intrusion(play, it.sheets[id])
