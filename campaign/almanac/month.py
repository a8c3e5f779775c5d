"""A month of the calendar, as one seat may see it."""

from calendar import SUNDAY, Calendar
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date, timedelta

from django.urls import reverse

from campaign.almanac.finding import visible_events, visible_news
from campaign.almanac.models import Event
from campaign.almanac.moments import Moment, memorable, moments
from campaign.core.coming import occasions
from campaign.core.days import MOST_DAYS_AT_ONCE
from campaign.core.models import Seat
from rules.calendar import EARLIEST, LATEST, months_after
from rules.world.news import Item

MOST_ENTRIES = 500
MOST_COMING = 8
MOST_NEWS_COMING = 2
LOOKS_AHEAD = timedelta(366)


@dataclass(frozen=True)
class Mark:
    date: date
    kind: str
    title: str
    details: str = ""
    url: str = ""
    secret: bool = False
    event: Event | None = None
    news: Item | None = None

    @property
    def look(self) -> str:
        return "event" if self.event else "news" if self.news else "due"


@dataclass
class Day:
    date: date
    marks: list[Mark] = field(default_factory=list)
    happened: list[Moment] = field(default_factory=list)


def day_url(seat: Seat, day: date) -> str:
    return f"{reverse('calendar', args=[seat.campaign_id])}?day={day}"


def marks(seat: Seat, first: date, last: date) -> Iterator[Mark]:
    for event in visible_events(seat):
        for day in event.schedule.between(first, last):
            yield Mark(day, "Event", event.title, event.details, secret=event.secret, event=event)
    for each in occasions(seat, first, last):
        yield Mark(each.date, each.kind, each.title, url=each.url)
    for item in visible_news(seat):
        if first <= item.date <= last:
            is_ahead = item.date > seat.campaign.date
            yield Mark(item.date, "News", item.title, item.story, secret=is_ahead, news=item)


def coming(seat: Seat) -> list[Mark]:
    """What repeats is listed once, and news sparingly, so that neither crowds out the rest."""
    today = seat.campaign.date
    soonest: dict[tuple[str, str], Mark] = {}
    ahead = marks(seat, today + timedelta(1), min(today + LOOKS_AHEAD, LATEST))
    for mark in sorted(ahead, key=lambda mark: mark.date):
        soonest.setdefault((mark.kind, mark.title), mark)
    later_news = [mark for mark in soonest.values() if mark.news][MOST_NEWS_COMING:]
    return [mark for mark in soonest.values() if mark not in later_news][:MOST_COMING]


class Month:
    """The month of a chosen day, in whole weeks."""

    def __init__(self, seat: Seat, chosen: date) -> None:
        dates = list(Calendar(SUNDAY).itermonthdates(chosen.year, chosen.month))
        self.seat = seat
        self.days = {day: Day(day) for day in dates if EARLIEST <= day <= LATEST}
        self.cells = [self.days.get(day) for day in dates]
        self.chosen = self.days[chosen]
        first, last = min(self.days), max(self.days)
        for mark in marks(seat, first, last):
            self.days[mark.date].marks.append(mark)
        self._recall(first, last)

    @property
    def before(self) -> date | None:
        return self._turned(-1)

    @property
    def after(self) -> date | None:
        return self._turned(1)

    @property
    def days_to_advance(self) -> int:
        days = (self.chosen.date - self.seat.campaign.date).days
        return days if 0 < days <= MOST_DAYS_AT_ONCE else 0

    def _turned(self, months: int) -> date | None:
        first = months_after(self.chosen.date.replace(day=1), months)
        today = self.seat.campaign.date
        if not EARLIEST <= first <= LATEST:
            return None
        return today if first == today.replace(day=1) else first

    def _recall(self, first: date, last: date) -> None:
        entries = memorable(self.seat)
        within = entries.filter(date__range=(first, last)).order_by("-date", "-number")
        # A run of days is dated by its end, so the next entry may reach back into this month.
        following = entries.filter(date__gt=last).order_by("date", "number")
        for moment in moments(self.seat, [*within[:MOST_ENTRIES], *following[:1]]):
            day = self.days.get(moment.date)
            if day and not any(_announces(mark, moment) for mark in day.marks):
                day.happened.append(moment)


def _announces(mark: Mark, moment: Moment) -> bool:
    source = mark.event or mark.news
    return source is not None and source.announcement == moment.text
