"""A Chromium tab that Playwright launches and carries messages to, but does not watch.

Playwright gives each of its own pages a second realm and reports each of its requests, which is a third of the cost of
a short case. It leaves a tab in the default context alone, so that one is driven with the DevTools protocol.
"""

import asyncio
import atexit
import itertools
import json
import threading
from collections.abc import Callable, Coroutine, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from playwright.async_api import Playwright, async_playwright

from playproof.judge.errors import CrashError, MachineError

T = TypeVar("T")
Message = dict[str, Any]
LAUNCH_SECONDS = 120


class _Client:
    """The process's one Playwright, on a thread of its own so that a caller may have an event loop too."""

    def __init__(self) -> None:
        self._loop: asyncio.AbstractEventLoop | None = None
        self._playwright: Playwright | None = None
        self._lock = threading.Lock()

    def run(self, work: Coroutine[Any, Any, T]) -> T:
        with self._lock:
            if self._loop is None:
                self._loop = asyncio.new_event_loop()
                threading.Thread(target=self._loop.run_forever, daemon=True).start()
                atexit.register(self.stop)
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def playwright(self) -> Playwright:
        self._playwright = self._playwright or await async_playwright().start()
        return self._playwright

    def stop(self) -> None:
        playwright, self._playwright = self._playwright, None
        if playwright:
            with suppress(Exception):
                self.run(asyncio.wait_for(playwright.stop(), 5))


_client = _Client()


class Tab:
    def __init__(
        self, launcher: Path, flags: Sequence[str], react: Callable[[str, Message], tuple[str, Message] | None]
    ) -> None:
        """`react` gets each event of the tab, and may give a command to send in answer."""
        self._react = react
        self._ids = itertools.count(1)
        self._waiting: dict[int, asyncio.Future[Message]] = {}
        self._answers: set[asyncio.Task[None]] = set()
        self._fault: MachineError | None = None
        try:
            _client.run(self._open(launcher, flags))
        except Exception as error:  # Playwright raises a bare Exception once its own process has died.
            _client.stop()
            raise MachineError(f"Chromium did not start in the sandbox: {str(error).splitlines()[0]}") from None

    async def _open(self, launcher: Path, flags: Sequence[str]) -> None:
        chromium = (await _client.playwright()).chromium
        self._browser = await chromium.launch(
            executable_path=launcher, args=flags, timeout=LAUNCH_SECONDS * 1000, handle_sigint=False
        )
        self._browser.on("disconnected", lambda _: self._fail(CrashError("the browser closed")))
        self._link = await self._browser.new_browser_cdp_session()
        self._link.on("Target.receivedMessageFromTarget", self._receive)
        target = await self._link.send("Target.createTarget", {"url": "about:blank"})
        self._session = (await self._link.send("Target.attachToTarget", {"targetId": target["targetId"]}))["sessionId"]

    def send(self, *commands: tuple[str, Message]) -> Message:
        """Runs the commands one after another, and gives the last result. A refusal is a `ValueError`."""
        return _client.run(self._send(commands))

    async def _send(self, commands: Sequence[tuple[str, Message]]) -> Message:
        reply: Message = {}
        for method, parameters in commands:
            number = next(self._ids)
            self._waiting[number] = answer = asyncio.get_running_loop().create_future()
            await self._post(number, method, parameters)
            while not (self._fault or (await asyncio.wait([answer], timeout=1))[0]):
                await self._post(0, "Browser.getVersion", {})  # Only a message shows that Playwright itself has died.
            del self._waiting[number]
            if self._fault:
                raise self._fault
            if "error" in (reply := answer.result()):
                raise ValueError(reply["error"]["message"])
        result: Message = reply["result"]
        return result

    async def _post(self, number: int, method: str, parameters: Message) -> None:
        message = json.dumps({"id": number, "method": method, "params": parameters})
        try:
            await self._link.send("Target.sendMessageToTarget", {"sessionId": self._session, "message": message})
        except Exception as error:
            self._fail(CrashError(str(error).splitlines()[0]))

    def _receive(self, event: Message) -> None:
        message = json.loads(event["message"])
        if answer := self._waiting.get(message.get("id")):
            if not answer.done():
                answer.set_result(message)
        elif "method" in message:
            try:
                command = self._react(message["method"], message.get("params", {}))
            except Exception as error:
                self._fail(MachineError(f"a game's file could not be served: {error!r}"))
                return
            if command:
                task = asyncio.ensure_future(self._post(0, *command))
                self._answers.add(task)
                task.add_done_callback(self._answers.discard)

    def _fail(self, fault: MachineError) -> None:
        self._fault = self._fault or fault
        for answer in self._waiting.values():
            if not answer.done():
                answer.set_result({})

    def close(self) -> None:
        with suppress(Exception):
            _client.run(asyncio.wait_for(self._browser.close(), 10))
