"""Filters for drawing the log's entries."""

from django import template

from campaign.core import log
from campaign.core.models import Entry, Seat
from campaign.core.models.log import Line, lines_for

register = template.Library()
register.filter("can_turn", log.can_turn)
register.filter("in_short", log.in_short)


@register.filter
def seen_by(entry: Entry | None, seat: Seat) -> list[Line]:
    return lines_for(entry.lines, is_gm=seat.is_gm) if entry else []


@register.filter
def explained(lines: list[Line]) -> bool:
    return any(line.get("why") or line.get("roll", {}).get("reasons") for line in lines)


@register.filter
def last_roll(lines: list[Line]) -> list[Line]:
    """Of a run of days, only the last line with dice. Of anything else, the whole story."""
    return [line for line in lines if "day" in line and "roll" in line][-1:] or lines
