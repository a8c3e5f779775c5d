"""Django under ASGI, for a site whose views are all synchronous."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import IO, Any

from django.conf import settings
from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler
from django.db import close_old_connections
from django.http import HttpResponseBase, JsonResponse

from campaign.core.bodies import too_large
from campaign.core.narration import Narration
from campaign.core.refusals import TooLarge

Receive = Callable[[], Awaitable[Mapping[str, Any]]]
Send = Callable[[Mapping[str, Any]], Awaitable[None]]
Application = Callable[[dict[str, Any], Receive, Send], Awaitable[None]]

THREADS = ThreadPoolExecutor(max_workers=8, thread_name_prefix="request")


class OneThreadHandler(ASGIHandler):
    """Answers a request in one visit to a standing thread. Only a Narration is streamed.

    Django's own handler starts a thread for each request, and crosses to it and back for each
    middleware and signal. That takes longer than most of these views do.
    """

    def load_middleware(self, is_async: bool = False) -> None:
        super().load_middleware(is_async=False)

    async def __call__(self, scope: dict[str, Any], receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return
        try:
            body = await self.read_body(_limited(receive))
        except RequestAborted:
            return
        except TooLarge as refusal:
            await self.send_response(JsonResponse(refusal.as_json(), status=413), send)
            return
        with body:
            loop = asyncio.get_running_loop()
            response = await loop.run_in_executor(THREADS, self._respond, scope, body)
        if isinstance(response, Narration):
            response.streaming_content = _as_told(response)
        await self.send_response(response, send)

    def _respond(self, scope: dict[str, Any], body: IO[bytes]) -> HttpResponseBase:
        signals.request_started.send(sender=type(self), scope=scope)
        request, misread = self.create_request(scope, body)
        response: HttpResponseBase = misread or self.get_response(request)  # type: ignore[arg-type]
        response.close()  # Gives this thread's database connection back.
        return response


async def _as_told(narration: Narration) -> AsyncIterator[bytes]:
    """The work goes on to its end even if the listener leaves."""
    loop, lines = asyncio.get_running_loop(), asyncio.Queue[bytes]()

    def tell(line: bytes) -> None:
        loop.call_soon_threadsafe(lines.put_nowait, line)

    def work() -> None:
        try:
            narration.run(tell)
        finally:
            tell(b"")
            close_old_connections()

    working = loop.run_in_executor(THREADS, work)
    while line := await lines.get():
        yield line
    await working


def _limited(receive: Receive) -> Receive:
    """Django would spool a body of any size to disk before it looked at the limit."""
    size = 0

    async def counted() -> Mapping[str, Any]:
        nonlocal size
        message = await receive()
        size += len(message.get("body", b""))
        if size > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            raise too_large()
        return message

    return counted
