"""Installed agents: one folder for each version in the user's cache, whole or absent."""

import platform
import shutil
import subprocess
from collections.abc import Callable, Sequence
from importlib.resources import files
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from playproof.judge.errors import MachineError
from playproof.judge.progress import say

DOWNLOAD_SECONDS = 1800
KEPT_ERROR = 600


def processor() -> str:
    """`x86_64` or `aarch64`. A sandbox has the host's processor, whatever its system."""
    machine = platform.machine().lower()
    name = {"amd64": "x86_64", "arm64": "aarch64"}.get(machine, machine)
    if name not in ("x86_64", "aarch64"):
        raise MachineError(f"the agents are built for x86_64 and aarch64, not for {machine}")
    return name


def read_lock(name: str) -> str:
    return files(__package__).joinpath(name).read_text()


def installed_at(name: str, kind: str) -> Path:
    return user_cache_path("playproof") / kind / f"{name}-{processor()}"


def install_once(name: str, fill: Callable[[Path], None], kind: str = "agents") -> Path:
    """The folder of this name, which `fill` makes if no process has yet."""
    folder = installed_at(name, kind)
    if folder.is_dir():
        return folder
    partial = folder.with_name(f"{folder.name}.partial")
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{folder}.lock"):
            if not folder.is_dir():
                say(f"installing {name}")
                shutil.rmtree(partial, ignore_errors=True)
                partial.mkdir()
                try:
                    fill(partial)
                    share(partial)
                    partial.rename(folder)
                finally:
                    shutil.rmtree(partial, ignore_errors=True)
    except (MachineError, OSError) as error:
        raise MachineError(f"cannot install {name}: {error}") from None
    return folder


def share(folder: Path) -> None:
    """A sandbox's user is not ours, and must read the files whatever our umask."""
    for path in (folder, *folder.rglob("*")):
        path.chmod(0o755 if path.is_dir() or path.stat().st_mode & 0o100 else 0o644)


def run_installer(name: str, command: Sequence[str], folder: Path) -> None:
    """Runs a package manager with the user's own settings, such as mirrors and proxies."""
    try:
        result = subprocess.run(
            command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, timeout=DOWNLOAD_SECONDS
        )
    except subprocess.TimeoutExpired:
        raise MachineError(f"{name} did not finish in {DOWNLOAD_SECONDS} s") from None
    if result.returncode:
        raise MachineError(f"{name} failed: {last_words(result.stderr)}")


def last_words(output: bytes) -> str:
    return " ".join(output.decode(errors="replace").split())[-KEPT_ERROR:]
