"""One sandboxed Chromium process, which gets a build's files from memory and nothing from the network."""

import base64
import json
import mimetypes
import os
import shutil
import subprocess
from collections.abc import Callable
from contextlib import closing
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote, urlsplit

from playproof.judge.engines.web.tab import Message, Tab
from playproof.judge.errors import MachineError
from playproof.judge.sandboxes import Cell, Limits, Sandbox

ORIGIN = "http://localhost"
BLANK = f"{ORIGIN}/?playproof-blank"
PROGRAMS = ("chromium-headless-shell", "chromium", "google-chrome", "chromium-browser")
FLAGS = (
    "--single-process",
    "--no-zygote",
    "--lang=en-US",
    "--disable-v8-idle-tasks",
    # A realm lives too briefly to repay optimised code, and the next one needs the same bytecode.
    "--js-flags=--invocation-count-for-maglev=5000 --min-semi-space-size=16 --no-flush-bytecode",
    "--enable-unsafe-swiftshader",
    "--autoplay-policy=no-user-gesture-required",
    "--disable-accelerated-2d-canvas",
    "--disable-features=RenderDocument,BackForwardCache,PaintHolding,HttpsUpgrades,MediaRouter,Translate",
    "--enable-features=MemoryCacheStrongReference",
)
NO_FRAMES = "--enable-begin-frame-control"
_DRIVER = Path(__file__).with_name("driver")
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


def chromium_version(sandbox: Sandbox | None = None) -> str:
    """Of the browser that the sandbox runs, or of the host's."""
    return _host_version() if sandbox is None or sandbox.uses_host_programs else _own_version(sandbox)


@cache
def _host_version() -> str:
    return _ask_version(find_chromium(), str(find_chromium()))


@cache
def _own_version(sandbox: Sandbox) -> str:
    with closing(browser_cell(sandbox, Limits())) as cell:
        return _ask_version(cell.launcher, "the sandbox's Chromium")


def _ask_version(program: Path, name: str) -> str:
    result = subprocess.run([program, "--version"], stdin=subprocess.DEVNULL, capture_output=True, text=True)
    if result.returncode:
        raise MachineError(f"{name} does not start: {result.stderr.strip()}")
    return result.stdout.split(" built on")[0].strip()


def driver_part(name: str) -> str:
    return (_DRIVER / f"{name}.js").read_text("utf-8")


@cache
def driver_source() -> str:
    parts = [driver_part(path.stem) for path in sorted(_DRIVER.glob("*.js"))]
    return '(() => {"use strict";\n' + "\n".join(parts) + "\nenter();})();"


def browser_cell(sandbox: Sandbox, limits: Limits) -> Cell:
    if not sandbox.uses_host_programs:
        return sandbox.cell([PROGRAMS[0]], limits)
    program = find_chromium()
    return sandbox.cell([str(program)], limits, [program.parent, Path("/etc/chromium.d")])


def media_type(path: str) -> str:
    return _TYPES.guess_type(path.lower())[0] or "application/octet-stream"


class Browser:
    def __init__(self, sandbox: Sandbox, limits: Limits, viewport: tuple[int, int], frames: bool) -> None:
        """Without `frames` it never paints, and can take no screenshot."""
        self.cell = browser_cell(sandbox, limits)
        self.cases = 0
        self._hosting = False
        self._files: Files | None = None
        self._serving: object = None
        size = {"width": viewport[0], "height": viewport[1]}
        screen = {"screenWidth": viewport[0], "screenHeight": viewport[1], "deviceScaleFactor": 1, "mobile": False}
        try:
            self._tab = Tab(self.cell.launcher, FLAGS if frames else (*FLAGS, NO_FRAMES), self._answer)
            self._tab.send(
                ("Page.enable", {}),
                ("Fetch.enable", {}),
                ("Page.setBypassCSP", {"enabled": True}),
                ("Emulation.setDeviceMetricsOverride", size | screen),
                ("Emulation.setFocusEmulationEnabled", {"enabled": True}),
                ("Page.addScriptToEvaluateOnNewDocument", {"source": driver_source()}),
                ("Page.navigate", {"url": BLANK}),
            )
        except (MachineError, ValueError) as error:
            self.cell.close()
            sandbox.check()
            raise MachineError(str(error)) from None

    def serve(self, key: object, files: Files) -> None:
        """Answers requests from `files`. While `key` stays the same, the browser keeps what it has."""
        self._files = files
        if self._serving not in (None, key):
            self._tab.send(("Network.clearBrowserCache", {}))
        self._serving = key

    def open(self, url: str, config: dict[str, Any]) -> None:
        """Navigates the top page, which gives the game a fresh realm."""
        self._go(url, json.dumps(config))
        self.cases += 1

    def open_in_frame(self, url: str, page: bytes, config: dict[str, Any]) -> None:
        """Gives the game a fresh realm in a frame, which is quicker but not the same for every game."""
        if not self._hosting:
            self._go(BLANK, "host")
            self._hosting = True
        arguments = json.dumps([url, page.decode("utf-8-sig", errors="replace"), config])
        self.evaluate(f"__playproof.open(...{arguments})")
        self.cases += 1

    def forget(self) -> None:
        """Clears cookies, databases and history, which a page cannot do for itself."""
        self._go(BLANK, "")
        self._tab.send(
            ("Storage.clearDataForOrigin", {"origin": ORIGIN, "storageTypes": "all"}),
            ("Page.resetNavigationHistory", {}),
        )

    def _go(self, url: str, name: str) -> None:
        hand_over = f"window.__playproof?.leave(); window.name = {json.dumps(name)}; 0"
        self._tab.send(("Runtime.evaluate", {"expression": hand_over}), ("Page.navigate", {"url": url}))
        self._hosting = False

    def evaluate(self, expression: str) -> Any:
        """The expression's value, or `ValueError` if it threw."""
        reply = self._tab.send(("Runtime.evaluate", {"expression": expression, "awaitPromise": True}))
        if "exceptionDetails" in reply:
            raise ValueError(str(reply["result"].get("description")).splitlines()[0])
        return reply["result"].get("value")

    def screenshot(self) -> bytes:
        return base64.b64decode(self._tab.send(("Page.captureScreenshot", {}))["data"])

    def close(self) -> None:
        self.cell.close()
        self._tab.close()

    def _answer(self, method: str, event: Message) -> tuple[str, Message] | None:
        if method == "Page.javascriptDialogOpening":
            return "Page.handleJavaScriptDialog", {"accept": True}
        if method != "Fetch.requestPaused":
            return None
        request, url = {"requestId": event["requestId"]}, event["request"]["url"]
        if not url.startswith(f"{ORIGIN}/"):
            return "Fetch.failRequest", request | {"errorReason": "BlockedByClient"}
        path = unquote(urlsplit(url).path).lstrip("/")
        path += "index.html" if not path or path.endswith("/") else ""
        runs = event["resourceType"] in ("Document", "Script")
        content = self._files(path, runs) if self._files and url != BLANK else b" "
        body = b"Not found" if content is None else content
        headers = {
            "Content-Type": "text/html" if content is None else media_type(path),
            "Content-Length": str(len(body)),
            "Cache-Control": "max-age=31536000, immutable",
        }
        return "Fetch.fulfillRequest", request | {
            "responseCode": 404 if content is None else 200,
            "responseHeaders": [{"name": name, "value": value} for name, value in headers.items()],
            "body": base64.b64encode(body).decode(),
        }
