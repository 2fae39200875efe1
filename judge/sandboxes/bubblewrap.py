"""The default sandbox on Linux."""

import shlex
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from contextlib import AbstractContextManager
from pathlib import Path

import psutil

from playproof.judge.errors import MachineError
from playproof.judge.sandboxes import Limits
from playproof.judge.sandboxes.watchdog import Watchdog

# Not all of /usr: /usr/local and /usr/src are where workspaces and Playproof's own checks get installed.
SYSTEM = (
    *("/bin", "/sbin", "/lib", "/lib32", "/lib64"),
    *("/usr/bin", "/usr/sbin", "/usr/lib", "/usr/lib32", "/usr/lib64", "/usr/libexec", "/usr/share"),
    *("/etc/alternatives", "/etc/fonts", "/etc/ld.so.cache", "/var/cache/fontconfig"),
)
ENVIRONMENT = {"PATH": "/usr/bin:/bin", "HOME": "/tmp", "LANG": "C.UTF-8", "TZ": "UTC"}


def command(limits: Limits, readable: Sequence[Path] = ()) -> list[str]:
    bwrap = shutil.which("bwrap")
    if bwrap is None:
        raise MachineError("bubblewrap is not installed; run `playproof setup`")
    words = [bwrap, "--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL", "--clearenv"]
    words += ["--hostname", "sandbox", "--proc", "/proc", "--dev", "/dev"]
    for scratch in ("/tmp", "/dev/shm"):
        words += ["--size", str(limits.disk_mb * 2**20), "--tmpfs", scratch]
    for path in (*SYSTEM, *map(str, readable)):
        words += ["--ro-bind-try", path, path]
    for secret in (Path.cwd(), Path(__file__).parents[2]):
        if any(secret.is_relative_to(path) for path in SYSTEM):
            words += ["--tmpfs", str(secret), "--remount-ro", str(secret)]
    for name, value in ENVIRONMENT.items():
        words += ["--setenv", name, value]
    return [*words, "--remount-ro", "/dev", "--remount-ro", "/", "--chdir", "/tmp"]


class Bubblewrap:
    def check(self) -> str:
        words = command(Limits())
        result = subprocess.run([*words, "true"], capture_output=True, text=True)
        if result.returncode:
            raise MachineError(
                f"bubblewrap cannot start a sandbox: {result.stderr.strip()}. "
                "It needs version 0.7 or later, and unprivileged user namespaces"
            )
        return subprocess.run([words[0], "--version"], capture_output=True, text=True).stdout.strip()

    def cell(self, program: Sequence[str], limits: Limits, readable: Sequence[Path] = ()) -> "_Cell":
        return _Cell([*command(limits, readable), *program], limits)


class _Cell:
    def __init__(self, words: Sequence[str], limits: Limits) -> None:
        self._folder = tempfile.TemporaryDirectory(prefix="playproof-")
        self._pid_file = Path(self._folder.name, "pid")
        self._process: psutil.Process | None = None
        self.launcher = Path(self._folder.name, "launch")
        # The sandbox's first process is bubblewrap itself, whose environment can be read through /proc.
        self.launcher.write_text(
            f'#!/bin/sh\necho $$ > {shlex.quote(str(self._pid_file))}\nexec /usr/bin/env -i {shlex.join(words)} "$@"\n'
        )
        self.launcher.chmod(0o700)
        self._watchdog = Watchdog(self._root, limits)

    def _root(self) -> psutil.Process | None:
        if self._process is None and self._pid_file.exists() and (pid := self._pid_file.read_text().strip()):
            process = psutil.Process(int(pid))
            if psutil.Process() in process.parents():  # Otherwise the number was given to a stranger.
                self._process = process
        return self._process

    def guard(self, seconds: float) -> AbstractContextManager[None]:
        return self._watchdog.guard(seconds)

    def close(self) -> None:
        self._watchdog.close()
        self._folder.cleanup()
