"""A chase on horseback."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from uuid import UUID

from campaign.core.moves import Move, Taken
from campaign.core.play import Play
from campaign.core.registry import Outcome
from campaign.fights.starting import start_fight
from campaign.law.arresting import begin_arrest
from campaign.law.proceeding import Proceeding, opposed_check
from campaign.old_west import rolling
from campaign.old_west.hurts import why_not_up
from campaign.old_west.sheet import OldWestSheet
from campaign.showdowns.calling import call_out, why_not_call_out
from rules.old_west.checks import RIDING, margin
from rules.old_west.law.chase import Chase, ride_leg
from rules.old_west.law.figures import law_figures
from rules.words import counted, possessive


@dataclass(frozen=True)
class Pursuit:
    pursuer: UUID
    quarry: UUID
    chase: Chase
    pulled_up: bool = False


def why_not_riding(sheet: OldWestSheet) -> str | None:
    mount = sheet.mount
    balks = (
        f"{possessive(sheet)} horse will not be ridden." if mount and not mount.rideable else None
    )
    return why_not_up(sheet) or balks


class Chasing(Proceeding[Pursuit]):
    kind = "chase"
    stored = Pursuit
    template = "law/chase.html"

    @property
    def pursuer(self) -> OldWestSheet:
        return self.sheets[self.now.pursuer]

    @property
    def quarry(self) -> OldWestSheet:
        return self.sheets[self.now.quarry]

    @property
    def title(self) -> str:
        return f"{self.pursuer} rides after {self.quarry}"

    @property
    def is_over(self) -> bool:
        return self.now.pulled_up or self.now.chase.is_caught

    @property
    def gap(self) -> int:
        return 0 if self.is_over else self.now.chase.gap

    @property
    def lengths(self) -> range:
        return range(self.now.chase.escape_at + 1)

    @property
    def rule(self) -> str:
        if self.is_over:
            return "The quarry is caught. What follows is the pursuer's to say."
        wide = law_figures(self.pursuer.tables).margin_for_two_lengths
        return (
            f"House rule: each leg is opposed Riding, and the winner gains a length, or two by a "
            f"margin of {wide}. The quarry is gone at {self.now.chase.escape_at} lengths, or "
            f"after {counted(self.now.chase.most_legs, 'leg')}."
        )

    def moves(self) -> Iterator[Move]:
        pursuer, quarry = self.pursuer, self.quarry
        if self.is_over:
            down = why_not_up(pursuer)
            yield Move("arrest", "Move to arrest", self._arrest, pursuer.id, why_not=down)
            no_call = why_not_call_out(self.seat, pursuer, quarry)
            yield Move("showdown", "Call a Showdown", self._showdown, pursuer.id, why_not=no_call)
            yield Move("fight", "Start a fight", self._fight, pursuer.id, why_not=down)
            yield Move("let_go", "Leave it there", self._break_off, pursuer.id)
            return
        for side, rider in enumerate((pursuer, quarry)):
            yield Move(
                "ride",
                "Ride the next leg",
                partial(self._ride, side),
                rider.id,
                variant=f"Both roll. The odds, and any extra dice, are {possessive(rider)}",
                rolls=True,
                why_not=why_not_riding(rider),
            )
        yield Move("break_off", "Give up the chase", self._break_off, pursuer.id, aside=True)
        yield Move("pull_up", "Stop running", self._pull_up, quarry.id, aside=True)

    def _ride(self, side: int, taken: Taken) -> Outcome:
        play, riders = taken.play, (self.pursuer, self.quarry)
        checks = [opposed_check(rider, RIDING, purpose="chase") for rider in riders]
        checks[side] = rolling.as_chosen(taken, checks[side])
        throws = [rolling.prepare(play, *each) for each in zip(riders, checks, strict=True)]
        behind, ahead = rolling.roll_contest(play, throws, watched=side)
        self.show(play, behind, ahead)
        for rolled in (behind, ahead):
            rolling.offer_calamity(play, rolled, "a chase")
        before, figures = self.now.chase, law_figures(self.pursuer.tables)
        chase = ride_leg(before, margin(behind.result, ahead.result), figures)
        self.move_to(chase=chase, finished=chase.is_lost)
        self._tell(play, before, chase)
        return {"gap": chase.gap, "caught": chase.is_caught, "lost": chase.is_lost}

    def _tell(self, play: Play, before: Chase, chase: Chase) -> None:
        pursuer, quarry, gap = self.pursuer, self.quarry, counted(chase.gap, "length")
        if chase.is_caught:
            news = f"{pursuer} runs {quarry} down."
        elif chase.is_lost:
            news = f"{quarry} gets clean away from {pursuer}."
        elif chase.gap < before.gap:
            news = f"{pursuer} closes to {gap}."
        else:
            news = f"{quarry} {'pulls' if chase.gap > before.gap else 'stays'} {gap} ahead."
        self.say(play, news, memorable=chase.is_caught or chase.is_lost)

    def _pull_up(self, taken: Taken) -> None:
        self.say(taken.play, f"{self.quarry} pulls up, and waits for {self.pursuer}.")
        self.move_to(pulled_up=True)

    def _break_off(self, taken: Taken) -> None:
        self.say(taken.play, f"{self.pursuer} lets {self.quarry} ride on.")
        self.move_to(finished=True)

    def _arrest(self, taken: Taken) -> Outcome:
        self.move_to(finished=True)
        return {"id": begin_arrest(taken.play, self.pursuer, self.quarry)}

    def _showdown(self, taken: Taken) -> Outcome:
        self.move_to(finished=True)
        return {"id": call_out(taken.play, self.pursuer, self.quarry)}

    def _fight(self, taken: Taken) -> Outcome:
        self.move_to(finished=True)
        return {"id": start_fight(taken.play, [self.pursuer], [self.quarry])}
