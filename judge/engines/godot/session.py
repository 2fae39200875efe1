"""The talk with one Godot process, which plays one case itself or each of many in a fork.

The driver can fork at three points: before any of the game is loaded, once its main scene is loaded, and once that
scene is ready. It passes the later two only while nothing of the case has been used. Each new copy says `!` and how
many points it passed, and is then told the case.
"""

import json
from collections.abc import Sequence
from typing import Any

from playproof.judge.engines.godot.process import Process
from playproof.judge.errors import StoppedError
from playproof.judge.traces import MAX_TRACE_BYTES

FORK_POINTS = 3
_PROMPTS = {b"!%d\n" % depth: depth for depth in range(FORK_POINTS + 1)}


class Session:
    def __init__(self, process: Process, sources: Sequence[str] | None) -> None:
        """With `sources` it forks, unless Godot has loaded one of those files before the driver starts."""
        self.process = process
        self.forks = sources is not None
        self._hello: dict[str, Any] | None = {"fork": self.forks, "sources": sources or []}
        self._next: tuple[dict[str, Any], object] | None = None
        self._loaded: object = None
        self._depth = FORK_POINTS

    def begin(self, config: dict[str, Any], loads: object) -> None:
        """The next request starts this case. Cases that load the same way, but for their seeds, have equal `loads`."""
        self._next = (config, loads)

    def request(self, request: dict[str, Any]) -> bytes:
        if self._next is None:
            return self.ask(_text(request))
        (config, loads), self._next = self._next, None
        depth = self._new_copy()
        if loads != self._loaded:
            self._loaded, self._depth = loads, FORK_POINTS
            depth = self._prompt({"leave": "unload"}) if depth > 1 else depth
        self.forks = depth > 0
        message = _text(config | {"step": request, "depth": self._depth if self.forks else 0})
        while _PROMPTS.get(line := self.ask(message)) == depth + 1:
            depth += 1
        self._depth = depth
        return line

    def ask(self, text: str) -> bytes:
        self.process.send(text)
        line = self.process.output.readline(MAX_TRACE_BYTES)
        if len(line) == MAX_TRACE_BYTES:
            raise StoppedError(f"returned a trace of more than {MAX_TRACE_BYTES // 2**20} MiB")
        if not line.endswith(b"\n"):
            raise self.process.death()
        return line

    def _new_copy(self) -> int:
        hello, self._hello = self._hello, None
        if hello and not self.process.output.readline(100):
            raise self.process.failure()
        return self._prompt(hello or {"leave": "next"})

    def _prompt(self, message: dict[str, Any]) -> int:
        if (line := self.ask(_text(message))) not in _PROMPTS:
            raise ValueError("the driver did not ask for a case")
        return _PROMPTS[line]


def _text(message: dict[str, Any]) -> str:
    return json.dumps(message, ensure_ascii=False)
