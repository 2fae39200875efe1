"""The kernel's own limits on memory and processes, in a cgroup beneath ours, where we may make one."""

import os
import secrets
import shlex
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from playproof.judge.sandboxes.supervisor import cgroup_breach

MEMBERSHIP = Path("/proc/self/cgroup")
ROOT = Path("/sys/fs/cgroup")
LEAF = "playproof"
REMOVE_SECONDS = 10


@dataclass(frozen=True)
class Cgroup:
    memory: Path
    pids: Path
    """The same folder as `memory` in version 2."""

    def entry(self) -> str:
        """A shell command that moves its own shell in."""
        files = sorted({shlex.quote(str(folder / "cgroup.procs")) for folder in (self.memory, self.pids)})
        return " && ".join(f"echo $$ > {file}" for file in files)

    def breach(self) -> str | None:
        return cgroup_breach(self.memory, self.pids)

    def remove(self) -> None:
        """Waits for its killed processes to be gone."""
        deadline = time.monotonic() + REMOVE_SECONDS
        for folder in {self.memory, self.pids}:
            while folder.exists() and time.monotonic() < deadline:
                try:
                    folder.rmdir()
                except OSError:
                    time.sleep(0.005)


def make_cgroup(memory_mb: int, tasks: int) -> Cgroup | None:
    """None where none is granted, or PLAYPROOF_CGROUPS is 0."""
    if os.environ.get("PLAYPROOF_CGROUPS") == "0":
        return None
    try:
        parents = _parents()
    except (OSError, KeyError):
        return None
    name = f"{_prefix()}-{os.getpid()}-{secrets.token_hex(4)}"
    group, size = Cgroup(parents[0] / name, parents[1] / name), memory_mb * 2**20
    if group.memory == group.pids:
        memory, swap = {"memory.max": size}, {"memory.swap.max": 0}
    else:
        memory, swap = {"memory.limit_in_bytes": size}, {"memory.memsw.limit_in_bytes": size, "memory.swappiness": 0}
    try:
        for parent in set(parents):
            _sweep(parent)
            (parent / name).mkdir()
        (group.pids / "pids.max").write_text(str(tasks))
        for file, value in (memory | swap).items():
            if file in memory or (group.memory / file).exists():
                (group.memory / file).write_text(str(value))
    except OSError:
        group.remove()
        return None
    return group


def _parents() -> tuple[Path, Path]:
    """Where our memory and our process limits go."""
    lines = (line.split(":", 2) for line in MEMBERSHIP.read_text().splitlines())
    own = {name: path.lstrip("/") for _, names, path in lines for name in names.split(",")}
    if "memory" in own:
        return ROOT / "memory" / own["memory"], ROOT / "pids" / own["pids"]
    parent = ROOT / own[""]
    parent = parent.parent if parent.name == LEAF else parent
    control = parent / "cgroup.subtree_control"
    if not {"memory", "pids"} <= set(control.read_text().split()):
        if not {"user.delegate", "trusted.delegate"} & set(os.listxattr(parent)):
            raise PermissionError(f"{parent} is not delegated")
        # In version 2, a cgroup that shares out its limits may hold no process itself.
        (parent / LEAF).mkdir(exist_ok=True)
        for pid in (parent / "cgroup.procs").read_text().split():
            with suppress(ProcessLookupError):
                (parent / LEAF / "cgroup.procs").write_text(pid)
        control.write_text("+memory +pids")
    return parent, parent


def _prefix() -> str:
    """A process's number means something only in its own namespace."""
    return f"playproof-{Path('/proc/self/ns/pid').stat().st_ino}"


def _sweep(parent: Path) -> None:
    """Removes what killed owners left. The kernel refuses if a process is still inside."""
    for folder in parent.glob(f"{_prefix()}-*-*"):
        if not psutil.pid_exists(int(folder.name.split("-")[2])):
            with suppress(OSError):
                folder.rmdir()
