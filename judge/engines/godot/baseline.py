"""The stock way to play a Godot case, a `docker run` for each, which `playproof bench` measures. It judges nothing."""

import secrets
import shlex
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import cast

from playproof.judge.agents.installing import last_words
from playproof.judge.engines.godot.engine import GodotEngine
from playproof.judge.errors import MachineError
from playproof.judge.sandboxes import Limits, Sandbox
from playproof.judge.sandboxes.docker import Docker

_RUN = ("docker", "run", "--rm", "--interactive", "--network", "none")


def container_engine(limits: Limits) -> GodotEngine:
    """The same Godot, driver and imported files as the judge's. `MachineError` says why Docker cannot run it."""
    if not shutil.which("docker"):
        raise MachineError("the docker command is not installed")
    sandbox = _DockerRun(Docker().base)
    result = subprocess.run([*_RUN, sandbox.image, "true"], stdin=subprocess.DEVNULL, capture_output=True)
    if result.returncode:
        raise MachineError(f"docker run failed: {last_words(result.stderr)}")
    return GodotEngine(cast(Sandbox, sandbox), limits, plain=True)


class _DockerRun:
    """Of a sandbox, only `cell`: without our supervisor, limits or watchdog, which would slow the baseline."""

    def __init__(self, image: str) -> None:
        self.image = image

    def cell(self, program: Sequence[str], limits: Limits, readable: Sequence[Path] = ()) -> "_Container":
        mounts = [word for path in readable for word in ("--volume", f"{path.resolve()}:{path}:ro")]
        return _Container([*mounts, "--env", "HOME=/tmp", self.image, *program])


class _Container:
    def __init__(self, arguments: Sequence[str]) -> None:
        self._name = f"playproof-bench-{secrets.token_hex(8)}"
        self._folder = tempfile.TemporaryDirectory(prefix="playproof-")
        self.launcher = Path(self._folder.name, "launch")
        self.launcher.write_text(f"#!/bin/sh\nexec {shlex.join([*_RUN, '--name', self._name, *arguments])}\n")
        self.launcher.chmod(0o700)

    def guard(self, seconds: float) -> AbstractContextManager[None]:
        return nullcontext()

    def close(self) -> None:
        subprocess.run(["docker", "rm", "--force", self._name], capture_output=True)
        self._folder.cleanup()
