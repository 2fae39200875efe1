"""The first process of a sandbox: runs one command, holds it to its limits, and hands back its files.

Its source is sent in, and runs on the sandbox's own Python (3.10 or later), so it imports only the standard library.
As process 1 it gets no signal from the command, and everything in the sandbox ends when it does. It ends when its
standard input closes, so it never outlives its owner.
"""

import ctypes
import fnmatch
import io
import json
import os
import resource
import select
import shutil
import signal
import stat
import struct
import sys
import tarfile
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn

HEADER = struct.Struct("!BI")
"""A message's kind and length. Kinds 0 to 4 carry the bytes of the command's descriptor of that number."""
START, TREE, STOP, SEND_FILES, STARTED, USAGE, ENDED, FAULT, FOLDER, FILE, CONTENT, LINK, ODD, DONE = range(5, 19)
SEND_ARCHIVE = 19
CHUNK = 2**18
POLL_SECONDS = 0.05
INODE_BYTES = 1024
PR_SET_DUMPABLE = 4


def receive(read: Callable[[int], bytes]) -> tuple[int, bytes]:
    """The next message, or `EOFError`."""

    def exactly(size: int) -> bytes:
        found = bytearray()
        while len(found) < size:
            if not (part := read(min(size - len(found), CHUNK))):
                raise EOFError
            found += part
        return bytes(found)

    kind, size = HEADER.unpack(exactly(HEADER.size))
    return kind, exactly(size)


def pack(kind: int, content: bytes = b"") -> bytes:
    return HEADER.pack(kind, len(content)) + content


def counter(path: Path, name: str = "") -> int:
    """A number in a cgroup's or a process's file, after `name` if one is given; 0 if there is none."""
    with suppress(OSError, ValueError, IndexError):
        words = path.read_bytes().split()
        return int(words[words.index(name.encode()) + 1 if name else 0])
    return 0


def cgroup_breach(memory: Path, pids: Path) -> str | None:
    """The limit that the kernel had to enforce, or `machine` if it killed because the whole machine was short."""
    if counter(memory / "memory.oom_control", "oom_kill") or counter(memory / "memory.events", "oom_kill"):
        peak = max(counter(memory / f"memory{part}.max_usage_in_bytes") for part in ("", ".memsw"))
        full = peak > 0.95 * counter(memory / "memory.limit_in_bytes") or counter(memory / "memory.events", "oom")
        return "memory" if full else "machine"
    return "processes" if counter(pids / "pids.events", "max") else None


def _send(kind: int, content: bytes = b"") -> None:
    sys.stdout.buffer.write(pack(kind, content))
    sys.stdout.buffer.flush()


def _receive() -> tuple[int, bytes]:
    return receive(lambda size: os.read(0, size))


def _set_dumpable(dumpable: bool) -> None:
    """A process that is not dumpable cannot be traced, nor its pipes opened, by others of the same user."""
    ctypes.CDLL(None).prctl(PR_SET_DUMPABLE, int(dumpable), 0, 0, 0)


class _Meter:
    def __init__(self, plan: dict[str, Any]) -> None:
        self._plan = plan
        root = Path("/sys/fs/cgroup")
        self._memory, self._pids = (root / name if (root / name).is_dir() else root for name in ("memory", "pids"))
        most = counter(self._memory / "memory.max") or counter(self._memory / "memory.limit_in_bytes")
        self.hard = bool(most and counter(self._pids / "pids.max"))
        """Whether the kernel holds the limits. Otherwise we count for ourselves."""

    def breach(self) -> str | None:
        disk = 0
        for usage in map(os.statvfs, self._plan["disks"]):
            disk += (usage.f_blocks - usage.f_bfree) * usage.f_frsize + (usage.f_files - usage.f_ffree) * INODE_BYTES
        if disk >= self._plan["disk"]:
            return "disk"
        if self.hard:
            return cgroup_breach(self._memory, self._pids)
        statuses = [process / "status" for process in Path("/proc").glob("[0-9]*")]
        if sum(counter(status, "Threads:") for status in statuses) > self._plan["processes"]:
            return "processes"
        held = sum(counter(status, name) for status in statuses for name in ("RssAnon:", "RssShmem:"))
        return "memory" if held * 1024 + disk > self._plan["memory"] else None

    def processor_seconds(self) -> float:
        ticks = 0
        for process in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                times = (process / "stat").read_bytes().rpartition(b")")[2].split()[11:15]
                ticks += sum(map(int, times[2:] if process.name == "1" else times))
        return ticks / os.sysconf("SC_CLK_TCK")


class _Command:
    def __init__(self, plan: dict[str, Any]) -> None:
        self._plan, self._meter = plan, _Meter(plan)
        self._room: int | None = plan["output"]
        self._code: int | None = None
        self._outputs: dict[int, int] = {}
        self._inputs: dict[int, int] = {}
        self._unsent: dict[int, bytearray] = {}
        self._closing: set[int] = set()
        self._woken, wake = os.pipe2(os.O_NONBLOCK | os.O_CLOEXEC)
        signal.signal(signal.SIGCHLD, lambda *_: None)
        signal.set_wakeup_fd(wake, warn_on_full_buffer=False)
        theirs = {0: os.open(os.devnull, os.O_RDONLY)}
        for number in plan["inputs"]:
            theirs[number], ours = os.pipe()
            os.set_blocking(ours, False)
            self._inputs[number], self._unsent[ours] = ours, bytearray()
        for number in plan["outputs"]:
            ours, theirs[number] = os.pipe()
            self._outputs[ours] = number
        self._pid = os.fork()
        if self._pid == 0:
            self._become({2: theirs[1], **theirs})
        for descriptor in theirs.values():
            os.close(descriptor)

    def _become(self, descriptors: dict[int, int]) -> NoReturn:
        try:
            for number, descriptor in descriptors.items():
                os.dup2(descriptor, number)
            os.setsid()
            _set_dumpable(True)
            with suppress(OSError):
                Path("/proc/self/oom_score_adj").write_text("1000")  # The kernel picks the command, not us.
            if not self._meter.hard and self._plan["count_by_user"]:
                most = self._plan["processes"] + 1  # One more, so that the meter sees it.
                with suppress(ValueError):
                    resource.setrlimit(resource.RLIMIT_NPROC, (most, most))
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            for ignored in (signal.SIGPIPE, signal.SIGXFSZ):
                signal.signal(ignored, signal.SIG_DFL)
            os.execvpe(self._plan["command"][0], self._plan["command"], self._plan["environment"])
        except (OSError, ValueError) as error:
            os.write(2, f"{self._plan['command'][0]}: {error}\n".encode())
        finally:
            os._exit(126)

    def run(self) -> dict[str, Any]:
        breach, stopped, due = None, False, time.monotonic() + POLL_SECONDS
        while self._code is None and not (breach or stopped or self._flooded):
            writers = [descriptor for descriptor, unsent in self._unsent.items() if unsent]
            readable, writable, _ = select.select([0, self._woken, *self._outputs], writers, [], POLL_SECONDS)
            for descriptor in writable:
                self._feed(descriptor)
            for descriptor in self._outputs.keys() & readable:
                self._pass_on(descriptor)
            if 0 in readable:
                stopped = self._obey(*_receive())
            if self._woken in readable:
                os.read(self._woken, CHUNK)
                self._reap(os.WNOHANG)
            if time.monotonic() > due:
                breach, due = self._meter.breach(), time.monotonic() + POLL_SECONDS
                if self._plan["report_usage"]:
                    _send(USAGE, str(self._meter.processor_seconds()).encode())
        breach = breach or self._meter.breach()
        with suppress(ProcessLookupError):
            os.kill(-1, signal.SIGKILL)
        self._reap(0)
        while ready := select.select(list(self._outputs), [], [], 0)[0]:
            self._pass_on(ready[0])
        return {"code": self._code, "breach": breach or ("output" if self._flooded else None)}

    @property
    def _flooded(self) -> bool:
        return self._room is not None and self._room < 0

    def _obey(self, kind: int, content: bytes) -> bool:
        """Whether the owner said to stop. No content means the end of that input."""
        if (descriptor := self._inputs.get(kind)) in self._unsent:
            self._unsent[descriptor] += content
            if not content:
                self._closing.add(descriptor)
            self._feed(descriptor)
        return kind == STOP

    def _feed(self, descriptor: int) -> None:
        unsent = self._unsent[descriptor]
        try:
            del unsent[: os.write(descriptor, unsent[:CHUNK])]
        except BlockingIOError:
            return
        except BrokenPipeError:
            unsent.clear()
        if not unsent and descriptor in self._closing:
            del self._unsent[descriptor]
            os.close(descriptor)

    def _pass_on(self, descriptor: int) -> None:
        if not (content := os.read(descriptor, CHUNK)):
            del self._outputs[descriptor]
        elif self._room is None:
            _send(self._outputs[descriptor], content)
        else:
            _send(self._outputs[descriptor], content[: max(self._room, 0)])
            self._room -= len(content)

    def _reap(self, flags: int) -> None:
        with suppress(ChildProcessError):
            while (child := os.waitpid(-1, flags))[0]:
                if child[0] == self._pid:
                    code = os.waitstatus_to_exitcode(child[1])
                    self._code = code if code >= 0 else 128 - code


def _walk(folder: Path, rules: dict[str, Any]) -> Iterator[tuple[Path, os.stat_result]]:
    if not os.access(folder, os.R_OK | os.X_OK):
        folder.chmod(0o700)
    for path in folder.iterdir():
        if not any(fnmatch.fnmatchcase(path.name, glob) for glob in rules["left_out"]):
            status = path.lstat()
            yield path, status
            if stat.S_ISDIR(status.st_mode) and len(path.parts) <= rules["depth"] + 1:
                yield from _walk(path, rules)


def _send_files(root: Path, rules: dict[str, Any]) -> str:
    """Sends what is there, following no link; the owner decides what to accept. Gives the reason if it cannot."""
    size = 0
    try:
        for count, (path, status) in enumerate(_walk(root, rules), 1):
            name = os.fsencode(path.relative_to(root))
            size += status.st_size if stat.S_ISREG(status.st_mode) else 0
            if count > rules["files"] or size > rules["bytes"]:
                return f"the folder is past the limit of {rules['files']:,} files or {rules['bytes'] // 2**20:,} MiB"
            if stat.S_ISLNK(status.st_mode):
                _send(LINK, name + b"\0" + os.fsencode(path.readlink()))
            elif stat.S_ISREG(status.st_mode):
                _send(FILE, name)
                if not os.access(path, os.R_OK):
                    path.chmod(0o600)
                with path.open("rb") as file:
                    while content := file.read(CHUNK):
                        _send(CONTENT, content)
            else:
                _send(FOLDER if stat.S_ISDIR(status.st_mode) else ODD, name)
    except OSError as error:
        return f"{str(error.filename)[:200]!a}: {error.strerror}"
    return ""


class _Contents(io.RawIOBase):
    def write(self, content: Any) -> int:
        _send(CONTENT, bytes(content))
        return len(content)


def _send_archive(rules: dict[str, Any]) -> str:
    """Sends a folder as a tar file, with its links, modes and times. Gives the reason if it cannot."""
    root, size = Path(rules["folder"]), 0
    try:
        with tarfile.open(fileobj=_Contents(), mode="w|", bufsize=CHUNK) as archive:
            for count, (path, status) in enumerate(_walk(root, rules), 1):
                size += status.st_size if stat.S_ISREG(status.st_mode) else 0
                if count > rules["files"] or size > rules["bytes"]:
                    return "the folder is too large"
                if stat.S_IFMT(status.st_mode) in (stat.S_IFREG, stat.S_IFDIR):
                    path.chmod(status.st_mode | (0o700 if stat.S_ISDIR(status.st_mode) else 0o400))
                elif not stat.S_ISLNK(status.st_mode):
                    continue
                archive.add(path, str(path.relative_to(root)), recursive=False)
    except OSError as error:
        return f"{str(error.filename)[:200]!a}: {error.strerror}"
    return ""


def _lay_out(plan: dict[str, Any]) -> None:
    for folder in plan["trees"]:
        with tarfile.open(fileobj=io.BytesIO(_receive()[1])) as archive:
            archive.extraction_filter = lambda entry, _: entry  # The owner made it, or a supervisor did.
            for entry in archive.getmembers():  # What an earlier archive left there may be a link, or read-only.
                with suppress(OSError):
                    Path(folder, entry.name).unlink()
            archive.extractall(folder)
    os.chdir(plan["folder"])
    for path in plan["readable"]:
        if not os.access(path, os.R_OK):
            raise OSError(f"{path} cannot be read by user {os.getuid()}; make its source readable by everyone")
    if not shutil.which(plan["command"][0], path=plan["environment"]["PATH"]):
        raise OSError(f"there is no program {plan['command'][0]}")


def main() -> None:
    if os.getpid() != 1:
        sys.exit("this must be the first process of a sandbox")
    _set_dumpable(False)
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    for number in (3, 4):  # Kept free for the command.
        os.dup2(2, number, inheritable=False)
    plan = json.loads(_receive()[1])
    try:
        _lay_out(plan)
        command = _Command(plan)
    except OSError as error:
        _send(FAULT, ascii(str(error))[1:-1].encode())
    else:
        _send(STARTED)
        _send(ENDED, json.dumps(command.run()).encode())
    while True:
        kind, content = _receive()
        if kind == SEND_FILES:
            _send(DONE, _send_files(Path(plan["folder"]), json.loads(content)).encode())
        elif kind == SEND_ARCHIVE:
            _send(DONE, _send_archive(json.loads(content)).encode())


if __name__ == "__main__":
    with suppress(EOFError, BrokenPipeError):
        main()
