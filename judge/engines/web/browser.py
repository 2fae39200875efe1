"""One sandboxed Chromium process, which gets a build's files from memory and nothing from the network."""

import base64
import json
import mimetypes
import os
import shutil
import subprocess
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote, urlsplit

from playwright.sync_api import Error, Playwright, sync_playwright

from playproof.judge.errors import MachineError
from playproof.judge.sandboxes import Cell, Limits, Sandbox

ORIGIN = "http://localhost"
PROGRAMS = ("chromium-headless-shell", "chromium", "google-chrome", "chromium-browser")
FLAGS = (
    "--single-process",
    "--no-zygote",
    "--enable-unsafe-swiftshader",
    "--autoplay-policy=no-user-gesture-required",
    "--disable-accelerated-2d-canvas",
    "--disable-features=RenderDocument,BackForwardCache,PaintHolding,HttpsUpgrades,MediaRouter,Translate",
    "--enable-features=MemoryCacheStrongReference",
)
NO_FRAMES = "--enable-begin-frame-control"
LAUNCH_SECONDS = 60
_TYPES = mimetypes.MimeTypes()  # Python's own table: the machine's would make traces depend on the machine.
for _suffix in (".js", ".mjs", ".cjs"):
    _TYPES.add_type("text/javascript", _suffix)

Files = Callable[[str, bool], bytes | None]
"""A path's content, or None. The flag says that the browser will run it as a page or a script."""


def url_of(entry: str) -> str:
    path, mark, query = entry.partition("?")
    return f"{ORIGIN}/{quote(path)}{mark}{query}"


@cache
def find_chromium() -> Path:
    """The configured browser, or the system's, or the one that Playwright installed."""
    if configured := os.environ.get("PLAYPROOF_CHROMIUM"):
        if found := shutil.which(configured):
            return Path(found).resolve()
        raise MachineError(f"PLAYPROOF_CHROMIUM names {configured}, which is not a program")
    store = Path(os.environ.get("PLAYWRIGHT_BROWSERS_PATH", Path.home() / ".cache/ms-playwright"))
    downloaded = sorted(store.glob("chromium_headless_shell-*/*/*headless?shell"), reverse=True)
    for program in (PROGRAMS[0], *map(str, downloaded), *PROGRAMS[1:]):
        if (found := shutil.which(program)) and not _is_snap(Path(found).resolve()):
            return Path(found).resolve()
    raise MachineError("Chromium is not installed; run `playproof setup`")


def _is_snap(program: Path) -> bool:
    """Ubuntu's packages start a snap, which cannot run inside another sandbox."""
    with program.open("rb") as file:
        return program.name == "snap" or b"/snap/" in file.read(4096)


@cache
def chromium_version() -> str:
    result = subprocess.run([find_chromium(), "--version"], capture_output=True, text=True)
    if result.returncode:
        raise MachineError(f"{find_chromium()} does not start: {result.stderr.strip()}")
    return result.stdout.split(" built on")[0].strip()


@cache
def driver_source() -> str:
    parts = [path.read_text("utf-8") for path in sorted(Path(__file__).with_name("driver").glob("*.js"))]
    return '(() => {"use strict";\n' + "\n".join(parts) + "\nboot();})();"


def browser_cell(sandbox: Sandbox, limits: Limits) -> Cell:
    program = find_chromium()
    return sandbox.cell([str(program)], limits, [program.parent, Path("/etc/chromium.d")])


def media_type(path: str) -> str:
    return _TYPES.guess_type(path.lower())[0] or "application/octet-stream"


class _Client(threading.local):
    """Playwright allows a thread one client, so the thread's browsers share it."""

    playwright: Playwright | None = None

    def __init__(self) -> None:
        self.browsers: set[Browser] = set()

    def get(self) -> Playwright:
        self.playwright = self.playwright or sync_playwright().start()
        return self.playwright

    def release(self) -> None:
        if not self.browsers:
            self.reset()

    def reset(self) -> None:
        playwright, self.playwright = self.playwright, None
        if playwright:
            playwright.stop()


client = _Client()


class Browser:
    def __init__(self, sandbox: Sandbox, limits: Limits, viewport: tuple[int, int], frames: bool) -> None:
        self.cell = browser_cell(sandbox, limits)
        self.frames = frames
        self.cases = 0
        self._files: Files = lambda path, runs: None
        self._serving: object = None
        try:
            self._browser = client.get().chromium.launch(
                executable_path=self.cell.launcher,
                args=[*FLAGS] if frames else [*FLAGS, NO_FRAMES],
                timeout=LAUNCH_SECONDS * 1000,
                handle_sigint=False,
            )
            self._page = self._browser.new_page(
                viewport={"width": viewport[0], "height": viewport[1]},
                locale="en-US",
                timezone_id="UTC",
                bypass_csp=True,
                accept_downloads=False,
            )
            self._session = self._page.context.new_cdp_session(self._page)
            self._session.on("Fetch.requestPaused", self._answer)
            self._session.send("Fetch.enable")
            self._page.add_init_script(driver_source())
            self._session.send("Page.navigate", {"url": f"{ORIGIN}/"})
        except Error as error:
            self.cell.close()
            sandbox.check()
            raise MachineError(f"Chromium did not start in the sandbox: {error.message.splitlines()[0]}") from None
        client.browsers.add(self)

    def serve(self, key: object, files: Files) -> None:
        """Answers requests from `files`. While `key` stays the same, the browser keeps what it has."""
        if self._serving not in (None, key):
            self._session.send("Network.clearBrowserCache")
        self._serving, self._files = key, files

    def open(self, url: str, config: dict[str, Any]) -> None:
        """Navigates the top page, which gives the game a fresh realm."""
        self.evaluate(f"window.__playproof?.leave(); window.name = {json.dumps(json.dumps(config))}; 0")
        self._session.send("Page.navigate", {"url": url})
        self.cases += 1

    def forget(self) -> None:
        """Clears cookies, databases and history, which a page cannot do for itself."""
        self.evaluate("window.__playproof?.leave()")
        self._session.send("Page.navigate", {"url": f"{ORIGIN}/?blank"})
        self._session.send("Storage.clearDataForOrigin", {"origin": ORIGIN, "storageTypes": "all"})
        self._session.send("Page.resetNavigationHistory")

    def evaluate(self, expression: str) -> Any:
        """The expression's value, or `ValueError` if it threw."""
        reply = self._session.send("Runtime.evaluate", {"expression": expression, "awaitPromise": True})
        if "exceptionDetails" in reply:
            raise ValueError(str(reply["result"].get("description")).splitlines()[0])
        return reply["result"].get("value")

    def screenshot(self) -> bytes:
        return base64.b64decode(self._session.send("Page.captureScreenshot")["data"])

    def close(self) -> None:
        self.cell.close()
        client.browsers.discard(self)
        with suppress(Exception):
            self._browser.close()

    def _answer(self, event: dict[str, Any]) -> None:
        request = {"requestId": event["requestId"]}
        url = urlsplit(event["request"]["url"])
        with suppress(Error):  # The page that asked may be gone.
            if f"{url.scheme}://{url.netloc}" != ORIGIN:
                self._session.send("Fetch.failRequest", {**request, "errorReason": "BlockedByClient"})
                return
            path = unquote(url.path).lstrip("/")
            blank = self._serving is None or url.query == "blank"
            path += "index.html" if not path or path.endswith("/") else ""
            content = b"" if blank else self._files(path, event["resourceType"] in ("Document", "Script"))
            headers = {
                "Content-Type": "text/html" if content is None else media_type(path),
                "Content-Length": str(len(content or b" ")),
                "Cache-Control": "no-store" if blank else "max-age=31536000, immutable",
            }
            reply = {
                "responseCode": 404 if content is None else 200,
                "responseHeaders": [{"name": name, "value": value} for name, value in headers.items()],
                "body": base64.b64encode(content or b" ").decode(),
            }
            self._session.send("Fetch.fulfillRequest", request | reply)
