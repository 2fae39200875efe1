"""The HTTP side that an agent talks to."""

import asyncio
import json
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from aiohttp import web

from playproof.judge.gateway import streams
from playproof.judge.gateway.calls import BYTES_PER_TOKEN, Calls, RefusedError
from playproof.judge.gateway.conversations import Conversation, read_conversation
from playproof.judge.gateway.endpoint import Api, Endpoint, Json
from playproof.judge.gateway.journal import Record
from playproof.judge.gateway.routes import PATHS
from playproof.judge.gateway.sealing import seal
from playproof.judge.hashing import digest

MAX_REQUEST_BYTES = 32 * 2**20
MAX_OPEN_CALLS = 16
KEEP_ALIVE_SECONDS = 10.0

Flight = asyncio.Task[Record | RefusedError]
"""A call under way. It outlives the connection that asked for it."""


class Server:
    def __init__(self, endpoint: Endpoint, api: Api, calls: Calls) -> None:
        self._endpoint, self._api, self._calls = endpoint, api, calls
        self._flights: dict[Flight, str] = {}
        self._abandoned: set[Flight] = set()
        self._doors = asyncio.Semaphore(MAX_OPEN_CALLS)
        self._closing = False

    @asynccontextmanager
    async def serving(self, socket: Path) -> AsyncIterator[None]:
        app = web.Application(client_max_size=MAX_REQUEST_BYTES)
        app.router.add_post("/v1" + PATHS[self._api], self._call)
        app.router.add_post("/v1/{counter:messages/count_tokens|responses/input_tokens}", self._count_tokens)
        app.router.add_get("/v1/models", self._models)
        app.router.add_get("/{greeting:(api/hello)?}", self._greet)
        runner = web.AppRunner(app, access_log=None, handler_cancellation=True, shutdown_timeout=0.05)
        await runner.setup()
        try:
            socket.parent.mkdir(parents=True, exist_ok=True)
            await web.UnixSite(runner, socket).start()
            socket.chmod(0o666)  # A container's user is not ours. The folder decides who can reach it.
            yield
        finally:
            self._closing = True
            for task in self._flights:
                task.cancel()
            await asyncio.gather(*self._flights, return_exceptions=True)
            await runner.cleanup()
            await self._calls.close()
            with suppress(OSError):
                socket.unlink()

    async def _greet(self, request: web.Request) -> web.Response:
        return web.json_response({})

    async def _models(self, request: web.Request) -> web.Response:
        model = {"id": self._endpoint.model_id, "object": "model", "type": "model"}
        return web.json_response({"object": "list", "data": [model], "models": [], "has_more": False})

    async def _count_tokens(self, request: web.Request) -> web.Response:
        return web.json_response({"input_tokens": (request.content_length or 0) // BYTES_PER_TOKEN})

    async def _call(self, request: web.Request) -> web.StreamResponse:
        async with self._doors:
            try:
                text = self._calls.redact((await request.read()).decode())
                body = seal(json.loads(text), self._api, self._endpoint)
                conversation = read_conversation(body, self._api)
            except web.HTTPRequestEntityTooLarge:
                return self._refuse(f"The request is past the limit of {MAX_REQUEST_BYTES // 2**20} MiB.", 413)
            except (AttributeError, LookupError, RecursionError, TypeError, ValueError) as error:
                return self._refuse(f"Not a valid {self._api} request: {error}")
            if self._closing or len(self._flights) >= 2 * MAX_OPEN_CALLS:
                return self._refuse("The gateway takes no more calls now.", 429)
            task = self._join(digest(body)) or self._start(body, request.headers, conversation)
            try:
                return await self._respond(request, task, body["stream"])
            except ConnectionError:
                self._abandon(task)
                return web.Response()
            except asyncio.CancelledError:
                self._abandon(task)
                raise

    def _join(self, key: str) -> Flight | None:
        """An agent that timed out and asks again takes over the call that it left, and does not pay twice."""
        task = next((task for task in self._abandoned if self._flights[task] == key), None)
        self._abandoned.discard(task)
        return task

    def _start(self, body: Json, headers: Mapping[str, str], conversation: Conversation) -> Flight:
        task = asyncio.create_task(self._answer(body, headers, conversation))
        self._flights[task] = digest(body)
        task.add_done_callback(self._land)
        return task

    def _abandon(self, task: Flight) -> None:
        self._abandoned.add(task)
        if task not in self._flights:
            self._land(task)

    def _land(self, task: Flight) -> None:
        self._flights.pop(task, None)
        if task in self._abandoned and not task.cancelled() and isinstance(record := task.result(), Record):
            self._calls.take_back(record)
        self._abandoned.discard(task)

    async def _answer(
        self, body: Json, headers: Mapping[str, str], conversation: Conversation
    ) -> Record | RefusedError:
        try:
            return await self._calls.answer(body, headers, conversation)
        except RefusedError as refusal:
            return refusal
        except Exception as error:  # A full disk, or a bug of ours: neither is the agent's failure.
            return self._calls.end(f"the gateway failed: {type(error).__name__}: {error}", scored=False)

    async def _respond(self, request: web.Request, task: Flight, stream: bool) -> web.StreamResponse:
        """A stream is kept alive until the reply is whole, so the agent never acts on half of one."""
        response = web.StreamResponse(headers={"content-type": "text/event-stream", "cache-control": "no-cache"})
        while not (await asyncio.wait([task], timeout=KEEP_ALIVE_SECONDS if stream else None))[0]:
            await response.prepare(request)
            await response.write(streams.KEEP_ALIVE[self._api].encode())
        answer = task.result()
        if isinstance(answer, Record):
            if not stream:
                return web.json_response(text=answer.wire)
            wire = answer.wire
        elif response.prepared:
            error = _error(str(answer))
            failed = {"type": "response.failed", "response": {"status": "failed", "error": error["error"]}}
            wire = streams.encode([failed if self._api == "responses" else error], self._api)
        else:
            return self._refuse(str(answer))
        await response.prepare(request)
        await response.write_eof(wire.encode())
        return response

    def _refuse(self, message: str, status: int = 400) -> web.Response:
        return web.json_response(_error(message), status=status)


def _error(message: str) -> Json:
    """Clients of all three APIs read this form."""
    return {"type": "error", "error": {"type": "invalid_request_error", "code": "invalid_prompt", "message": message}}
