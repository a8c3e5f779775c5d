"""The games that this server plays."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date
from threading import Event
from typing import TYPE_CHECKING
from uuid import UUID

from campaign.core.refusals import Refusal
from rules.ground import Ground
from rules.tables import Table
from rules.words import listed

if TYPE_CHECKING:
    from django.http import HttpRequest, HttpResponse

    from campaign.core.models import Campaign, Seat

USUAL_SYSTEM = "old-west"  # where a request or a command names none
# An action, part, finder or route belongs to one system, or to EVERY_GAME. One that names no
# game presumes characters, days and a world, so it belongs to every role-playing game.
EVERY_GAME = "every"


@dataclass(frozen=True)
class Chance:
    """How shared screens speak of what decides a check."""

    means: str = "dice"
    deed: str = "roll"  # a noun and a verb
    done: str = "rolled"
    icon: str = "cube"


@dataclass(frozen=True)
class Place:
    """What a player takes up in a board game, as they would a character."""

    id: UUID
    name: str
    seat_id: UUID | None


@dataclass(frozen=True)
class Board:
    """What a game brings if it has only seats: no characters, days or world."""

    page: Callable[["HttpRequest", "Seat"], "HttpResponse"]  # where its GM and players land
    table: Callable[["HttpRequest", "Seat"], "HttpResponse"]
    places: Callable[["Campaign"], list[Place]]  # those that people may hold just now
    take_place: Callable[["Seat", UUID], None]  # for a newcomer, on the join page
    free_places: Callable[["Seat"], None]  # of a seat that is revoked
    # For players who are not people. The first runs in each action's transaction, undo's too. The
    # second has a thread in each serving process, until its event says that the server stops.
    after_action: Callable[["Campaign"], None]
    in_background: Callable[[Event], None]


@dataclass(frozen=True, eq=False)
class Game:
    system: str
    title: str
    folder: str  # of its tables in fixtures/ and its templates, and the name of its stylesheet
    start_date: date
    # Turns the tables into what its rules read. Raises ValueError if they could not be played.
    build_tables: Callable[[Mapping[str, Table]], object]
    begin: Callable[["Campaign"], None]
    describe: Callable[["Campaign"], dict[str, object]]  # what it adds to a campaign in the API
    sample_name: str  # Its script is in fixtures/samples/.
    board: Board | None = None
    gm_title: str = "GM"  # as in the middle of a sentence
    chance: Chance = Chance()
    shares: tuple[str, ...] = ("world",)  # other folders of tables, which its own may replace
    making_path: str = ""  # under a campaign's own: where a player makes a character, if they can
    prints_shared: bool = False  # Its book is the source of the shared tables' and prices' figures.
    grazes: bool = False  # Its rules feed horses by the ground.
    has_daily_checks: bool = False
    day_stoppers: tuple[str, ...] = ()  # what its own rules halt an advance of days for
    roll_templates: tuple[str, ...] = ()  # A restored log may name no others.

    @property
    def is_role_playing(self) -> bool:
        return self.board is None

    @property
    def owners(self) -> tuple[str | None, ...]:
        """It has what is registered for any of these. An earlier one's replaces a later one's."""
        return (
            (self.system, None, EVERY_GAME) if self.is_role_playing else (self.system, EVERY_GAME)
        )

    @property
    def gm_label(self) -> str:
        """The GM's title where it stands alone, or first."""
        return self.gm_title[0].upper() + self.gm_title[1:]

    @property
    def grounds(self) -> list[Ground]:
        return [each for each in Ground if self.grazes or each is each.ungrazed]

    @property
    def why_days_stop(self) -> str:
        causes = [*self.day_stoppers, "an event on the calendar", "a sum that falls due"]
        return f"Such as {listed(causes, 'or')}."

    def ground(self, ground: Ground) -> Ground:
        return ground if self.grazes else ground.ungrazed


GAMES: dict[str, Game] = {}


def role_playing_games() -> dict[str, Game]:
    return {system: game for system, game in GAMES.items() if game.is_role_playing}


def find_game(system: str) -> Game:
    if system not in GAMES:
        known = listed(GAMES)
        raise Refusal(f"“{system}” is not a game here. This server plays {known}.", field="system")
    return GAMES[system]
