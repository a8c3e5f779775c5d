"""Showing figures and names: money, dates, chances, and tracks of pips."""

from functools import lru_cache

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from rules.calendar import long_date, plain_date
from rules.dice.odds import Spread
from rules.money import dollars
from rules.words import numeral, possessive, signed

register = template.Library()
register.filter("dollars", dollars)
register.filter("long_date", long_date)
register.filter("plain_date", plain_date)
register.filter("numeral", numeral)
register.filter("possessive", possessive)
register.filter("signed", signed)

MOST_PIPS = 30
MOST_BARS = 120
TOO_RARE_TO_DRAW = 0.01  # of the likeliest


@register.filter
def percent(chance: float) -> str:
    """Never 0% for what can happen, nor 100% for what can fail."""
    if 0 < chance < 0.0005:
        return "<0.1%"
    if 0.9995 <= chance < 1 - 1e-12:
        return ">99.9%"
    return f"{chance:.1%}".replace(".0%", "%")


@register.filter
def amount(cents: int | None) -> str:
    """As it is typed into a field."""
    return "" if cents is None else f"{cents / 100:.2f}".removesuffix(".00")


@register.simple_tag
@lru_cache(maxsize=1024)
def pips(filled: int, most: int, marked: int = 0) -> SafeString:
    """A track, of which the first `marked` filled pips are of a kind apart."""
    kinds = (
        "marked" if pip < marked else "filled" if pip < filled else "open"
        for pip in range(min(most, MOST_PIPS))
    )
    drawn = SafeString("".join(f'<i class="{kind}"></i>' for kind in kinds))
    return format_html('<span class="pips" aria-hidden="true">{}</span>', drawn)


@register.simple_tag
@lru_cache(maxsize=128)
def icon(name: str) -> SafeString:
    return format_html('<svg class="icon" aria-hidden="true"><use href="#{}"></use></svg>', name)


@register.filter
def at_least(spread: Spread) -> list[tuple[int, float]]:
    """For every total, or for an even sample of them when there are too many to read."""
    totals = range(spread.lowest, spread.highest + 1, len(spread.chances) // MOST_BARS + 1)
    return [(total, spread.at_least(total)) for total in totals]


@register.filter
def bars(spread: Spread) -> list[tuple[int, float, int]]:
    """Each likely number, its chance, and the height of its bar out of 100."""
    tallest = max(chance for _, chance in spread.items())
    likely = [each for each in spread.items() if each[1] >= TOO_RARE_TO_DRAW * tallest]
    return [
        (number, chance, max(round(100 * chance / tallest), 2))
        for number, chance in likely[:: len(likely) // MOST_BARS + 1]
    ]
