"""Earning and losing Notoriety."""

from dataclasses import dataclass, replace
from datetime import date

from rules.calendar import months_after
from rules.old_west.character import Character
from rules.old_west.tables import Figures, Tables
from rules.words import key_of
from rules.world.atlas import Atlas, Place
from rules.world.regions import Region, territory_of, with_neighbors

LIE_LOW = "lie_low"
KNOWN_IN_THE_COUNTY = 2
KNOWN_IN_THE_TERRITORY = 3
KNOWN_NEXT_DOOR = 4
KNOWN_EVERYWHERE = 5


@dataclass(frozen=True)
class Name:
    notoriety: int
    quiet_since: date  # last in the news, or last dropped
    # The play sessions in which the one free gain, and the one bought with a Point, were taken.
    gained_in: int = 0
    bought_in: int = 0


def region(notoriety: int, home: Place, atlas: Atlas, year: int) -> Region | None:
    """Where on the map a Name is known, short of the whole West."""
    if not notoriety:
        return None
    counties = territories = frozenset[str]()
    if notoriety >= KNOWN_IN_THE_COUNTY:
        counties = frozenset({key_of(home.county_in(year))}) - {""}
    if notoriety >= KNOWN_NEXT_DOOR:
        territories = with_neighbors(home, atlas)
    elif notoriety >= KNOWN_IN_THE_TERRITORY:
        territories = frozenset({territory_of(home, atlas)}) - {""}
    return Region(places=frozenset({home.key}), counties=counties, territories=territories)


def reach(name: Name, tables: Tables) -> str:
    return tables.reaches[min(name.notoriety, len(tables.reaches)) - 1] if name.notoriety else ""


def why_too_high(notoriety: int, figures: Figures) -> str | None:
    most = figures.most_notoriety
    return f"Notoriety stops at {most}." if notoriety > most else None


def why_no_gain(name: Name, session: int, figures: Figures, *, point: bool) -> str | None:
    if name.gained_in != session or name.notoriety >= figures.most_notoriety:
        return None
    if name.bought_in == session:
        return "Notoriety has risen twice this session, and that is the most."
    if not point:
        return "Notoriety has already risen this session. A second gain takes a Story Point."
    return None


def gain(name: Name, today: date, session: int, figures: Figures) -> Name:
    """The session's free gain is used first; after that a gain is the bought one."""
    name = replace(name, quiet_since=today)
    if name.notoriety >= figures.most_notoriety:
        return name
    return _rise(name, session, bought=name.gained_in == session)


def posted(name: Name, today: date, session: int, figures: Figures, *, point: bool) -> Name:
    """A posting raises Notoriety as the session's gain, unless a Point pays for it."""
    name = replace(name, quiet_since=today)
    bought = point and name.bought_in != session
    if name.notoriety >= min(figures.most_notoriety_by_posting, figures.most_notoriety):
        return name
    if name.gained_in == session and not bought:
        return name
    return _rise(name, session, bought=bought)


def drops_on(name: Name, character: Character, figures: Figures) -> date:
    months = 1 if character.has_talent(LIE_LOW) else figures.season_months
    return months_after(name.quiet_since, months)


def pass_day(name: Name, character: Character, today: date, figures: Figures) -> Name:
    if name.notoriety and today >= drops_on(name, character, figures):
        return replace(name, notoriety=name.notoriety - 1, quiet_since=today)
    return name


def _rise(name: Name, session: int, *, bought: bool) -> Name:
    name = replace(name, notoriety=name.notoriety + 1)
    return replace(name, bought_in=session) if bought else replace(name, gained_in=session)
