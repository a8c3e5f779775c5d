"""The pieces that screens are made of. A page and its stream draw them with the same code."""

from bisect import insort
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cache
from typing import Any, TypeVar
from uuid import UUID

from django.db.models import Model

from campaign.core.games import Game
from campaign.core.live.drawing import Outline, draw, filled, outline
from campaign.core.models import Campaign, Seat

T = TypeVar("T")
Context = Mapping[str, object] | None
Drawings = dict["Part", dict[tuple[UUID | None, Hashable], Outline]]  # by subject and audience


@dataclass(frozen=True, eq=False)
class Screen:
    name: str
    gm_only: bool = False
    public: bool = False  # Everyone in the room sees it, so it shows no secret even to the GM.
    has_log: bool = True
    is_kept: bool = False  # Its parts show only what the log tracks, so their drawings can be kept.

    def viewer(self, seat: Seat) -> Seat:
        return Seat(campaign=seat.campaign, role=Seat.Role.TABLE) if self.public else seat


DASHBOARD = Screen("dashboard", gm_only=True, is_kept=True)
SHEET = Screen("sheet", is_kept=True)
BOARD = Screen("board")  # A board game's GM and players have this in place of those two.
TABLE = Screen("table", public=True, has_log=False)
LOBBY = Screen("lobby", has_log=False)
STILL = Screen("still", has_log=False)
EVERY_SCREEN = Screen("every")  # for a part that is on whatever page is open
SCREENS = {screen.name: screen for screen in (DASHBOARD, SHEET, BOARD, TABLE, LOBBY, STILL)}


@dataclass(frozen=True)
class Glance:
    """One seat's look at a campaign at one moment."""

    campaign: Campaign
    seat: Seat
    subject: UUID | None = None
    memo: dict[Hashable, Any] = field(default_factory=dict)
    drawings: Drawings = field(default_factory=dict)

    def once(self, key: Hashable, load: Callable[[], T]) -> T:
        """Load something once for all the parts and screens that are drawn together."""
        if key not in self.memo:
            self.memo[key] = load()
        result: T = self.memo[key]
        return result


@dataclass(frozen=True)
class Touch:
    """A write to a table, or an interest in such writes. No fields means all of them."""

    table: str
    fields: frozenset[str] = frozenset()
    subjects: frozenset[UUID] = frozenset()

    def meets(self, other: "Touch") -> bool:
        if self.table != other.table:
            return False
        return not (self.fields and other.fields and self.fields.isdisjoint(other.fields))


def only(model: type[Model], *columns: str) -> Touch:
    """Watch for new and deleted rows, and for changes to these columns."""
    return Touch(model._meta.db_table, frozenset(columns))


RULES = only(Campaign, "house_rules")


def touches_of(watches: Iterable[type[Model] | Touch]) -> tuple[Touch, ...]:
    return tuple(each if isinstance(each, Touch) else only(each) for each in watches)


class Scope(Enum):
    CAMPAIGN = auto()
    LIST = auto()  # the same, but it holds a part for each character, and those are drawn with it
    SUBJECT = auto()  # about the one character that its screen shows
    EACH = auto()  # one of a list, which a LIST draws; sent alone when only it changed


@dataclass(frozen=True, eq=False)
class Part:
    """Its template draws one element with an id, by which a screen finds what to replace."""

    template: str
    context: Callable[[Glance], Context]
    slots: Mapping[Screen, str]
    watches: tuple[Touch, ...]
    scope: Scope
    game: str | None
    order: int
    # The template is not told who looks, so seats with an equal context share one drawing.
    same_for_all: bool
    watches_all_while: Callable[[Campaign], bool] | None

    def render(self, glance: Glance) -> str:
        """Drawn once for all the screens that would get the same."""
        drawn = glance.drawings.setdefault(self, {})
        key = (glance.subject, glance.seat.id if glance.seat.is_player else glance.seat.role)
        if key not in drawn:
            drawn[key] = self._draw(glance)
        return filled(drawn[key], lambda address: slot(glance, address))

    def _draw(self, glance: Glance) -> Outline:
        context = self.context(glance)
        if context is None:
            return [""]
        if self.same_for_all:
            same = (self.template, *context.values())
            return [glance.once(same, lambda: draw(self.template, context) if context else "")]
        common = {"glance": glance, "campaign": glance.campaign, "seat": glance.seat}
        folder = glance.campaign.game.folder
        return outline(self.template, {**common, "folder": folder, **context})

    def is_on(self, screen: Screen) -> bool:
        return screen in self.slots or EVERY_SCREEN in self.slots

    @property
    def stands_alone(self) -> bool:
        return self.scope is not Scope.EACH

    def feels(self, touches: list[Touch], glance: Glance) -> list[Touch]:
        felt = [touch for touch in touches for watch in self.watches if touch.meets(watch)]
        holds = self.watches_all_while
        if not felt and holds and glance.once(holds, lambda: holds(glance.campaign)):
            return touches
        return felt

    def refreshed(self, glance: Glance, felt: list[Touch]) -> list[str]:
        """This part again, for each subject on this screen that the touches concern."""
        if self.scope is Scope.EACH:
            subjects = frozenset[UUID]().union(*(touch.subjects for touch in felt))
            return [self.render(replace(glance, subject=subject)) for subject in subjects]
        return [self.render(glance)] if self.is_outdated(glance.subject, felt) else []

    def is_outdated(self, subject: UUID | None, felt: list[Touch]) -> bool:
        if self.scope in (Scope.CAMPAIGN, Scope.LIST):
            return True
        return any(not touch.subjects or subject in touch.subjects for touch in felt)


PARTS: list[Part] = []
C = TypeVar("C", bound=Callable[[Glance], Context])


def part(
    template: str,
    slots: Mapping[Screen, str],
    *,
    watches: Iterable[type[Model] | Touch],
    scope: Scope = Scope.CAMPAIGN,
    game: str | None = None,
    order: int = 50,
    same_for_all: bool = False,
    watches_all_while: Callable[[Campaign], bool] | None = None,
) -> Callable[[C], C]:
    """Register a function that gives a template its context, or None to draw nothing."""
    touches = touches_of(watches)

    def register(context: C) -> C:
        new = Part(
            template, context, slots, touches, scope, game, order, same_for_all, watches_all_while
        )
        insort(PARTS, new, key=lambda each: each.order)
        _parts_in.cache_clear()
        return context

    return register


def parts_of(screen: Screen, campaign: Campaign) -> list[Part]:
    owners = campaign.game.owners
    return [each for each in PARTS if each.is_on(screen) and each.game in owners]


def slot(glance: Glance, address: str) -> str:
    """The parts that apps have put in a place such as "dashboard.needs", or "dashboard.card ID"."""
    place, _, subject = address.partition(" ")
    glance = replace(glance, subject=UUID(subject)) if subject else glance
    return "".join(part.render(glance) for part in _parts_in(place, glance.campaign.game))


@cache
def _parts_in(address: str, game: Game) -> list[Part]:
    name, _, place = address.partition(".")
    screen = EVERY_SCREEN if name == EVERY_SCREEN.name else SCREENS[name]
    return [each for each in PARTS if each.slots.get(screen) == place and each.game in game.owners]
