"""Importing new rows, beside the least that could be done: Postgres copying in the same CSV."""

import csv
import io
import json
import statistics
import time
from collections import defaultdict
from collections.abc import Iterator
from functools import partial

import httpx
import psycopg

from benchmarks.table import Bench, Row
from campaign.server import environment
from tests.importing.files import xlsx
from tests.server.process import Server

ROWS = 10_000
ROUNDS = 3
FLOOR = "a bare COPY"
PRICES = ("${}.25", "{}¢", "two bits", "${},000", "$1-${}", "${} per box of 25", "{}.5")


def prices(batch: str) -> list[list[str]]:
    rows = (
        [f"Good {batch} {n}", PRICES[n % 7].format(n % 99 + 1), f"Shelf {n % 20}", "Sound"]
        for n in range(ROWS)
    )
    return [["Item", "Price", "Category", "Notes"], *rows]


def npcs(batch: str) -> list[list[str]]:
    scores = ["Might", "Agility", "Intellect", "Cunning", "Willpower", "Presence"]
    rows = ([f"Hand {batch} {n}", "Rival", *"232122", "12", "Riding 2, Lore"] for n in range(ROWS))
    return [["Name", "Type", *scores, "Wounds", "Skills"], *rows]


def as_csv(rows: list[list[str]]) -> bytes:
    file = io.StringIO()
    csv.writer(file).writerows(rows)
    return file.getvalue().encode()


def copy(server: Server, data: bytes) -> None:
    name = environment.PRIVATE_NAME
    with psycopg.connect(host=str(server.folder.sockets), dbname=name, user=name) as line:
        line.execute("CREATE TABLE IF NOT EXISTS copied (a text, b text, c text, d text)")
        with line.cursor().copy("COPY copied FROM STDIN (FORMAT csv, HEADER)") as stream:
            stream.write(data)


def upload(browser: httpx.Client, campaign: str, subject: str, data: bytes) -> None:
    form = {"subject": subject, "into": campaign, "save": "on"}
    form["csrfmiddlewaretoken"] = browser.cookies["csrftoken"]
    answer = browser.post(f"/c/{campaign}/import/file", data=form, files={"file": data})
    assert f"{ROWS:,} added" in json.loads(answer.text.splitlines()[-1])["html"]


def command(server: Server, data: bytes) -> None:
    done = server.run("import", "prices", "-", "--json", input=data.decode())
    assert json.loads(done.stdout)["added"] == ROWS


def measure(bench: Bench) -> Iterator[Row]:
    times = take_turns(bench.server)
    floor = statistics.median(times.pop(FLOOR))
    for name, each in times.items():
        yield Row(f"{ROWS:,} {name}, slowest of {ROUNDS}", max(each), floor, FLOOR, under=5)


def take_turns(server: Server) -> dict[str, list[float]]:
    seconds = defaultdict(list)
    for turn in range(ROUNDS):
        demo = server.demo()
        with httpx.Client(base_url=server.url, timeout=60, trust_env=False) as browser:
            browser.get(demo["gm_link"], follow_redirects=True)
            page = partial(upload, browser, demo["campaign"])
            ways = {
                FLOOR: partial(copy, server, as_csv(prices("a"))),
                "prices, CSV, from the page": partial(page, "prices", as_csv(prices("b"))),
                "prices, xlsx, from the page": partial(page, "prices", xlsx(Goods=prices("c"))),
                "NPCs, CSV, from the page": partial(page, "npcs", as_csv(npcs("d"))),
                "prices, CSV, by the command": partial(command, server, as_csv(prices(f"e{turn}"))),
            }
            for name, work in ways.items():
                began = time.perf_counter()
                work()
                seconds[name].append(time.perf_counter() - began)
    return seconds
