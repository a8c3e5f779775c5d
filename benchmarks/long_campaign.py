"""Pages and Find in a long campaign, beside the sample on a server and database of its own."""

import sys
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product

import httpx

from benchmarks.pages import RELOAD
from benchmarks.screens import Evening
from benchmarks.table import Bench, Row, medians
from tests.server.process import Server

ROUNDS = 60
FIRST_FINDS = 7
WARM_UP = 12  # Postgres settles on a plan after some ten runs of a query.
WORDS = {"a common word": "the", "a rare word": "quicksilver", "a word that is nowhere": "zeppelin"}


def age(server: Server, campaign: str, *steps: str) -> None:
    """The steps are functions of `ageing`, which needs Django and so a process of its own."""
    script = f"from benchmarks.ageing import age; age({campaign!r}, *{steps!r})"
    with Server(server.data, command=[sys.executable, "manage.py"]) as manage:
        manage.cli("shell", "-v0", "-c", script)


class Visitor:
    """Opens pages of a sample campaign with six players, once these steps have aged it."""

    def __init__(self, bench: Bench, *steps: str) -> None:
        server = bench.new_server().start()
        self.evening = evening = Evening(server)
        if steps:
            age(server, evening.home.rpartition("/")[2], *steps)
        self.browser = bench.enter_context(httpx.Client(trust_env=False, timeout=60))
        self.home, self.sheet = server.url + evening.home, f"characters/{evening.party[0]}/"
        self.note = evening.api.get("/notes").json()["notes"][0]["id"]

    def opens(self, path: str, who: str = "GM", afresh: bool = False) -> Callable[[], object]:
        seat = self.evening.gm if who == "GM" else self.evening.phones[0]
        headers = seat | RELOAD if afresh else seat
        get = partial(self.browser.get, f"{self.home}/{path}", headers=headers)
        return lambda: get().raise_for_status()


def compare(sample: Visitor, aged: Visitor, pages: dict[str, str], how: str) -> Iterator[Row]:
    for name, path in pages.items():
        took = medians({it: it.opens(path.format(note=it.note)) for it in (sample, aged)}, 15)
        yield Row(f"{name}, {how}", took[aged], took[sample], "the sample")


def measure(bench: Bench) -> Iterator[Row]:
    sample, long = Visitor(bench), Visitor(bench, "lengthen_log", "add_npcs", "add_prices")
    rounds = min(bench.rounds, ROUNDS)
    for (page, who), afresh in product((("dashboard", "GM"), ("sheet", "player")), (False, True)):
        works = {
            it: it.opens(it.sheet if page == "sheet" else "", who, afresh) for it in (sample, long)
        }
        took = medians(works, rounds, WARM_UP)
        work = f"The {page} in a long campaign{', drawn afresh' * afresh}"
        yield Row(work, took[long], took[sample], "the sample", most_times=1.2)
    for who in ("GM", "player"):
        works = {kind: long.opens(f"find?q={word}", who) for kind, word in WORDS.items()}
        took = medians({"sheet": long.opens(long.sheet, who), **works}, rounds, WARM_UP)
        for kind in WORDS:
            work = f"Find there, {kind}, as {who}"
            yield Row(work, took[kind], took["sheet"], "a sheet", most_times=3)
    works = {"sheet": long.opens(long.sheet, afresh=True), "find": long.opens("find?q=the")}
    took = medians(works, FIRST_FINDS)
    yield Row(
        "The first Find, which reads its lists", took["find"], took["sheet"], "a sheet afresh"
    )
