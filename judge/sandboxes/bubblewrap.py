"""The default sandbox on Linux."""

import os
import shlex
import shutil
import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, ExitStack, suppress
from pathlib import Path

import psutil

from playproof.judge import lifeline
from playproof.judge.errors import MachineError
from playproof.judge.sandboxes import ENVIRONMENT, SCRATCH, Job, Limits, Running, jobs
from playproof.judge.sandboxes.cgroups import make_cgroup
from playproof.judge.sandboxes.link import BOOT, SHORT_OF_MEMORY
from playproof.judge.sandboxes.watchdog import Watchdog

# Not all of /usr: /usr/local and /usr/src are where workspaces and Playproof's own checks get installed.
SYSTEM = (
    *("/bin", "/sbin", "/lib", "/lib32", "/lib64"),
    *("/usr/bin", "/usr/sbin", "/usr/lib", "/usr/lib32", "/usr/lib64", "/usr/libexec", "/usr/share"),
    *("/etc/alternatives", "/etc/fonts", "/etc/ld.so.cache", "/var/cache/fontconfig"),
)
UID = 1000
ETC = {
    "/etc/passwd": f"{jobs.USER}:x:{UID}:{UID}::{jobs.HOME}:/bin/bash\n",
    "/etc/group": f"{jobs.USER}:x:{UID}:\n",
    "/etc/hosts": "127.0.0.1 localhost sandbox\n::1 localhost\n",
    "/etc/nsswitch.conf": "passwd: files\ngroup: files\nhosts: files\n",
}


def command(
    limits: Limits,
    readable: Mapping[str, Path],
    disks: Sequence[str] = SCRATCH,
    options: Sequence[str] = (),
) -> list[str]:
    bwrap = shutil.which("bwrap")
    if bwrap is None:
        raise MachineError("bubblewrap is not installed; run `playproof setup`")
    words = [bwrap, "--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL", "--clearenv"]
    words += ["--hostname", "sandbox", "--proc", "/proc", "--dev", "/dev"]
    for scratch in disks:
        words += ["--size", str(limits.disk_mb * 2**20), "--tmpfs", scratch]
    for path in SYSTEM:
        words += ["--ro-bind-try", path, path]
    for secret in _secrets():
        words += ["--tmpfs", secret]
    for inside, source in readable.items():
        words += ["--ro-bind-try", str(source), inside]
    for name, value in ENVIRONMENT.items():
        words += ["--setenv", name, value]
    words += options
    for path in (*_secrets(), "/dev", "/"):
        words += ["--remount-ro", path]
    return [*words, "--chdir", "/tmp"]


def _secrets() -> list[str]:
    """Each place where the system's folders would show the workspace or Playproof. /lib is often /usr/lib again."""
    places: set[Path] = set()
    for secret in (Path.cwd(), Path(__file__).parents[2].resolve()):
        for shown in map(Path, SYSTEM):
            if shown.resolve() in secret.parents:
                places.add(shown / secret.relative_to(shown.resolve()))
    return sorted(str(place) for place in places if not places & set(place.parents))


class Bubblewrap:
    uses_host_programs = True

    def prepare(self) -> None:
        """It uses the host's programs, so there is nothing to make."""

    def check(self) -> str:
        words = command(Limits(), {})
        result = subprocess.run([*words, "true"], capture_output=True, text=True)
        if result.returncode:
            raise MachineError(
                f"bubblewrap cannot start a sandbox: {result.stderr.strip()}. "
                "It needs version 0.8 or later, and unprivileged user namespaces"
            )
        return subprocess.run([words[0], "--version"], capture_output=True, text=True).stdout.strip()

    def cell(self, program: Sequence[str], limits: Limits, readable: Sequence[Path] = ()) -> "_Cell":
        return _Cell([*command(limits, {str(path): path for path in readable}), *program], limits)

    def start(self, job: Job) -> Running:
        try:
            return jobs.SupervisedJob(_Channel(job), job)
        except OSError as error:
            raise MachineError(f"the sandbox did not start: {error}") from None


class _Channel:
    def __init__(self, job: Job) -> None:
        readable = jobs.mounts(job)
        options = ["--as-pid-1", "--unshare-user", "--disable-userns", "--uid", str(UID), "--gid", str(UID)]
        with ExitStack() as kept, ExitStack() as passed:
            self._cgroup = make_cgroup(job.limits.memory_mb, job.limits.processes)
            if self._cgroup:
                kept.callback(self._cgroup.remove)
                readable |= {"/sys/fs/cgroup/memory": self._cgroup.memory, "/sys/fs/cgroup/pids": self._cgroup.pids}
            descriptors = []
            for path, text in ETC.items():
                file = passed.enter_context(tempfile.TemporaryFile())
                os.pwrite(file.fileno(), text.encode(), 0)
                descriptors.append(file.fileno())
                options += ["--perms", "0644", "--file", str(file.fileno()), path]
            words = [*command(job.limits, readable, jobs.DISKS, options), *BOOT]
            if self._cgroup:
                words = ["/bin/sh", "-c", f'{self._cgroup.entry()} && exec "$@"', "sh", *words]
            self._errors = kept.enter_context(tempfile.TemporaryFile())
            # Bubblewrap dies with the thread that started it, so that thread must last.
            parent = kept.enter_context(ThreadPoolExecutor(1))
            self._process = parent.submit(
                lambda: subprocess.Popen(
                    words,
                    bufsize=0,
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=self._errors,
                    pass_fds=descriptors,
                    env={},
                    start_new_session=True,
                )
            ).result()
            kept.enter_context(self._process)
            self._kept = kept.pop_all()

    def read(self, size: int) -> bytes:
        assert self._process.stdout
        return self._process.stdout.read(size)

    def write(self, content: bytes) -> None:
        assert self._process.stdin
        rest = memoryview(content)
        while rest:
            rest = rest[self._process.stdin.write(rest) :]

    def complaint(self) -> str:
        return os.pread(self._errors.fileno(), 2000, 0).decode(errors="replace").strip()

    def ran_out_of_memory(self) -> bool:
        return self._cgroup is not None and self._cgroup.breach() == "memory"

    def hang_up(self) -> None:
        if self._process.poll() is None:
            # Bubblewrap ends after the sandbox's first process, which the kernel lets end only after all the others.
            with suppress(psutil.Error):
                lifeline.end_descendants(psutil.Process(self._process.pid))
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(10)
            self._process.kill()

    def close(self) -> None:
        self._kept.close()


class _Cell:
    def __init__(self, words: Sequence[str], limits: Limits) -> None:
        self._limits = limits
        self._folder = tempfile.TemporaryDirectory(prefix="playproof-")
        self._pid_file = Path(self._folder.name, "pid")
        self._process: psutil.Process | None = None
        self._cgroup = make_cgroup(limits.memory_mb, limits.cell_tasks())
        self.launcher = Path(self._folder.name, "launch")
        steps = [f"echo $$ > {shlex.quote(str(self._pid_file))}", *([self._cgroup.entry()] if self._cgroup else [])]
        # The sandbox's first process is bubblewrap itself, whose environment can be read through /proc.
        steps.append(f'exec /usr/bin/env -i {shlex.join(words)} "$@"')
        self.launcher.write_text(f"#!/bin/sh\n{' && '.join(steps)}\n")
        self.launcher.chmod(0o700)
        self._watchdog = Watchdog(self, limits)

    def guard(self, seconds: float) -> AbstractContextManager[None]:
        return self._watchdog.guard(seconds)

    def close(self) -> None:
        self._watchdog.close()
        if self._cgroup:
            self._cgroup.remove()
        self._folder.cleanup()

    def broken(self) -> str | None:
        breach = self._cgroup.breach() if self._cgroup else None
        return self._limits.words(breach) if breach and breach != "machine" else None

    def fault(self) -> str | None:
        return SHORT_OF_MEMORY if self._cgroup and self._cgroup.breach() == "machine" else None

    def inspect(self) -> tuple[float, str | None]:
        memory, tasks, processor = 0, 0, 0.0
        for process in self._tree():
            with suppress(psutil.Error), process.oneshot():
                memory += process.memory_info().rss
                tasks += process.num_threads()
                processor += sum(process.cpu_times()[:4])
        if self._cgroup:
            return processor, self.broken()
        if tasks > self._limits.cell_tasks():
            return processor, self._limits.words("processes")
        return processor, self._limits.words("memory") if memory > self._limits.memory_mb * 2**20 else None

    def kill(self) -> None:
        for process in self._tree():
            with suppress(psutil.Error):
                process.kill()

    def _tree(self) -> list[psutil.Process]:
        with suppress(psutil.Error):
            if self._process is None and self._pid_file.exists() and (pid := self._pid_file.read_text().strip()):
                process = psutil.Process(int(pid))
                if psutil.Process() in process.parents():  # Otherwise the number was given to a stranger.
                    self._process = process
            if self._process:
                return [self._process, *self._process.children(recursive=True)]
        return []
