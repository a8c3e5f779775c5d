"""Exporting a campaign of 100,000 entries, and restoring it elsewhere and as a copy."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator

from benchmarks.__main__ import main
from benchmarks.long_campaign import age
from benchmarks.table import Bench, Row, size
from tests.server.process import Server

MAXRSS_UNIT = 1 if sys.platform == "darwin" else 1024


def timed(work: str, server: Server, *arguments: object) -> Row:
    command, began = [*server.command, *map(str, arguments)], time.perf_counter()
    with subprocess.Popen(command, env=server.environment, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return Row(work, time.perf_counter() - began, note=size(usage.ru_maxrss * MAXRSS_UNIT))


def measure(bench: Bench) -> Iterator[Row]:
    here, there = bench.server, bench.new_server().start()
    campaign, file = here.demo()["campaign"], here.data / "long.tallybook"
    age(here, campaign, "lengthen_log", "add_npcs", "add_prices", "add_notes")
    yield timed("Export (and the command's memory)", here, "export", campaign, file)
    yield Row("The file", file.stat().st_size, unit=size)
    yield timed("Restore on another installation", there, "restore", file)
    yield timed("Restore as a copy", here, "restore", file)


if __name__ == "__main__":
    raise SystemExit(main(["--only", "exports"]))
