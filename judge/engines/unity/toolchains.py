"""Turns a project into a program, in a sandbox: with the user's editor, or with Mono for the driver's core alone."""

import os
import re
import shutil
from collections.abc import Mapping, Sequence
from contextlib import closing
from functools import cache
from pathlib import Path
from typing import Protocol

from playproof.judge.agents.installing import last_words
from playproof.judge.engines.unity import project
from playproof.judge.errors import InputError, MachineError, StoppedError
from playproof.judge.sandboxes import Job, Limits, Sandbox
from playproof.judge.trees import Tree

VARIABLE = "PLAYPROOF_UNITY"
NO_EDITOR = f"there is no Unity editor; set {VARIABLE} to Editor/Unity of a licensed Unity {project.VERSION} for Linux"
PLAYER = "game.x86_64"
BUILD_SECONDS = 1800
BUILD_LIMITS = Limits(memory_mb=12288, processes=2048, disk_mb=4096)
_REFUSED = 3
"""Builder.cs ends so when Unity has tried, and cannot build the project."""
_LICENCES = (".local/share/unity3d/Unity/Unity_lic.ulf", ".config/unity3d/Unity/licenses/*.xml")
_MACHINE_ID = Path("/etc/machine-id")
_BUILD = f"""mkdir /tmp/project && mv /work/* /tmp/project && exec "$0" -batchmode -nographics -quit -logFile - \
-projectPath /tmp/project -buildTarget linux64 -executeMethod Playproof.Builder.Build -playproofOutput /work/{PLAYER}"""


class Toolchain(Protocol):
    readable: Sequence[Path]
    """What the program needs of the host."""

    def version(self) -> str: ...

    def build(self, files: Tree) -> Tree:
        """A folder with the executable `PLAYER`. Raises `StoppedError` if the game's own files are at fault."""


def has_editor() -> bool:
    return bool(os.environ.get(VARIABLE))


class Editor:
    readable: Sequence[Path] = ()

    def __init__(self, sandbox: Sandbox) -> None:
        self._sandbox = sandbox

    def version(self) -> str:
        return _version_of(self._sandbox, _find_editor()) if has_editor() else "no Unity editor"

    def build(self, files: Tree) -> Tree:
        editor, home = _find_editor(), Path.home()
        licences = {str(path.relative_to(home)): path.read_bytes() for glob in _LICENCES for path in home.glob(glob)}
        readable = {"/opt/unity": editor.parent} | ({str(_MACHINE_ID): _MACHINE_ID} if _MACHINE_ID.exists() else {})
        command = ["/bin/sh", "-c", _BUILD, f"/opt/unity/{editor.name}"]
        files = files.changed(project.locked())
        return _built(self._sandbox, Job(command, files, Tree(licences), readable=readable, limits=BUILD_LIMITS))


class Mono:
    readable: Sequence[Path] = (Path("/etc/mono"),)

    def __init__(self, sandbox: Sandbox) -> None:
        self._sandbox = sandbox

    def version(self) -> str:
        if not (self._sandbox.uses_host_programs and shutil.which("mcs", path="/usr/bin")):
            raise MachineError("the C# core needs bubblewrap, and the packages mono-mcs and mono-runtime")
        return "Mono"

    def build(self, files: Tree) -> Tree:
        added = {name: (project.DRIVER / name).read_bytes() for name in (*project.CORE, "MonoHost.cs")}
        added[PLAYER] = b'#!/bin/sh\nexec mono "$(dirname "$0")/game.exe"\n'
        command = ["mcs", "-out:game.exe", "-main:Playproof.MonoHost", "-recurse:*.cs"]
        readable: Mapping[str, Path] = {str(path): path for path in self.readable}
        return _built(self._sandbox, Job(command, files.changed(added), readable=readable))


def _find_editor() -> Path:
    if not has_editor():
        raise MachineError(NO_EDITOR)
    path = Path(os.environ[VARIABLE]).expanduser().resolve()
    if not (path.is_file() and os.access(path, os.X_OK)):
        raise MachineError(f"{VARIABLE}: {path} is not a program; name the file Editor/Unity of an installation")
    return path


@cache
def _version_of(sandbox: Sandbox, editor: Path) -> str:
    command = [f"/opt/unity/{editor.name}", "-version"]
    job = Job(command, Tree({}), readable={"/opt/unity": editor.parent}, limits=BUILD_LIMITS)
    with closing(sandbox.start(job)) as running:
        running.wait(120)
        said = running.output()
    series = project.VERSION.rpartition(".")[0]
    if not (found := re.search(rf"\b{re.escape(series)}\.\w+", said.decode(errors="replace"))):
        raise MachineError(f"{VARIABLE}: Unity {series} is needed, and `{editor} -version` says: {last_words(said)}")
    return f"Unity {found[0]}"


def _built(sandbox: Sandbox, job: Job) -> Tree:
    with closing(sandbox.start(job)) as running:
        code, log = running.wait(BUILD_SECONDS), running.output()
        if running.broken:
            raise StoppedError(f"{running.broken} as it was built")
        if code and (error := re.search(rb"[^\s]*\berror CS\d+[^\r\n]*", log)):
            raise StoppedError(f"does not compile: {error[0].decode(errors='replace')[:300]}")
        if code == _REFUSED:
            raise StoppedError("cannot be built into a player")
        if code != 0:
            end = f"took over {BUILD_SECONDS} s" if code is None else f"ended with code {code}"
            raise MachineError(f"the build {end}: {last_words(log)}")
        try:
            files = running.files()
        except InputError as refusal:
            raise StoppedError(f"gives a player that cannot be used: {refusal}") from None
    if PLAYER not in files:
        raise MachineError(f"the build made no {PLAYER}: {last_words(log)}")
    return files
