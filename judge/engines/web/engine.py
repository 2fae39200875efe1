"""Plays cases in a warm browser, and does only the drawing and layout that a case turns out to need."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any, Literal, get_args

from pydantic import BaseModel, ConfigDict, NonNegativeInt

from playproof.judge import syntax
from playproof.judge.building import builder
from playproof.judge.cases import Build, Case, Input
from playproof.judge.engines import loop_turns
from playproof.judge.engines.web.browser import ORIGIN, Browser, chromium_version, driver_source, url_of
from playproof.judge.engines.web.compiling import Compiler, own_scripts
from playproof.judge.engines.web.instrument import check_expression, instrument
from playproof.judge.engines.web.keys import describe_key
from playproof.judge.engines.web.roles import hook_in_javascript, in_javascript
from playproof.judge.errors import InputError, MachineError, OverrunError, StoppedError
from playproof.judge.hashing import digest
from playproof.judge.sandboxes import Limits, Sandbox
from playproof.judge.traces import MAX_TRACE_BYTES, Event, ReportedRuns, Trace, Value

Mode = Literal["pixels", "webgl", "layout", "page"]
ALL_MODES: frozenset[Mode] = frozenset(get_args(Mode))
CASES_PER_PROCESS = 250
"""Chromium and Playwright both keep a little from every page, so a process is replaced before that adds up."""
MAX_NAVIGATIONS = 200


class Reply(BaseModel):
    """What the driver returns. It shares the game's process, so none of it is trusted."""

    model_config = ConfigDict(strict=True)
    ticks: NonNegativeInt
    signals: list[ReportedRuns]
    events: list[Event]
    covered: list[list[int]]
    needs: set[Mode]
    stopped: str | None
    stored: bool
    destination: str | None


@cache
def _code_digest() -> str:
    sources = [Path(syntax.__file__), Path(builder.__file__), *sorted(Path(__file__).parent.glob("*.py"))]
    return digest(driver_source(), [path.read_text("utf-8") for path in sources])[:12]


class WebEngine:
    def __init__(self, sandbox: Sandbox, limits: Limits, plain: bool) -> None:
        self.sandbox, self.limits, self.plain = sandbox, limits, plain
        self.stored = False
        """Whether the last case may have left something in the browser."""
        self.compiler = Compiler(builder.Builder(sandbox, limits))
        self._browser: Browser | None = None
        self._owner: object = None

    def version(self) -> str:
        return f"{chromium_version(self.sandbox)}, driver {_code_digest()}"

    def check(self, build: Build, case: Case) -> None:
        if build.recipe and build.family and (made := next(filter(build.recipe.is_generated, build.files), None)):
            if made.startswith("node_modules"):
                raise InputError("move node_modules out of the game, and supply it with `playproof dependencies`")
            raise InputError(f"remove the game's folder {build.recipe.output}: a built copy would give the fixes away")
        if not build.recipe and build.entry.partition("?")[0] not in build.files:
            pages = [path for path in build.files if path.lower().endswith(syntax.PAGES)]
            hint = f"its pages are {', '.join(pages[:5])}" if pages else "it has no HTML page"
            raise InputError(f"the game has no entry file {build.entry}; {hint}")
        for name, expression in case.watch.items():
            path, _ = _split_private(name, expression)
            if path and path not in build.files:
                raise InputError(f"signal {name}: the game has no file {path}")
        for item in case.inputs:
            _action(item)

    def start(self, build: Build, case: Case) -> "WebDriver":
        if not build.recipe and build.entry.partition("?")[0] not in build.files:
            raise StoppedError(f"has no entry file {build.entry}")
        return WebDriver(self, build, case)

    def browser(self, build: Build, frames: bool) -> Browser:
        """A browser that no other submission has touched, with nothing left of the last case."""
        owner = (build.family or build.files.digest, build.viewport, frames)
        if self._browser and (self.plain or owner != self._owner or self._browser.cases >= CASES_PER_PROCESS):
            self.close()
        if self._browser and self.stored:
            self._browser.forget()
        if self._browser is None:
            self._browser = Browser(self.sandbox, self.limits, build.viewport, frames)
        self._owner, self.stored = owner, False
        return self._browser

    def close(self) -> None:
        self.compiler.stop()
        browser, self._browser = self._browser, None
        if browser:
            browser.close()


class WebDriver:
    def __init__(self, engine: WebEngine, build: Build, case: Case) -> None:
        self._engine, self._build, self._case = engine, build, case
        self._game_hint = hash((build.family or build.files.digest, build.proven))
        self._modes = _modes_seen.get(self._hint) or _modes_seen.get(self._game_hint, frozenset())
        if engine.plain:
            self._modes = ALL_MODES
        if not build.proven:
            self._modes |= {"page"}
        self._frames = engine.plain
        self._steps: list[tuple[int, Sequence[Input]]] = []
        self._browser: Browser | None = None
        self._tick = self._navigations = 0
        self._watch: list[str | None] = []
        self._private: dict[str, list[tuple[int, str]]] = {}
        for index, (name, expression) in enumerate(case.watch.items()):
            path, code = _split_private(name, expression)
            self._watch.append(None if path else code)
            if path:
                self._private.setdefault(path, []).append((index, code))
        self._site = engine.compiler.site(build, self._private) if build.recipe else None

    @cached_property
    def _hint(self) -> int:
        return hash((self._game_hint, self._case.model_dump_json(exclude={"seed"})))

    @cached_property
    def _scripts(self) -> list[str]:
        return own_scripts(self._build)

    def advance(self, ticks: int, inputs: Sequence[Input]) -> Trace:
        self._steps.append((ticks, inputs))
        return self._run(self._steps[-1:])

    def frame(self) -> bytes:
        if not self._frames or self._browser is None:
            self._frames, self._modes, self._browser = True, ALL_MODES, None
            self._run(self._steps or [(0, ())])
        with self._guard(0) as browser:
            return browser.screenshot()

    def _run(self, steps: Sequence[tuple[int, Sequence[Input]]]) -> Trace:
        """Plays the steps. If the game turns out to need a mode that was off, plays the whole case again with it."""
        while True:
            traces = []
            for ticks, inputs in steps:
                with self._guard(ticks) as browser:
                    trace = self._play(browser, ticks, inputs)
                if trace is None:
                    break
                traces.append(trace)
            else:
                return traces[-1]
            steps, self._browser = self._steps, None

    @contextmanager
    def _guard(self, ticks: int) -> Iterator[Browser]:
        """Gives the browser, with the game open, and turns whatever goes wrong into our two kinds of error."""
        limits = self._engine.limits
        try:
            opening = self._browser is None
            browser = self._browser = self._browser or self._engine.browser(self._build, self._frames)
            slowdown = 10 if "pixels" in self._modes else 1  # Drawing is done in software.
            with browser.cell.guard(limits.case_seconds + ticks * limits.tick_seconds * slowdown):
                if opening:
                    self._tick = self._navigations = 0
                    browser.serve((self._build.digest, self._private), self._serve)
                    self._open(browser, url_of(self._build.entry), fresh=True)
                yield browser
        except (StoppedError, MachineError):
            self._engine.close()
            raise
        except (ValueError, OverflowError, RecursionError) as error:
            self._engine.close()
            raise StoppedError("broke the driver, or returned a malformed trace") from error

    def _serve(self, path: str, runs: bool) -> bytes | None:
        if self._site:
            return self._site.serve(path, runs)
        if path not in self._build.files:  # A game made on Windows or macOS may spell a name in another letter case.
            path = next((name for name in self._build.files if name.lower() == path.lower()), path)
        source = self._build.files.get(path)
        if source is None or not runs:
            return source
        slot = self._scripts.index(path) if path in self._scripts else None
        return instrument(path, source, slot, tuple(self._private.get(path, ())))

    def _open(self, browser: Browser, url: str, fresh: bool) -> None:
        config = {
            "seed": self._case.seed,
            "watch": self._watch,
            "storage": self._case.storage,
            "setup": [(hook_in_javascript(hook), argument) for hook, argument in self._case.setup if self._tick == 0],
            "files": [len(self._build.files[path]) for path in self._scripts],
            "fresh": fresh,
            "firstTick": self._tick,
            "plain": self._engine.plain,
            "loopTurns": loop_turns(self._build, self._engine.limits),
            "traceBytes": MAX_TRACE_BYTES,
        }
        config |= {mode: mode in self._modes for mode in ALL_MODES}
        if "page" in self._modes:
            browser.open(url, config)
        else:
            browser.open_in_frame(url, self._serve(self._build.entry.partition("?")[0], True) or b"", config)

    def _play(self, browser: Browser, ticks: int, inputs: Sequence[Input]) -> Trace | None:
        first, end = self._tick, self._tick + ticks
        actions: dict[int, list[dict[str, Any]]] = {}
        for item in inputs:
            actions.setdefault(first + item.tick, []).append(_action(item))
        runs: dict[str, tuple[list[int], list[Value]]] = {name: ([], []) for name in self._case.watch}
        events: list[Event] = []
        covered: dict[str, list[int]] = {}
        while True:
            was_stored, self._engine.stored = self._engine.stored, True
            text = browser.evaluate(f"__playproof.advance({end - self._tick}, {json.dumps(actions)})")
            reply = Reply.model_validate_json(text or "")
            self._engine.stored = was_stored or reply.stored
            if reply.needs - self._modes:
                self._modes = _remember(self._hint, self._modes | reply.needs)
                if self._tick + reply.ticks == 0:  # What loading needs, every case will.
                    _remember(self._game_hint, self._modes - {"page"})
                return None
            if reply.stopped:
                raise OverrunError(reply.stopped[:300])
            for (starts, values), (new_starts, new_values) in zip(runs.values(), reply.signals, strict=True):
                offset = self._tick - first
                starts += [start + offset for start in new_starts] if offset else new_starts
                values += new_values
            events += [Event(min(max(tick, first), end - 1) - first, kind, what) for tick, kind, what in reply.events]
            for path, offsets in zip(self._scripts, reply.covered, strict=True):
                if offsets:
                    covered[path] = sorted({*covered[path], *offsets}) if path in covered else offsets
            self._tick += reply.ticks
            if self._tick == end:
                if site := self._site:
                    events = [e._replace(text=site.in_sources(e.text)) if e.kind == "error" else e for e in events]
                return Trace.from_runs(ticks, runs, events=tuple(events), covered=covered)
            if self._tick > end or not (reply.destination or "").startswith(f"{ORIGIN}/"):
                raise ValueError("the driver played the wrong number of ticks")
            self._navigations += 1
            if self._navigations > MAX_NAVIGATIONS:
                raise StoppedError(f"never yields: it loaded a page more than {MAX_NAVIGATIONS} times")
            self._open(browser, str(reply.destination), fresh=False)


_modes_seen: dict[int, frozenset[Mode]] = {}
"""What a game, or one of its cases, needed before. It only saves a false start: the trace is the same without it."""


def _remember(hint: int, modes: frozenset[Mode]) -> frozenset[Mode]:
    if len(_modes_seen) > 10_000:
        _modes_seen.clear()
    _modes_seen[hint] = modes
    return modes


@lru_cache(maxsize=4096)
def _split_private(name: str, expression: str) -> tuple[str | None, str]:
    """The file and the code of `FILE#EXPR`, or no file and the whole expression."""
    expression = in_javascript(expression)
    path, mark, code = expression.partition("#")
    is_file = path.lower().endswith((*syntax.JAVASCRIPT.suffixes, *syntax.PAGES)) and not {*path} & {*"\"'`"}
    private = bool(mark) and is_file
    check_expression(name, code if private else expression)
    return (path.removeprefix("./"), code) if private else (None, expression)


def _action(item: Input) -> dict[str, Any]:
    if key := item.down or item.up:
        return {"key": describe_key(key), "down": item.down is not None}
    return {"where": item.click or item.move, "click": item.click is not None}
