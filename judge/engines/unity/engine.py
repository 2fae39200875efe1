"""Builds a project once, and plays each case in a new, sandboxed process of its player."""

import base64
import json
import re
import subprocess
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any

from filelock import FileLock
from platformdirs import user_cache_path
from pydantic import BaseModel, ConfigDict

from playproof.judge.agents.installing import last_words
from playproof.judge.cases import Build, Case, Input
from playproof.judge.engines import DRAWING_SLOWDOWN, START_DISPLAY, Driver
from playproof.judge.engines.unity import project
from playproof.judge.engines.unity.toolchains import PLAYER, Editor, Mono, Toolchain
from playproof.judge.engines.web.keys import describe_key
from playproof.judge.errors import CrashError, InputError, MachineError, StoppedError
from playproof.judge.hashing import digest
from playproof.judge.sandboxes import Limits, Sandbox
from playproof.judge.traces import MAX_TRACE_BYTES, Event, ReportedRuns, Trace

START_SECONDS = 20
# The driver gets two named pipes, and whatever the game prints is dropped.
_RUN = """
mkfifo /tmp/playproof-requests /tmp/playproof-replies
exec 3<&0
cat <&3 >/tmp/playproof-requests 2>/dev/null &
cat /tmp/playproof-replies 2>/dev/null &
exec "$@" 3<&- </dev/null >/dev/null 2>&1
"""
_SIGNAL = re.compile(r"gb|(@\w+(\[\])?|slot:\w+)(:[\w()-]+)*")


class Reply(BaseModel):
    """The driver shares the game's process, so none of this is trusted."""

    model_config = ConfigDict(strict=True)
    signals: list[ReportedRuns]
    events: list[Event]


@cache
def _code_digest() -> str:
    sources = [*sorted(Path(__file__).parent.glob("*.py")), *sorted(project.DRIVER.glob("*.cs"))]
    return digest([path.read_text("utf-8") for path in sources])[:12]


class UnityEngine:
    make_toolchain: Callable[[Sandbox], Toolchain] = Editor

    def __init__(self, sandbox: Sandbox, limits: Limits, plain: bool) -> None:
        """It takes no shortcut, so `plain` changes nothing."""
        self.sandbox, self.limits = sandbox, limits
        self.toolchain = type(self).make_toolchain(sandbox)
        self._driver: UnityDriver | None = None
        self._refused: dict[str, str] = {}

    def version(self) -> str:
        return f"{self.toolchain.version()}, driver {_code_digest()}"

    def check(self, build: Build, case: Case) -> None:
        for name, expression in case.watch.items():
            if not _SIGNAL.fullmatch(expression):
                raise InputError(f"signal {name}: {expression!r} is not a role like @gb_player:x, or slot:NAME")
        for item in case.inputs:
            _action(item)

    def start(self, build: Build, case: Case) -> Driver:
        self.close()
        self._driver = UnityDriver(self, self._player(build), build, case)
        return self._driver

    def close(self) -> None:
        if self._driver:
            self._driver.close()

    def _player(self, build: Build) -> Path:
        files = project.own(build.files)
        key = digest(files.digest, self.version())[:32]
        if key in self._refused:
            raise StoppedError(self._refused[key])
        folder = user_cache_path("playproof", ensure_exists=True) / "unity" / key
        folder.parent.mkdir(exist_ok=True)
        with FileLock(folder.parent / "lock"):  # An editor takes the whole machine, so builds wait their turn.
            if not folder.exists():
                try:
                    built = self.toolchain.build(files)
                except StoppedError as error:
                    self._refused[key] = str(error)
                    raise
                built.write(partial := folder.with_suffix(".partial"))
                (partial / PLAYER).chmod(0o755)
                partial.rename(folder)
        return folder


class CoreEngine(UnityEngine):
    """The driver's core under Mono, for a game that uses nothing of Unity. It draws nothing."""

    make_toolchain = Mono


class UnityDriver:
    def __init__(self, engine: UnityEngine, folder: Path, build: Build, case: Case) -> None:
        self._engine, self._folder, self._build, self._case = engine, folder, build, case
        self._kept, self._has_ended = ExitStack(), False
        self._processes: dict[bool, _Process] = {}
        """By whether it draws. The trace always comes from the one that does not."""
        self._undrawn: list[dict[str, Any]] = []

    def advance(self, ticks: int, inputs: Sequence[Input]) -> Trace:
        actions: dict[int, list[dict[str, Any]]] = {}
        for item in inputs:
            actions.setdefault(item.tick, []).append(_action(item))
        self._undrawn.append(step := {"ticks": ticks, "inputs": actions})
        with self._guard(ticks, drawing=False) as process:
            reply = Reply.model_validate_json(process.request(step))
            events = tuple(Event(min(max(tick, 0), ticks - 1), kind, text) for tick, kind, text in reply.events)
            return Trace.from_runs(ticks, dict(zip(self._case.watch, reply.signals, strict=True)), events=events)

    def frame(self) -> bytes:
        """A second process, which draws, catches up with the steps so far."""
        steps, self._undrawn = self._undrawn, []
        with self._guard(DRAWING_SLOWDOWN * sum(step["ticks"] for step in steps), drawing=True) as process:
            for step in steps:
                process.request(step)
            return base64.b64decode(process.request({"frame": True}))

    def close(self) -> None:
        self._has_ended = True
        self._kept.close()

    @contextmanager
    def _guard(self, ticks: int, drawing: bool) -> Iterator["_Process"]:
        if self._has_ended:
            raise MachineError("this case has ended")
        limits, case = self._engine.limits, self._case
        seconds = limits.case_seconds + ticks * limits.tick_seconds
        try:
            if is_new := drawing not in self._processes:
                size = self._build.viewport if drawing else None
                self._processes[drawing] = _Process(self._engine, self._folder, size, self._kept)
            process = self._processes[drawing]
            with process.cell.guard(seconds + START_SECONDS * is_new):
                if is_new:
                    watch = list(case.watch.values())
                    process.send({"seed": case.seed, "watch": watch, "storage": case.storage, "setup": case.setup})
                yield process
        except (StoppedError, MachineError):
            self.close()
            raise
        except (ValueError, OverflowError, RecursionError) as error:
            self.close()
            raise StoppedError("broke the driver, or returned a malformed trace") from error


class _Process:
    def __init__(self, engine: UnityEngine, folder: Path, window: tuple[int, int] | None, kept: ExitStack) -> None:
        """It draws if it has a `window`, and ends when `kept` is closed."""
        script, options = _RUN, "-batchmode -nographics"
        if window:
            script = START_DISPLAY + _RUN
            options = f"-force-glcore -screen-fullscreen 0 -screen-width {window[0]} -screen-height {window[1]}"
        try:
            # A container's user may be unable to enter the folders above the player, so it is shown by another path.
            shown = Path(kept.enter_context(tempfile.TemporaryDirectory(prefix="playproof-")), "player")
            shown.symlink_to(folder)
            self._complaints = kept.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
            program = ["/bin/sh", "-c", script, "sh", str(shown / PLAYER), *options.split(), "-logFile", "-"]
            self.cell = engine.sandbox.cell(program, engine.limits, [shown, *engine.toolchain.readable])
            kept.callback(self._close)
            self._process: subprocess.Popen[bytes] | None = None
            self._process = subprocess.Popen(
                [self.cell.launcher], stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=self._complaints
            )
        except OSError as error:
            raise MachineError(f"the player did not start: {error}") from None

    def send(self, message: dict[str, Any]) -> None:
        assert self._process and self._process.stdin
        with suppress(BrokenPipeError):  # The next read tells why.
            self._process.stdin.write(json.dumps(message).encode() + b"\n")
            self._process.stdin.flush()

    def request(self, message: dict[str, Any]) -> bytes:
        assert self._process and self._process.stdout
        self.send(message)
        if line := self._process.stdout.readline(MAX_TRACE_BYTES):
            return line
        code = self._process.wait()
        self._complaints.seek(0)
        if code == 1 and (complaint := last_words(self._complaints.read(2**16))):
            raise MachineError(f"the player did not start: {complaint}")
        raise CrashError(f"the player ended with code {code}")

    def _close(self) -> None:
        self.cell.close()
        if self._process:
            with suppress(OSError), self._process:
                self._process.kill()


def _action(item: Input) -> dict[str, Any]:
    if key := item.down or item.up:
        return {"key": describe_key(key)["code"], "down": item.down is not None}
    return {"where": item.click or item.move, "click": item.click is not None}
