"""One sandboxed Godot process, and the pipes to it."""

import signal
import subprocess
import tempfile
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import IO

from playproof.judge.agents.installing import last_words
from playproof.judge.engines.godot.program import command_of, find_godot
from playproof.judge.errors import CrashError, MachineError, StoppedError
from playproof.judge.sandboxes import Limits, Sandbox

_KILLED = {code for number in (signal.SIGKILL, signal.SIGTERM) for code in (-number, 128 + number)}


class Process:
    def __init__(self, sandbox: Sandbox, limits: Limits, script: str, folder: Path, options: Sequence[str]) -> None:
        """Runs a shell script that has the project's folder in `$0`, and Godot's command line in `$@`."""
        with ExitStack() as kept:
            try:
                # A container's user may be unable to enter the folders above Godot, so it is shown by another path.
                home = Path(kept.enter_context(tempfile.TemporaryDirectory(prefix="playproof-")), "godot")
                home.symlink_to(find_godot().home)
                self._complaints = kept.enter_context(tempfile.TemporaryFile())
                program = ["/bin/sh", "-c", script, str(folder), *command_of(home), *options]
                self.cell = sandbox.cell(program, limits, [home, folder])
                kept.callback(self.cell.close)
                self._process = subprocess.Popen(
                    [self.cell.launcher], stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=self._complaints
                )
            except OSError as error:
                raise MachineError(f"Godot did not start: {error}") from None
            self._kept = kept.pop_all()
        assert self._process.stdin and self._process.stdout
        self._input: IO[bytes] = self._process.stdin
        self.output: IO[bytes] = self._process.stdout

    def send(self, line: str) -> None:
        with suppress(BrokenPipeError):  # The next read tells why.
            self._input.write(line.encode(errors="replace") + b"\n")
            self._input.flush()

    def wait(self) -> int:
        return self._process.wait()

    def failure(self) -> MachineError:
        """Why it ended before any of the game ran."""
        code = self.wait()
        self._complaints.seek(0)
        return MachineError(f"Godot did not start (exit code {code}): {last_words(self._complaints.read(2**16))}")

    def death(self) -> StoppedError | CrashError:
        """Why it ended while the game ran. A kill may have come from outside."""
        return CrashError("Godot was killed") if self.wait() in _KILLED else StoppedError("crashed the engine")

    def close(self) -> None:
        self._kept.close()
        self._process.kill()
        self._process.wait()
        for pipe in (self._input, self.output):
            with suppress(OSError):
                pipe.close()
