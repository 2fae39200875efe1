"""One attempt's gateway, and the check of an endpoint before a run. The HTTP libraries load on first use."""

import asyncio
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Self

from playproof.judge.errors import InputError, MachineError
from playproof.judge.gateway.endpoint import Api, Endpoint, Json
from playproof.judge.gateway.journal import Journal
from playproof.judge.gateway.routes import find_route
from playproof.judge.gateway.sealing import history_field, seal
from playproof.judge.gateway.usage import Budget, Caps, Ending, Usage

VERIFY_SECONDS = 120
VERIFY_TOKENS = 16


class Gateway:
    """Serves one API on a unix socket, on its own thread. Leaving the context stops all spending at once."""

    def __init__(
        self,
        endpoint: Endpoint,
        api: Api,
        socket: Path,
        journal: Path,
        caps: Caps,
        budget: Budget,
        patience: float = 900,
    ) -> None:
        """`patience` is how many seconds one call may spend on faults before the attempt is given up."""
        from playproof.judge.gateway.calls import Calls
        from playproof.judge.gateway.server import Server
        from playproof.judge.gateway.upstream import Upstream

        self._prices = endpoint.price_list()
        if self._prices is None and (caps.cost is not None or budget.caps.cost is not None):
            raise InputError(f"{endpoint.model}: a limit on cost needs prices, and none are known; give its `prices`")
        upstream = Upstream(endpoint, api, find_route(endpoint, api))
        try:
            self._journal = Journal(journal)
        except OSError as error:
            raise MachineError(f"{journal}: {error.strerror}") from None
        self._calls = Calls(endpoint, upstream, self._journal, caps, budget, patience)
        self._server = Server(endpoint, api, self._calls)
        self._socket = socket
        self._started: Future[None] = Future()
        self._stopped: Future[None] = Future()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve()), name="gateway", daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        try:
            self._started.result()
        except OSError as error:
            raise MachineError(f"{self._socket}: the gateway cannot listen there: {error}") from None
        return self

    def __exit__(self, *_: object) -> None:
        self._stopped.set_result(None)
        self._thread.join()

    @property
    def usage(self) -> Usage:
        """The sum over all tries and all earlier lives of the journal."""
        return sum((record.usage for record in list(self._journal.records)), Usage().priced(self._prices))

    @property
    def waited(self) -> float:
        """Seconds lost so far to failed tries and backing off, a wait in progress included."""
        return self._calls.waits.seconds

    @property
    def ending(self) -> Ending | None:
        """Once set, every call is refused. Read it again after leaving: a last call left unanswered sets it then."""
        return self._calls.ending

    def transcript(self) -> list[Json]:
        """Each finished call's tools, new request messages, reply and usage."""
        return self._journal.transcript()

    async def _serve(self) -> None:
        try:
            async with self._server.serving(self._socket):
                self._started.set_result(None)
                await asyncio.wrap_future(self._stopped)
        except Exception as error:
            if self._started.done():
                raise
            self._started.set_exception(error)


def verify(endpoint: Endpoint, api: Api) -> None:
    """Makes one minimal call, so that a wrong key or model fails once and before the run."""
    from playproof.judge.gateway.upstream import Received, Upstream

    upstream = Upstream(endpoint, api, find_route(endpoint, api), strict=True)
    request: Json = {history_field(api): "Say OK."}
    if api != "chat":  # Chat servers disagree on the limit's name, and some reasoning models fail under a low one.
        request["max_tokens" if api == "messages" else "max_output_tokens"] = VERIFY_TOKENS
    received = Received()

    async def call() -> None:
        try:
            await asyncio.wait_for(upstream.send(seal(request, api, endpoint), {}, received), VERIFY_SECONDS)
        except TimeoutError:
            received.trouble = f"no reply in {VERIFY_SECONDS} s"
        finally:
            await upstream.close()

    with ThreadPoolExecutor(1) as pool:  # The caller's thread may have an event loop already.
        pool.submit(asyncio.run, call()).result()
    if fault := upstream.read(received, stream=False).fault:
        if fault.kind == "passing":
            raise MachineError(f"{endpoint.model}: {endpoint.provider} does not answer now: {fault.reason}")
        raise InputError(f"{endpoint.model}: {endpoint.provider} refused a {api} call: {fault.reason}")
