"""Static files for browsers to keep: compressed, under a path that changes when any of them does.

The edition is a folder in the path, so a module's imports and a stylesheet's fonts are in it too.
"""

import gzip
import hashlib
import mimetypes
import re
from functools import cache
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.contrib.staticfiles.storage import StaticFilesStorage

from campaign.core.handler import Application, Receive, Send

ROUTE = re.compile(r"/static/(?P<edition>[0-9a-f]{12})/(?P<name>.+)")
TEXTS = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}


@cache
def files() -> dict[str, bytes]:
    """Read once, so that an upgrade under a running server cannot mix two editions."""
    found = [each for finder in get_finders() for each in finder.list([])]
    return {name: Path(storage.path(name)).read_bytes() for name, storage in reversed(found)}


@cache
def edition() -> str:
    digest = hashlib.sha256()
    for name, content in sorted(files().items()):
        digest.update(f"{name} {len(content)} ".encode() + content)
    return digest.hexdigest()[:12]


@cache
def compressed(name: str) -> bytes:
    return gzip.compress(files()[name], mtime=0)


def takes_gzip(accept_encoding: str) -> bool:
    return bool(re.search(r"\bgzip\b(?!\s*;\s*q=0(?:\.0*)?\s*(?:,|$))", accept_encoding))


class EditionStorage(StaticFilesStorage):
    def url(self, name: str | None) -> str:
        return super().url(name if settings.DEBUG else f"{edition()}/{name}")


class WithEditions:
    """A page from before an upgrade gets today's file from `plain`, and is not told to keep it."""

    def __init__(self, plain: Application) -> None:
        self.plain = plain

    async def __call__(self, scope: dict[str, Any], receive: Receive, send: Send) -> None:
        if not (route := ROUTE.fullmatch(scope.get("path", ""))):
            return await self.plain(scope, receive, send)
        name = route["name"]
        if scope["method"] != "GET" or route["edition"] != edition() or name not in files():
            return await self.plain({**scope, "path": f"/static/{name}"}, receive, send)
        body, text = files()[name], TEXTS.get(Path(name).suffix)
        headers = {
            "content-type": text or mimetypes.guess_type(name)[0] or "application/octet-stream",
            "cache-control": "public, max-age=31536000, immutable",
            "vary": "Accept-Encoding",
        }
        if text and takes_gzip(
            dict(scope["headers"]).get(b"accept-encoding", b"").decode("latin1")
        ):
            body, headers["content-encoding"] = compressed(name), "gzip"
        headers["content-length"] = str(len(body))
        encoded = [(key.encode(), value.encode()) for key, value in headers.items()]
        await send({"type": "http.response.start", "status": 200, "headers": encoded})
        return await send({"type": "http.response.body", "body": body})
