"""What is worth telling of the log, for recaps and for the calendar's past days."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from typing import Literal, NamedTuple
from uuid import UUID

from django.db.models import QuerySet

from campaign.characters.models import Character
from campaign.core import log
from campaign.core.log import in_short
from campaign.core.models import Entry, Seat, Veil
from campaign.core.models.log import MEMORABLE, lines_for

# Where a line comes in an entry that passes days, such as a journey.
Stage = Literal["start", "way", "end"]


@dataclass(frozen=True)
class Moment:
    entry: int
    date: date
    text: str
    secret: bool
    stage: Stage


def memorable(seat: Seat) -> QuerySet[Entry]:
    """The newest first."""
    needed = ("number", "date", "session", "lines", "public_text", "public_subjects")
    return log.visible(seat).filter(MEMORABLE).only(*needed)


class Secrets(NamedTuple):
    veiled: set[UUID]
    names: re.Pattern[str] | None

    @classmethod
    def of(cls, seat: Seat) -> "Secrets":
        veils = Veil.objects.filter(campaign=seat.campaign_id)
        veiled = set(veils.values_list("subject", flat=True))
        return cls(veiled, any_of(map(re.escape, _hidden_names(seat))) if veiled else None)


def moments(
    seat: Seat, entries: Iterable[Entry], secrets: Secrets | None = None
) -> Iterator[Moment]:
    veiled, unseen = secrets or Secrets.of(seat)
    for entry in sorted(entries, key=lambda entry: entry.number):
        is_public = log.is_public(entry, veiled)
        lines = lines_for(entry.lines, is_gm=seat.is_gm)
        for line in in_short([line for line in lines if line.get("memorable")]):
            day = date.fromisoformat(line["date"]) if "date" in line else entry.date
            secret = line["seen_by"] == "gm" or not is_public
            secret = secret or bool(unseen and unseen.search(line["text"]))
            if seat.is_gm or not secret:
                stage: Stage = "end" if day == entry.date else "way" if "day" in line else "start"
                yield Moment(entry.number, day, line["text"], secret, stage)


def _hidden_names(seat: Seat) -> QuerySet[Character, str]:
    """A line that the GM typed does not say whom it is about."""
    everyone = Character.objects.filter(campaign=seat.campaign_id)
    in_view = everyone.filter(hidden=False).values("name")
    return everyone.filter(hidden=True).exclude(name__in=in_view).values_list("name", flat=True)


def any_of(patterns: Iterable[str]) -> re.Pattern[str] | None:
    """As whole words."""
    either = "|".join(patterns)
    return re.compile(rf"(?<!\w)(?:{either})(?!\w)") if either else None
