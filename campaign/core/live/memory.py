"""What this process has read and drawn of a campaign, so that only what changed is done again.

Every write is in the log. Before a memory is used it reads the entries that are new to it, and
forgets what they touched. So it holds with any number of workers, and needs no word from them.
"""

import time
from collections import deque
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from threading import RLock
from typing import Any, NamedTuple, TypeVar
from uuid import UUID

from campaign.core import log
from campaign.core.live.drawing import Outline, draw
from campaign.core.live.lately import MOST_ENTRIES, Lately
from campaign.core.live.parts import Drawings, Scope, Touch, only
from campaign.core.models import Campaign, Entry, Presence, Seat
from campaign.core.rows import Answers, fetch, kept_answers, select

T = TypeVar("T")

MOST_CAMPAIGNS = 500
MOST_WITH_DRAWINGS = 16  # A campaign's take about a megabyte.
MOST_PAGES = 100
MOST_ANSWERS = 2000
LASTS = 600  # seconds; for what time alone changes, such as a knock that lapses

HOW_THINGS_STAND = """SELECT
    (SELECT id FROM core_entry WHERE campaign_id = %s ORDER BY number DESC LIMIT 1),
    ARRAY(
        SELECT DISTINCT seat_id FROM core_presence JOIN core_seat ON core_seat.id = seat_id
        WHERE campaign_id = %s AND until > now() ORDER BY 1
    )"""


class Listing(NamedTuple):
    watches: tuple[Touch, ...]
    edition: Hashable
    value: Any


class Memory:
    def __init__(self, campaign_id: UUID) -> None:
        self.campaign_id = campaign_id
        self.lock = RLock()
        self.newest: tuple[int, UUID] | None = None  # the entry that all this is good as of
        self.connected: list[UUID] = []
        self.answers: Answers = {}
        self.drawings: Drawings | None = None  # None: no page has asked for them lately
        self.pages: dict[Hashable, Outline] = {}
        self.logs: dict[bool, log.Page] = {}  # the first page: the GM's, and everyone else's
        self.lines: dict[UUID, dict[Hashable, str]] = {}
        self.listings: dict[Hashable, Listing] = {}
        self.since = time.monotonic()

    def forget(self) -> None:
        for kept in (self.answers, self.drawings or {}, self.pages, self.logs, self.lines):
            kept.clear()
        self.listings.clear()
        self.since = time.monotonic()

    @property
    def is_old_or_full(self) -> bool:
        is_full = (
            len(self.pages) > MOST_PAGES or sum(map(len, self.answers.values())) > MOST_ANSWERS
        )
        return is_full or time.monotonic() - self.since > LASTS

    def keep_drawings(self) -> Drawings:
        if self.drawings is None:
            self.drawings = {}
            _with_drawings.append(self)
        return self.drawings

    def catch_up(self) -> None:
        [(newest, connected)] = fetch(HOW_THINGS_STAND, self.campaign_id, self.campaign_id)
        presence, self.connected = connected != self.connected, connected
        if self.newest and (presence or newest != self.newest[1]):
            lately = self.read_on(self.newest[0], presence)
            if newest != self.newest[1] and newest not in lately.trail:
                self.newest = None  # A backup has been restored.
        if self.newest is None:
            self.read_on(log.newest_number(self.campaign_id) - 1)

    def bring_up(self, seat: Seat) -> None:
        """Catches up. The seat's campaign was read before that, and may be the older."""
        self.catch_up()
        [seat.campaign] = select(Campaign, "WHERE id = %s", seat.campaign_id)

    def read_on(self, after: int, presence: bool = False) -> Lately:
        """Gives the entries after that one, with any others that are new to this memory."""
        known, self.newest = self.newest, None  # If this fails half way, nothing is trusted.
        lately = Lately(self.campaign_id, min(after, known[0]) if known else after, presence)
        entries = lately.entries
        new = [entry for entry in entries if not known or entry.number > known[0]]
        follows = known and len(entries) <= MOST_ENTRIES and (not new or known[1] in lately.trail)
        if not follows or any(entry.kind == Entry.Kind.SEATING for entry in new):
            self.forget()
        elif new or presence:
            self._forget_what_changed(lately, new)
        self.newest = (new[-1].number, new[-1].id) if new else known
        return lately

    def _forget_what_changed(self, lately: Lately, new: list[Entry]) -> None:
        tables = {touch.table for touch in lately.touches}
        for table in tables:
            self.answers.pop(table, None)
        if Campaign._meta.db_table in tables:
            self.pages.clear()
        if lately.moves_veils or any(entry.target for entry in new):
            self.logs.clear()
        for is_gm, page in self.logs.items():
            seen = [entry for entry in new if is_gm or log.is_public(entry, lately.veiled)]
            self.logs[is_gm] = page.after(seen)
        shown = {entry.id for page in self.logs.values() for entry in page.entries}
        self.lines = {id: lines for id, lines in self.lines.items() if id in shown}
        for key, listing in list(self.listings.items()):
            if any(watch.meets(touch) for watch in listing.watches for touch in lately.touches):
                del self.listings[key]
        if self.drawings:
            _forget_drawings(self.drawings, lately)

    def listing(
        self, key: Hashable, watches: tuple[Touch, ...], edition: Hashable, load: Callable[[], T]
    ) -> T:
        self.keep_drawings()  # These are as large, and make room in the same way.
        if key not in self.listings or self.listings[key].edition != edition:
            self.listings[key] = Listing(watches, edition, load())
        value: T = self.listings[key].value
        return value

    def log_page(self, seat: Seat) -> log.Page:
        if seat.is_gm not in self.logs:
            self.logs[seat.is_gm] = log.page(seat, log.Filter(before=self.number + 1))
        return self.logs[seat.is_gm]

    def line(self, entry: Entry, seat: Seat) -> str:
        lines = self.lines.setdefault(entry.id, {})
        reads_apart = seat.is_gm and any(line["seen_by"] != "all" for line in entry.lines)
        audience = (reads_apart, log.can_turn(seat, entry), entry.undone)
        if audience not in lines:
            lines[audience] = draw("core/entry.html", {"entry": entry, "seat": seat})
        return lines[audience]

    @property
    def number(self) -> int:
        return self.newest[0] if self.newest else 0


def _forget_drawings(drawings: Drawings, lately: Lately) -> None:
    for part, felt in lately.touched:
        drawn = drawings.get(part, {})
        for key in [key for key in drawn if part.is_outdated(key[0], felt)]:
            del drawn[key]
        if part.scope is Scope.LIST and felt != [only(Presence)]:
            for each in [each for each in drawings if each.scope is Scope.EACH]:
                del drawings[each]


_with_drawings: deque[Memory] = deque()


@lru_cache(maxsize=MOST_CAMPAIGNS)
def _memory_of(campaign_id: UUID) -> Memory:
    return Memory(campaign_id)


@contextmanager
def recalled(campaign_id: UUID) -> Iterator[Memory]:
    """It must `catch_up` or `read_on` before anything is drawn."""
    memory = _memory_of(campaign_id)
    with memory.lock:
        if memory.is_old_or_full:
            memory.forget()
        keeping = kept_answers.set(memory.answers)
        try:
            yield memory
        finally:
            kept_answers.reset(keeping)
    _make_room()


def _make_room() -> None:
    while len(_with_drawings) > MOST_WITH_DRAWINGS:
        oldest = _with_drawings.popleft()
        with oldest.lock:
            oldest.forget()
            oldest.drawings = None
