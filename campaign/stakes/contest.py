"""Stakes as a guided procedure. Its moves are in bets, exchanges and cheats."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from uuid import UUID

from campaign.characters.cash import book
from campaign.characters.death import after_death
from campaign.characters.guided import Guided
from campaign.characters.sheets import Sheet
from campaign.core.moves import Move
from campaign.core.play import Play
from campaign.old_west.sheet import OldWestSheet, tables_for
from campaign.stakes import bets, cheats, exchanges, settling
from rules.money import dollars
from rules.old_west.stakes import betting, cheating
from rules.old_west.stakes.contest import Contest, Figures, Side, figures_in, payout, winners
from rules.words import counted, listed

SECRETS = ("cheats", "watches")


@dataclass(frozen=True)
class Chair:
    """A side, as the seat that looks may know it."""

    side: Side
    sheet: OldWestSheet
    is_own: bool
    raise_dice: int
    must_answer: bool
    has_cheated: bool
    cheat_dice: int


class Stakes(Guided[Contest, OldWestSheet]):
    kind = "contest"
    stored = Contest
    template = "stakes/contest.html"

    @cached_property
    def figures(self) -> Figures:
        return figures_in(tables_for(self.campaign))

    @property
    def title(self) -> str:
        return self.now.name or f"Stakes between {listed(chair.sheet for chair in self.chairs)}"

    @property
    def rule(self) -> str:
        if self.now.open_raise:
            return "Every side still in must Call the Raise or Fold before the exchange."
        return (
            f"The first to {self.figures.lead_to_win} Lead takes the Pot, or the highest after "
            f"{counted(self.figures.most_exchanges, 'exchange')}. Raise or cheat before the roll."
        )

    def moves(self) -> Iterator[Move]:
        if self.now.open_raise:
            yield from bets.answers(self)
            return
        yield from exchanges.moves(self)
        yield from cheats.showdowns(self)
        yield from bets.raises(self)
        yield from cheats.moves(self)
        yield from bets.ways_out(self)

    def clear_up(self, play: Play) -> None:
        settling.give_back(play, self.now, self.sheets)
        self.say(play, "Every stake goes back to the one who put it up.")

    def state(self) -> dict[str, object]:
        state = super().state() | {"pot": self.now.pot}
        if not self.seat.is_gm:
            mine = {str(id) for id in self.sheets if self.knows_hand_of(id)}
            for name in SECRETS:
                state[name] = [a for a in self.procedure.state[name] if a["character"] in mine]
        return state

    def knows_hand_of(self, character: UUID) -> bool:
        return self.sheets[character].is_run_by(self.seat)

    @property
    def chairs(self) -> list[Chair]:
        return [self._chair(side) for side in self.now.sides]

    @property
    def rounds(self) -> list[tuple[bool, OldWestSheet | None, int]]:
        """Each exchange there can be: whether it is played, who won it, and for how much."""
        played = [
            (True, self.sheets[each.winner] if each.winner else None, each.lead)
            for each in self.now.exchanges
        ]
        return [*played, *[(False, None, 0)] * (self.figures.most_exchanges - len(played))]

    @property
    def raiser(self) -> OldWestSheet | None:
        return self.sheets[self.now.open_raise.raiser] if self.now.open_raise else None

    def play_on(self, play: Play, after: Contest, memo: str = "") -> list[UUID]:
        """Move the cash that the rules have moved, and end it if it is won. Gives the winners."""
        for was, now in zip(self.now.sides, after.sides, strict=True):
            sheet, cents = self.sheets[now.character], was.cents - now.cents
            if cents:
                book(play, sheet, cents, memo if cents < 0 else "Raise returned", field="choice")
            if cents > 0:
                self.say(play, f"{dollars(cents)} goes back to {sheet}.")
        takers = winners(after, self.figures)
        self.follow(after, finished=bool(takers))
        if takers:
            self._announce(play, takers)
            settling.pay_out(play, after, takers, self.sheets)
        return takers

    def _announce(self, play: Play, takers: list[UUID]) -> None:
        shares = payout(self.now, takers)
        if len(takers) > 1:
            split = listed(f"{dollars(cents)} to {self.sheets[id]}" for id, cents in shares.items())
            why = "A tie splits the Pot. An odd cent goes to the side named first (a ruling)."
            self.say(play, f"The Pot is split: {split}.", why=why, memorable=True)
        else:
            cash = f", with {dollars(self.now.cash)} in cash" if self.now.cash else ""
            self.say(play, f"{self.sheets[takers[0]]} takes the Pot{cash}.", tone="good")

    def _chair(self, side: Side) -> Chair:
        id, now = side.character, self.now
        is_known = self.knows_hand_of(id) and id not in now.caught
        return Chair(
            side,
            self.sheets[id],
            is_own=self.knows_hand_of(id),
            raise_dice=betting.boon_dice(side, self.figures),
            must_answer=id in betting.yet_to_answer(now),
            has_cheated=is_known and cheating.attempt_of(now.cheats, id) is not None,
            cheat_dice=cheating.boon_dice(now, id, self.figures) if is_known else 0,
        )


@after_death
def leave_the_table(play: Play, sheet: Sheet) -> None:
    for it in Stakes.running(play.seat, sheet.id):
        if it.now.side(sheet.id).is_in:
            it.say(play, f"What {sheet} staked stays in the Pot.")
            it.play_on(play, betting.fold(it.now, sheet.id))
