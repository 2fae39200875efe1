"""A solver's command under a supervisor, in either sandbox."""

import errno
import json
import os
import tempfile
from pathlib import Path, PurePosixPath

from playproof.judge import trees
from playproof.judge.errors import InputError, MachineError
from playproof.judge.sandboxes import ENVIRONMENT, SCRATCH, Job, supervisor
from playproof.judge.sandboxes.link import Channel, Link, Plan
from playproof.judge.trees import Tree

USER, HOME, WORK = "solver", "/home/solver", "/work"
DISKS = (WORK, HOME, *SCRATCH)


def mounts(job: Job) -> dict[str, Path]:
    """What the job gets from the host, by path inside, outer folders first."""
    for path in (*job.readable.values(), *job.sockets.values()):
        if not path.exists():
            raise MachineError(f"the sandbox did not start: {path} does not exist")
    return {inside: path.resolve() for inside, path in sorted({**job.readable, **job.sockets}.items())}


class SupervisedJob:
    def __init__(self, channel: Channel, job: Job) -> None:
        self._limits = job.limits
        self._output = bytearray()
        self._files: Tree | None = None
        self._link = Link(channel, job.limits, lambda _, content: self._output.extend(content))
        plan = Plan(
            command=list(job.command),
            environment={**ENVIRONMENT, "HOME": HOME, "USER": USER, "SHELL": "/bin/bash", **job.environment},
            folder=WORK,
            readable=list(job.readable),
            output=job.limits.output_mb * 2**20,
            disks=DISKS,
        )
        try:
            self._link.start(plan, {WORK: job.files, HOME: job.home}, job.archives)
        except BaseException:
            self.close()
            raise

    @property
    def broken(self) -> str | None:
        return self._link.broken

    def wait(self, seconds: float) -> int | None:
        return self._link.wait(seconds)

    def stop(self) -> None:
        self._link.stop()

    def output(self) -> bytes:
        return bytes(self._output)

    def files(self) -> Tree:
        if self._files is None:
            self.stop()
            self.wait(0)
            with tempfile.TemporaryDirectory(prefix="playproof-") as folder:
                root = Path(folder, WORK.lstrip("/")).resolve()
                try:
                    self._copy_to(root)
                except MachineError:
                    if self.broken:
                        raise InputError(f"the files were lost when the solver {self.broken}") from None
                    raise
                self._files = trees.read_folder(root)
        return self._files

    def archive(self, folder: str) -> bytes | None:
        self.stop()
        most = min(trees.MAX_BYTES, self._limits.disk_mb * 2**19)  # Half, so that a later job has room for two.
        try:
            messages = self._fetch(supervisor.SEND_ARCHIVE, folder=folder, left_out=(), bytes=most)
        except InputError:
            return None
        except MachineError:
            if self.broken:
                return None
            raise
        return b"".join(content for _, content in messages)

    def close(self) -> None:
        self._link.close()

    def _fetch(self, kind: int, **settings: object) -> list[tuple[int, bytes]]:
        rules = {
            "depth": trees.MAX_DEPTH + 1,
            "files": trees.MAX_FILES,
            "bytes": min(trees.MAX_BYTES, self._limits.disk_mb * 2**20),  # A sparse file is larger than its disk.
        }
        self._link.send(kind, json.dumps(rules | settings).encode())
        messages = []
        while (message := self._link.reply())[0] != supervisor.DONE:
            messages.append(message)
        if refusal := message[1].decode():
            raise InputError(refusal)
        return messages

    def _copy_to(self, root: Path) -> None:
        messages = self._fetch(supervisor.SEND_FILES, left_out=trees.LEFT_OUT)
        try:
            _write(root, messages)
        except OSError as error:
            if error.errno == errno.ENAMETOOLONG:
                raise InputError("a path is too long; shorten it") from None
            raise MachineError(f"the solver's files could not be copied: {error.strerror}") from None


def _write(root: Path, messages: list[tuple[int, bytes]]) -> None:
    """Rebuilds the folder. Links come last, and every entry's folder is a real one, so nothing lands outside."""
    root.mkdir()
    folders, links, path = {root}, {}, root
    for kind, content in messages:
        if kind == supervisor.CONTENT:
            with path.open("ab") as file:
                file.write(content)
            continue
        name, _, target = os.fsdecode(content).partition("\0")
        path = root / name
        if path.parent not in folders or path.name == "..":
            raise InputError(f"{name!a}: not a path inside the folder")
        if kind == supervisor.FOLDER:
            path.mkdir()
            folders.add(path)
        elif kind == supervisor.FILE:
            path.touch()
        elif kind == supervisor.LINK:
            inside = PurePosixPath(target).is_relative_to(WORK)
            links[path] = root / PurePosixPath(target).relative_to(WORK) if inside else Path(target)
        else:
            os.mkfifo(path)  # Stands for anything that is no file, folder or link.
    for path, destination in links.items():
        path.symlink_to(destination)
