"""The owner's end of a sandbox's supervisor."""

import json
import platform
import queue
import re
import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Protocol

from playproof.judge.errors import MachineError
from playproof.judge.sandboxes import Limits, supervisor
from playproof.judge.trees import Tree

_SOURCE = Path(supervisor.__file__).read_bytes()
BOOT = (
    *("/usr/bin/python3", "-I", "-S", "-c"),
    f"import os\ns = b''\nwhile part := os.read(0, {len(_SOURCE)} - len(s)): s += part\nexec(s)",
)
"""The command that a sandbox starts with. It reads the supervisor from standard input."""
ANSWER_SECONDS = 120
SHORT_OF_MEMORY = "the machine ran out of memory, and killed a process in the sandbox"


class Channel(Protocol):
    """A sandbox that runs `BOOT`, and its standard input and output."""

    def read(self, size: int) -> bytes: ...

    def write(self, content: bytes) -> None: ...

    def complaint(self) -> str:
        """Its standard error, once it has ended."""

    def ran_out_of_memory(self) -> bool: ...

    def hang_up(self) -> None:
        """Makes `read` and `write` return, in whichever thread they wait."""

    def close(self) -> None:
        """Removes it, once nothing reads or writes. Both this and `hang_up` may be called again."""


def _counts_by_namespace() -> bool:
    """Before Linux 5.14, a limit on a user's processes also counts those outside the sandbox."""
    return [int(part) for part in re.findall(r"\d+", platform.release())[:2]] >= [5, 14]


@dataclass(frozen=True)
class Plan:
    """What the supervisor is to run."""

    command: Sequence[str]
    environment: Mapping[str, str]
    folder: str
    readable: Sequence[str] = ()
    inputs: Sequence[int] = ()
    outputs: Sequence[int] = (1,)
    """Without 2, standard error goes with standard output."""
    output: int | None = None
    """The most bytes that it may print."""
    disks: Sequence[str] = ()
    """The folders that count towards the disk limit together."""
    report_usage: bool = False
    count_by_user: bool = field(default_factory=_counts_by_namespace)


class Link:
    def __init__(self, channel: Channel, limits: Limits, on_output: Callable[[int, bytes], object]) -> None:
        self._channel, self._limits, self._on_output = channel, limits, on_output
        self.code: int | None = None
        self.broken: str | None = None
        self.fault: str | None = None
        """Why the sandbox is lost, if it is."""
        self.processor_seconds = 0.0
        self.ended = threading.Event()
        self._started = threading.Event()
        self._replies: queue.Queue[tuple[int, bytes] | None] = queue.Queue()
        self._writing, self._closing = threading.Lock(), threading.Lock()
        self._closed = False
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def start(self, plan: Plan, trees: Mapping[str, Tree], archives: Mapping[str, bytes] = {}) -> None:
        """Returns once the command runs. Otherwise `wait` says why it does not. Trees are laid over archives."""
        limits = self._limits
        sizes = {"memory": limits.memory_mb * 2**20, "disk": limits.disk_mb * 2**20, "processes": limits.processes}
        self._write(_SOURCE)
        self.send(supervisor.START, json.dumps(asdict(plan) | sizes | {"trees": [*archives, *trees]}).encode())
        for archive in archives.values():
            self.send(supervisor.TREE, archive)
        for tree in trees.values():
            self.send(supervisor.TREE, tree.archive())
        if not self._started.wait(ANSWER_SECONDS):
            self.fault = f"the sandbox did not start in {ANSWER_SECONDS} s"
            self.close()

    def send(self, kind: int, content: bytes = b"") -> None:
        self._write(supervisor.pack(kind, content))

    def _write(self, content: bytes) -> None:
        with self._writing, suppress(OSError, ValueError):  # The reader finds out why.
            self._channel.write(content)

    def reply(self) -> tuple[int, bytes]:
        with suppress(queue.Empty):
            if message := self._replies.get(timeout=ANSWER_SECONDS):
                return message
            self._replies.put(None)
        raise MachineError(self.fault or "the sandbox does not answer")

    def wait(self, seconds: float) -> int | None:
        if self.ended.wait(seconds) and self.code is None:
            raise MachineError(self.fault)
        return self.code

    def stop(self) -> None:
        if not self.ended.is_set():
            self.send(supervisor.STOP)
            if not self.ended.wait(ANSWER_SECONDS):
                self.fault = "the sandbox does not answer"
                self.close()

    def close(self) -> None:
        with self._closing:
            self._closed = True
            self._channel.hang_up()
            self._reader.join(ANSWER_SECONDS)
            with self._writing:
                self._channel.close()

    def _read(self) -> None:
        try:
            with suppress(EOFError, OSError, ValueError):
                while True:
                    self._take(*supervisor.receive(self._channel.read))
            if self._closed:
                self.fault = self.fault or "the sandbox was closed"
                return
            what = "was lost" if self._started.is_set() else "did not start"
            self.fault = self.fault or f"the sandbox {what}: {self._channel.complaint() or 'it was ended from outside'}"
            if self.code is None and self._started.is_set() and self._channel.ran_out_of_memory():
                self.broken, self.code = self._limits.words("memory"), 137
        finally:
            self._started.set()
            self.ended.set()
            self._replies.put(None)

    def _take(self, kind: int, content: bytes) -> None:
        if kind < supervisor.START:
            self._on_output(kind, content)
        elif kind == supervisor.STARTED:
            self._started.set()
        elif kind == supervisor.USAGE:
            self.processor_seconds = float(content)
        elif kind == supervisor.FAULT:
            self.fault = f"the sandbox did not start: {content.decode()}"
            self.ended.set()
            self._started.set()
        elif kind == supervisor.ENDED:
            end = json.loads(content)
            if end["breach"] == "machine":
                self.fault = SHORT_OF_MEMORY
            else:
                self.broken, self.code = end["breach"] and self._limits.words(end["breach"]), end["code"]
            self.ended.set()
        else:
            self._replies.put((kind, content))
