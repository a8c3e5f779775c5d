"""Requests at and past the limits, sent to a server whose address space is capped."""

import json
import re
import sys
import time
from base64 import b64decode, b64encode
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from pathlib import Path

import httpx
from PIL import Image

from benchmarks.table import Bench, Row, size
from tests.live.remote import HTTP, RemoteTable

CAP = 2 * 2**30
CAPPED = (
    f"import resource; resource.setrlimit(resource.RLIMIT_AS, ({CAP}, {CAP}));"
    "from campaign.cli import main; raise SystemExit(main())"
)
MB = 2**20


def picture(mode: str, width: int, height: int, format: str, **options: object) -> dict[str, str]:
    file = BytesIO()
    Image.new(mode, (width, height)).save(file, format, **options)
    return {"picture": b64encode(file.getvalue()).decode()}


def rescanned(times: int) -> dict[str, str]:
    jpeg = b64decode(picture("RGB", 8000, 8000, "JPEG", progressive=True)["picture"])
    last_scan = jpeg[jpeg.rfind(b"\xff\xda") : -2]
    return {"picture": b64encode(jpeg[:-2] + last_scan * times + jpeg[-2:]).decode()}


def refused() -> Iterator[tuple[str, str, object]]:
    yield "A body of 22 MB", "log.write", b" " * 22 * MB
    yield "A log line of 20 MB", "log.write", {"text": "a" * 20 * MB}
    yield "10 million typed rolls", "day.advance", b'{"rolls": [' + b"0," * 10**7 + b"0]}"
    yield "A million unknown fields", "log.write", dict.fromkeys(range(10**6), 0)
    yield "99,000 unknown fields", "log.write", dict.fromkeys(range(99_000), 0)
    yield "JSON 90,000 deep", "log.write", b"[" * 90_000
    yield "A number of 20 million digits", "day.advance", b'{"days": ' + b"9" * 20 * MB + b"}"
    yield "A billion days", "day.advance", {"days": 10**9}
    yield "A billion dice", "dice.roll", {"dice": "1000000000d6"}
    yield "A billion narrative dice", "dice.roll", {"dice": "1000000000 trait"}
    yield "A picture of 11 MB", "map.upload", {"picture": b64encode(bytes(11 * MB)).decode()}
    yield "A picture of 400 million pixels", "map.upload", picture("1", 20_000, 20_000, "PNG")
    yield "A picture a million pixels high", "map.upload", picture("1", 1, 10**6, "PNG")
    yield "A JPEG of 50,000 scans", "map.upload", rescanned(50_000)


def taken() -> Iterator[tuple[str, str, object]]:
    yield "A PNG of 64 million pixels", "map.upload", picture("RGBA", 8000, 8000, "PNG")
    yield "The same as a JPEG", "map.upload", picture("CMYK", 8000, 8000, "JPEG", progressive=True)
    yield "A WebP of 25 million", "map.upload", picture("RGBA", 5000, 5000, "WEBP", method=0)
    yield "3,660 days", "day.advance", {"days": 3660, "stop": False}


def measure(bench: Bench) -> Iterator[Row]:
    server = bench.new_server()
    server.command = (sys.executable, "-c", CAPPED)
    gm = RemoteTable.start(server.start())

    def send(action: str, body: object) -> tuple[httpx.Response, float]:
        content = body if isinstance(body, bytes) else json.dumps(body).encode()
        began = time.perf_counter()
        response = HTTP.post(f"{gm.url}/actions/{action}", content=content, headers=gm.headers)
        return response, time.perf_counter() - began

    for work, action, body in refused():
        response, took = send(action, body)
        assert response.status_code in (413, 422), (work, response.text)
        yield Row(work, took, under=1, note=str(response.status_code))
    for work, action, body in taken():
        response, took = send(action, body)
        assert response.status_code == 200, (work, response.text)
        yield Row(work, took, note="200")
    largest = picture("RGBA", 8000, 8000, "PNG")
    with ThreadPoolExecutor(8) as threads:
        answers = list(threads.map(send, ["map.upload"] * 8, [largest] * 8))
    failed = [response.text for response, _ in answers if response.status_code != 200]
    assert not failed, failed
    yield Row("8 of those PNGs at once", max(took for _, took in answers), note="200")
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    peak = int(re.search(r"VmHWM:\s*(\d+)", status)[1]) * 1024
    yield Row("The server's memory at its peak", peak, unit=size)
