"""A cell whose program is in a container. Docker passes on only the standard streams, so its pipes are relayed."""

import json
import os
import select
import shlex
import socket
import sys
import tempfile
import threading
from collections.abc import Sequence
from contextlib import AbstractContextManager, ExitStack, suppress
from pathlib import Path

from playproof.judge.errors import MachineError
from playproof.judge.sandboxes import ENVIRONMENT, Limits
from playproof.judge.sandboxes.docker import launcher
from playproof.judge.sandboxes.link import Channel, Link, Plan
from playproof.judge.sandboxes.supervisor import CHUNK, POLL_SECONDS
from playproof.judge.sandboxes.watchdog import Watchdog

INPUTS, OUTPUTS = (0, 3), (1, 2, 4)
"""Chromium reads commands from 3, and answers on 4."""


class RelayedCell:
    def __init__(self, channel: Channel, program: Sequence[str], limits: Limits) -> None:
        self._program = program
        self._pipes: dict[int, int] = {}
        self._link = Link(channel, limits, self._deliver)
        with ExitStack() as kept:
            kept.callback(self._link.close)
            try:
                folder = Path(kept.enter_context(tempfile.TemporaryDirectory(prefix="playproof-")))
                self._server = kept.enter_context(socket.create_server(str(folder / "relay"), family=socket.AF_UNIX))
                self.launcher = folder / "launch"
                words = [sys.executable, "-I", "-S", launcher.__file__, str(folder / "relay")]
                self.launcher.write_text(f'#!/bin/sh\nexec {shlex.join(words)} "$@"\n')
                self.launcher.chmod(0o700)
            except OSError as error:
                raise MachineError(f"the sandbox's launcher could not be made: {error}") from None
            self._kept = kept.pop_all()
        self._watchdog = Watchdog(self, limits)
        threading.Thread(target=self._serve, daemon=True).start()

    def guard(self, seconds: float) -> AbstractContextManager[None]:
        return self._watchdog.guard(seconds)

    def close(self) -> None:
        self._watchdog.close()
        self._kept.close()

    def broken(self) -> str | None:
        return self._link.broken

    def fault(self) -> str | None:
        return self._link.fault

    def inspect(self) -> tuple[float, str | None]:
        return self._link.processor_seconds, self._link.broken

    def kill(self) -> None:
        self._link.close()

    def _serve(self) -> None:
        with suppress(OSError, ValueError):  # The cell was closed, or the launcher killed.
            while not select.select([self._server], [], [], POLL_SECONDS)[0]:
                if self._server.fileno() < 0:
                    return
            with self._server.accept()[0] as caller, ExitStack() as pipes:
                self._server.close()
                descriptors = socket.recv_fds(caller, 1, len(INPUTS + OUTPUTS))[1]
                for descriptor in descriptors:
                    os.set_inheritable(descriptor, False)
                    pipes.callback(os.close, descriptor)
                pipes.callback(self._link.stop)
                with caller.makefile("rb") as lines:
                    numbers, arguments = json.loads(lines.readline())
                self._pipes = dict(zip(numbers, descriptors, strict=True))
                self._relay(caller, arguments)

    def _relay(self, caller: socket.socket, arguments: list[str]) -> None:
        inputs = {self._pipes[number]: number for number in INPUTS if number in self._pipes}
        outputs = [number for number in OUTPUTS if number in self._pipes]
        command = [*self._program, *arguments]
        plan = Plan(command, ENVIRONMENT, "/tmp", inputs=list(inputs.values()), outputs=outputs, report_usage=True)
        self._link.start(plan, {})
        while not self._link.ended.is_set():
            for ready in select.select([caller.fileno(), *inputs], [], [], POLL_SECONDS)[0]:
                if ready not in inputs:
                    return
                content = os.read(ready, CHUNK)
                self._link.send(inputs[ready] if content else inputs.pop(ready), content)
        if self._link.code is None:
            self._deliver(2, f"{self._link.fault}\n".encode())
        else:
            caller.sendall(bytes([self._link.code]))

    def _deliver(self, number: int, content: bytes) -> None:
        rest = memoryview(content)
        with suppress(OSError):
            while rest:
                try:
                    rest = rest[os.write(self._pipes[number], rest) :]
                except BlockingIOError:
                    select.select([], [self._pipes[number]], [])
