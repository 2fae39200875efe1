"""Plays each case in headless Godot: in a fork of a process that no case has touched, or in a new one."""

import base64
import re
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path, PurePosixPath
from typing import Any

from pydantic import BaseModel, ConfigDict, NonNegativeInt

from playproof.judge import syntax
from playproof.judge.cases import TICKS_PER_SECOND, Build, Case, Input
from playproof.judge.engines import DRAWING_SLOWDOWN, START_DISPLAY, Driver, loop_turns
from playproof.judge.engines.godot import project
from playproof.judge.engines.godot.forking import may_fork
from playproof.judge.engines.godot.guest import Pair, converse, split
from playproof.judge.engines.godot.inputs import action_of, check_input
from playproof.judge.engines.godot.process import Process
from playproof.judge.engines.godot.program import find_godot
from playproof.judge.engines.godot.session import Session
from playproof.judge.engines.godot.working_copy import DRIVER, SOURCES, WorkingCopy
from playproof.judge.engines.web import keys
from playproof.judge.errors import CrashError, InputError, MachineError, OverrunError, StoppedError
from playproof.judge.hashing import digest
from playproof.judge.sandboxes import Limits, Sandbox
from playproof.judge.traces import Event, ReportedRuns, Trace
from playproof.judge.trees import Tree

TURN_COST = 20
"""A turn of a GDScript loop counts as this many towards `Limits.loop_turns`, since it is so much slower."""
OPTIONS = ("--audio-driver", "Dummy", "--fixed-fps", str(TICKS_PER_SECOND), "--disable-crash-handler")
# The driver's link gets the pipes, and whatever the game prints is dropped.
_RUN = f'exec "$@" --path "$0" --script res://{DRIVER}/main.gd 3<&0 4>&1 </dev/null >/dev/null 2>&1'
_HEADLESS = ("--headless",)
_WINDOWED = ("--display-driver", "x11", "--rendering-method", "gl_compatibility", "--rendering-driver", "opengl3")
_SIGNAL = re.compile(r"(/root(/[^:/]+)*|@[^:/\[\]]+(\[\])?|slot:\w+)(:[^:]+)*")
_SIGNAL_FORMS = "a node path like /root/Main/Player:position:x, a group like @gb_player:position, or slot:NAME"
_HOOK = re.compile(r"(/root(/[^:/]+)*|@\w+):\w+")


class Reply(BaseModel):
    """What the driver returns. It shares the game's process, so none of it is trusted."""

    model_config = ConfigDict(strict=True)
    ticks: NonNegativeInt
    signals: list[ReportedRuns]
    events: list[Event]
    covered: list[NonNegativeInt]
    stopped: str
    quit: bool


@cache
def _code_digest() -> str:
    sources = [Path(syntax.__file__), Path(keys.__file__), *sorted(Path(__file__).parent.glob("*.py"))]
    sources += sorted(Path(__file__).parent.glob("driver/*.*"))
    return digest([path.read_text("utf-8") for path in sources])[:12]


class GodotEngine:
    def __init__(self, sandbox: Sandbox, limits: Limits, plain: bool) -> None:
        """With `plain`, every case gets a new process."""
        self.sandbox, self.limits = sandbox, limits
        self.driver: GodotDriver | None = None
        self._copy: WorkingCopy | None = None
        self._sessions: dict[bool, Session] = {}
        """By whether it draws. The trace always comes from the one that does not."""
        self._owner: tuple[str, int] | None = None
        """Whose cases that one may fork for, and from which edition of the working copy."""
        self._forkable: tuple[str | None, bool] = (None, False)
        self._plain = plain
        self._guests: GodotEngine | None = None
        """Runs the isolated scripts, in processes and a working copy of their own."""

    def version(self) -> str:
        return f"{find_godot().version}, driver {_code_digest()}"

    def check(self, build: Build, case: Case) -> None:
        if reason := project.refusal(build):
            raise InputError(f"the game {reason}")
        for name, expression in case.watch.items():
            if not _SIGNAL.fullmatch(expression):
                raise InputError(f"signal {name}: {expression!r} is not {_SIGNAL_FORMS}")
        for expression, _ in case.setup:
            if not _HOOK.fullmatch(expression):
                raise InputError(f"the hook {expression!r} is not a node path and a method, like /root/Main:stage")
        for name in case.storage:
            if PurePosixPath(name).is_absolute() or ".." in PurePosixPath(name).parts or ":" in name or not name:
                raise InputError(f"storage: {name!r} is not the path of a file within user://")
        for item in case.inputs:
            check_input(build.files, item)

    def start(self, build: Build, case: Case) -> Driver:
        if build.digest != self._forkable[0]:
            trees = [build.files, *([build.guest.files] if build.guest else [])]
            self._forkable = (build.digest, not self._plain and all(map(may_fork, trees)))
        if not self._forkable[1]:
            return self._start_all(build, case, None)

        def start_alone() -> Driver:
            self._forkable = (build.digest, False)
            return self._start_all(build, case, None)

        return Forked(self._start_all(build, case, build.family or build.digest), start_alone)

    def _start_all(self, build: Build, case: Case, owner: str | None) -> Driver:
        if build.guest is None:
            return self._start(build, case, owner)
        self._guests = self._guests or GodotEngine(self.sandbox, self.limits, self._plain)
        game, guest = split(build, case)
        return Pair(self._start(*game, owner), self._guests._start(*guest, owner))

    def _start(self, build: Build, case: Case, owner: str | None) -> "GodotDriver":
        """Without an `owner`, in a new process that does not fork."""
        self.driver = None
        if project.is_project(build.files) and not any(build.files.values()):
            # The player tries a game of empty files, to learn whose fault a crash was.
            build = replace(build, files=Tree({project.PROJECT: b""}), entry=project.PROJECT)
        elif reason := project.refusal(build):
            raise StoppedError(reason)
        self._copy = self._copy or WorkingCopy(self.sandbox, self.limits)
        self._copy.hold(build)
        before, self._owner = self._owner, (owner, self._copy.edition) if owner else None
        self.end_processes(but_forking=self._owner == before)
        self.driver = GodotDriver(self, self._copy, build, case)
        return self.driver

    def session(self, folder: Path, build: Build, drawing: bool) -> Session:
        if drawing not in self._sessions:
            script, options = (START_DISPLAY + _RUN, _WINDOWED) if drawing else (_RUN, _HEADLESS)
            process = Process(self.sandbox, self.limits, script, folder, (*options, *OPTIONS))
            sources = [f"res://{path}" for path in build.files if path.endswith(SOURCES)]
            self._sessions[drawing] = Session(process, sources if self._owner and not drawing else None)
        return self._sessions[drawing]

    def end_processes(self, but_forking: bool = False) -> None:
        for drawing, session in list(self._sessions.items()):
            if not (but_forking and session.forks):
                self._sessions.pop(drawing).process.close()

    def close(self) -> None:
        self.end_processes()
        if self._guests:
            self._guests.close()
        copy, self._copy = self._copy, None
        if copy:
            copy.close()


class Forked:
    """A case that plays in a fork. Only a new process can show that a game crashes, hangs or breaks a limit."""

    def __init__(self, driver: Driver, start_alone: Callable[[], Driver]) -> None:
        self._driver = driver
        self._start_alone: Callable[[], Driver] | None = start_alone
        self._steps: list[tuple[int, Sequence[Input]]] = []

    def advance(self, ticks: int, inputs: Sequence[Input]) -> Trace:
        try:
            trace = self._driver.advance(ticks, inputs)
        except (StoppedError, CrashError) as error:
            if isinstance(error, OverrunError) or self._start_alone is None:
                raise
            self._driver, self._start_alone = self._start_alone(), None
            for step in self._steps:
                self._driver.advance(*step)
            return self._driver.advance(ticks, inputs)
        self._steps.append((ticks, inputs))
        return trace

    def frame(self) -> bytes:
        return self._driver.frame()


class GodotDriver:
    def __init__(self, engine: GodotEngine, copy: WorkingCopy, build: Build, case: Case) -> None:
        self._engine, self._copy, self._build, self._case = engine, copy, build, case
        self._sessions: dict[bool, Session] = {}
        self._undrawn: list[tuple[int, Sequence[Input], list[bytes]]] = []
        self._has_quit = False

    def advance(self, ticks: int, inputs: Sequence[Input]) -> Trace:
        return converse(self.talk(ticks, inputs, []), ())

    def talk(self, ticks: int, inputs: Sequence[Input], answers: list[bytes]) -> Generator[bytes, bytes, Trace]:
        """`advance`, which yields the game's questions. The caller keeps its `answers`, for `frame` to give again."""
        if self._has_quit:
            return Trace.from_runs(ticks, dict.fromkeys(self._case.watch, ([0], [None])))
        self._undrawn.append((ticks, inputs, answers))
        with self._guard(ticks, drawing=False) as session:
            reply = yield from _play(session, ticks, inputs)
            self._has_quit = reply.quit
            return self._trace(reply, ticks)

    def frame(self) -> bytes:
        """A second process, which draws, catches up with the steps so far."""
        if self._has_quit:
            raise StoppedError("has quit")
        steps, self._undrawn = self._undrawn, []
        with self._guard(sum(ticks for ticks, _, _ in steps) + TICKS_PER_SECOND, drawing=True) as session:
            for ticks, inputs, answers in steps:
                converse(_play(session, ticks, inputs), answers)
            return base64.b64decode(session.request({"frame": True}))

    @contextmanager
    def _guard(self, ticks: int, drawing: bool) -> Iterator[Session]:
        """Gives the session, set for this case, and turns whatever goes wrong into our two kinds of error."""
        if self._engine.driver is not self:
            raise MachineError("this case has ended")
        limits = self._engine.limits
        seconds = limits.case_seconds + ticks * limits.tick_seconds * (DRAWING_SLOWDOWN if drawing else 1)
        try:
            if drawing not in self._sessions:
                self._sessions[drawing] = self._engine.session(self._copy.folder, self._build, drawing)
                self._sessions[drawing].begin(self._config(), (self._build.digest, self._case.storage))
            with self._sessions[drawing].process.cell.guard(seconds):
                yield self._sessions[drawing]
        except OverrunError:
            self._engine.driver = None
            self._engine.end_processes(but_forking=True)
            raise
        except (StoppedError, MachineError, GeneratorExit):
            self._engine.end_processes()
            raise
        except (ValueError, IndexError, OverflowError, RecursionError) as error:
            self._engine.end_processes()
            raise StoppedError("broke the driver, or returned a malformed trace") from error

    def _config(self) -> dict[str, Any]:
        return {
            "seed": self._case.seed,
            "scene": project.main_scene(self._build),
            "watch": list(self._case.watch.values()),
            "storage": self._case.storage,
            "setup": self._case.setup,
            "statements": len(self._copy.statements),
            "loop_turns": loop_turns(self._build, self._engine.limits) // TURN_COST,
        }

    def _trace(self, reply: Reply, ticks: int) -> Trace:
        if reply.ticks > ticks or (reply.ticks < ticks and not reply.quit):
            raise ValueError("the driver played the wrong number of ticks")
        runs = dict(zip(self._case.watch, reply.signals, strict=True))
        events = [Event(min(max(tick, 0), ticks - 1), kind, text) for tick, kind, text in reply.events]
        if reply.quit:
            events.append(Event(min(reply.ticks, ticks - 1), "navigation", "quit"))
        if reply.ticks < ticks:
            runs = {name: ([*starts, reply.ticks], [*values, None]) for name, (starts, values) in runs.items()}
        covered: dict[str, list[int]] = {}
        for path, offset in sorted({self._copy.statements[flag] for flag in reply.covered}):
            covered.setdefault(path, []).append(offset)
        return Trace.from_runs(ticks, runs, events=tuple(events), covered=covered)


def _play(session: Session, ticks: int, inputs: Sequence[Input]) -> Generator[bytes, bytes, Reply]:
    actions: dict[int, list[dict[str, Any]]] = {}
    for item in inputs:
        actions.setdefault(item.tick, []).append(action_of(item))
    line = session.request({"ticks": ticks, "inputs": actions})
    while line.startswith(b"?"):
        line = session.ask((yield line[1:-1]).decode("ascii"))
    reply = Reply.model_validate_json(line)
    if reply.stopped:
        raise OverrunError(reply.stopped[:300])
    return reply
