"""Event streams, served beside Django so that none holds a thread."""

import asyncio
import json
import re
from collections.abc import Mapping
from io import BytesIO
from typing import Any
from uuid import UUID

from django.core.handlers.asgi import ASGIRequest
from django.db import Error
from django.urls.converters import UUIDConverter

from campaign.core.handler import Application, Receive, Send
from campaign.core.live import admission
from campaign.core.live.hub import hub
from campaign.core.live.line import LINE, Line
from campaign.core.live.news import GONE
from campaign.core.live.threads import DOORKEEPER, with_database
from campaign.core.live.watcher import Watcher
from campaign.core.refusals import Refusal

ID = UUIDConverter.regex
ROUTES = re.compile(f"/c/(?P<page>{ID})/stream|/api/v1/campaigns/(?P<api>{ID})/stream")

PAGE_PING = b"event: ping\ndata: {}\n\n"
API_PING = b": ping\n\n"


class WithStreams:
    def __init__(self, django: Application) -> None:
        self.django = django

    async def __call__(self, scope: dict[str, Any], receive: Receive, send: Send) -> None:
        is_get = scope["type"] == "http" and scope["method"] == "GET"
        if not (is_get and (route := ROUTES.fullmatch(scope["path"]))):
            return await self.django(scope, receive, send)
        admit = admission.page_watcher if route["page"] else admission.api_watcher
        request = ASGIRequest(scope, BytesIO())
        campaign_id = UUID(route["page"] or route["api"])
        try:
            watcher = await with_database(admit, request, campaign_id, on=DOORKEEPER)
        except Refusal as refusal:
            # EventSource hides a status from its page, so a page is also told in the body.
            if route["page"] and "text/event-stream" in request.headers.get("Accept", ""):
                return await _answer(send, 200, b"text/event-stream", GONE)
            body = json.dumps(refusal.as_json()).encode()
            return await _answer(send, refusal.status, b"application/json", body, refusal.headers)
        except Error:
            return await _answer(send, 503, b"text/plain", b"The database is not ready.")
        return await _stream(watcher, scope.get("state", {}).get(LINE), receive, send)


async def _stream(watcher: Watcher, line: Line | None, receive: Receive, send: Send) -> None:
    if line:  # Another ASGI server gives none.
        line.keep_short()
        watcher.outbox.hang_up = line.hang_up
    leaving = asyncio.create_task(_close_on_disconnect(watcher, receive))
    try:
        async with hub.watching(watcher):
            await _answer(send, 200, b"text/event-stream", API_PING, more=True)
            await watcher.outbox.deliver(send, PAGE_PING if watcher.screen else API_PING)
    except Error:  # A phone's arrival could not be written. It comes again.
        await _answer(send, 503, b"text/plain", b"The database is not ready.")
    finally:
        leaving.cancel()


async def _close_on_disconnect(watcher: Watcher, receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    watcher.outbox.close()


async def _answer(
    send: Send,
    status: int,
    kind: bytes,
    body: bytes,
    extra: Mapping[str, str] = {},
    *,
    more: bool = False,
) -> None:
    headers = [
        (b"content-type", kind),
        (b"cache-control", b"no-store"),
        (b"x-accel-buffering", b"no"),  # or nginx would hold events back
        *((name.lower().encode(), value.encode()) for name, value in extra.items()),
    ]
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": body, "more_body": more})
