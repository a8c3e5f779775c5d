"""A run of days, and the steps that apps add to each of them."""

from bisect import insort
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import Any, TypeVar

from campaign.core.models import Tracked
from campaign.core.play import Play
from campaign.core.refusals import Refusal
from rules.calendar import LATEST, long_date, plain_date

T = TypeVar("T")

MOST_DAYS_AT_ONCE = 3660


@dataclass
class Days:
    """Steps change rows in memory, and each is saved once, however many days pass."""

    play: Play
    needs_gm: str = ""  # why, if the GM is needed
    waits_for_player: bool = False
    changed: dict[int, Tracked] = field(default_factory=dict)
    loaded: dict[Callable[[Play], Any], Any] = field(default_factory=dict)
    # For a step that writes in bulk, or sums up, once the last day has passed.
    endings: list[Callable[[], None]] = field(default_factory=list)

    @property
    def today(self) -> date:
        return self.play.campaign.date

    def once(self, load: Callable[[Play], T]) -> T:
        """What `load` gave on the first day, shared between the steps."""
        if load not in self.loaded:
            self.loaded[load] = load(self.play)
        result: T = self.loaded[load]
        return result

    def keep(self, *rows: Tracked) -> None:
        self.changed |= {id(row): row for row in rows}

    def save(self) -> None:
        for row in self.changed.values():
            if row.pk:  # Django clears it when the row is deleted.
                row.save()
        for ending in self.endings:
            ending()


Step = Callable[[Days], None]

STEPS: list[tuple[int, str | None, Step]] = []
FIRST = 0


def each_day(game: str | None = None, *, order: int) -> Callable[[Step], Step]:
    """A step with no game is part of every game's day."""

    def register(step: Step) -> Step:
        insort(STEPS, (order, game, step), key=lambda each: each[0])
        return step

    return register


def before_the_first_day(game: str | None = None) -> Callable[[Step], Step]:
    """For a step that runs once, before the date moves, and may refuse."""
    return each_day(game, order=FIRST)


def steps(game: str, *, first: bool) -> list[Step]:
    return [step for order, of, step in STEPS if of in (None, game) and (order == FIRST) == first]


def pass_days(play: Play, count: int, *, stop: bool) -> dict[str, object]:
    """With `stop`, halt after a day that needs the GM."""
    campaign, days = play.campaign, Days(play)
    if campaign.date + timedelta(count) > LATEST:
        raise Refusal(f"The calendar ends on {plain_date(LATEST)}.", field="days")
    headline = play.say("")
    for step in steps(campaign.system, first=True):
        step(days)

    passed = 0
    while passed < count and not (days.waits_for_player or (days.needs_gm and stop)):
        _pass_day(days)
        passed += 1
    days.keep(campaign)
    days.save()

    span = "A day passes" if passed == 1 else f"{passed:,} days pass"
    headline["text"] = f"{span}. It is {long_date(campaign.date)}."
    if passed < count:
        cause = "a player has a check to roll" if days.waits_for_player else days.needs_gm
        play.say(f"Stopped after {passed:,} of {count:,} days: {cause}.", secret=True)
    left = count - passed
    return {"days": passed, "date": campaign.date, "stopped": bool(left), "left": left}


def _pass_day(days: Days) -> None:
    campaign, lines = days.play.campaign, days.play.entry.lines
    campaign.date += timedelta(days=1)
    told = len(lines)
    for step in steps(campaign.system, first=False):
        step(days)
    for line in lines[told:]:
        line["day"] = plain_date(campaign.date)
