"""Engines play cases and record traces. They hold no rule and no expected value."""

from collections.abc import Sequence
from typing import Protocol

from playproof.judge import plugins
from playproof.judge.cases import Build, Case, Input
from playproof.judge.sandboxes import Limits, Sandbox
from playproof.judge.traces import Trace

BUILT_IN = {
    "web": "playproof.judge.engines.web.engine:WebEngine",
    "godot": "playproof.judge.engines.godot.engine:GodotEngine",
    "unity": "playproof.judge.engines.unity.engine:UnityEngine",
}
IMPATIENCE = 20
"""Our own variants of a proven game count as hung this many times sooner. A hung one is only ever thrown away."""
DRAWING_SLOWDOWN = 50
"""How much more time a tick gets when a native engine draws it in software."""
START_DISPLAY = """
command -v Xvfb >/dev/null || { echo "frames need Xvfb; install the package xvfb" >&2; exit 1; }
mkfifo /tmp/display
Xvfb -displayfd 5 -screen 0 1920x1080x24 -nolisten tcp 5>/tmp/display </dev/null >/dev/null 2>&1 &
read number </tmp/display
export DISPLAY=:$number
"""
"""Shell lines that give a sandbox a screen."""


class Driver(Protocol):
    """A game that is running one case."""

    def advance(self, ticks: int, inputs: Sequence[Input]) -> Trace:
        """Plays on, and returns the new rows. The ticks of inputs and events count from the start of this step."""

    def frame(self) -> bytes:
        """What the player sees now, as a PNG."""


class Engine(Protocol):
    def __init__(self, sandbox: Sandbox, limits: Limits, plain: bool) -> None:
        """`plain` turns off every shortcut: a fresh process and full drawing for each case."""

    def version(self) -> str:
        """Names all that shapes a trace besides the build and the case: the engine, driver and instrumenter."""

    def check(self, build: Build, case: Case) -> None:
        """Raises `InputError` if the entry, a signal or an input makes no sense for this engine. Plays nothing."""

    def start(self, build: Build, case: Case) -> Driver:
        """Ends the previous driver. Its methods raise `StoppedError` for the game's faults, `MachineError` for ours."""

    def close(self) -> None: ...


def loop_turns(build: Build, limits: Limits) -> int:
    """How many turns of its loops the build may take in one tick."""
    return limits.loop_turns // (IMPATIENCE if build.proven else 1)


def find_engine(name: str) -> type[Engine]:
    engine: type[Engine] = plugins.find("engine", name, BUILT_IN)
    return engine
