"""Runs a build command in a sandbox, and keeps what it wrote by the hash of all that shapes it."""

import os
import re
import shlex
import signal
import tarfile
from contextlib import closing, suppress
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from playproof.judge.building import dependencies
from playproof.judge.building.node import find_node
from playproof.judge.cases import Recipe
from playproof.judge.errors import InputError, MachineError, OverrunError, StoppedError
from playproof.judge.hashing import digest
from playproof.judge.sandboxes import Job, Limits, Running, Sandbox
from playproof.judge.trees import Tree, read_archive, write_atomically

CACHE_BYTES = 2**30
WAITING = 4
"""As for a case, time spent waiting counts a quarter, so that a busy machine fails no build."""
KEPT_WORDS = 1500
_MOUNT = f"/opt/dependencies/{dependencies.FOLDER}"
_READY = "playproof: the build starts"
_ENVIRONMENT = {
    "PATH": "/work/node_modules/.bin:/home/solver/bin:/usr/bin:/bin",
    "NO_COLOR": "1",
    "npm_config_offline": "true",
    "npm_config_update_notifier": "false",
    "npm_config_loglevel": "silent",
}
# Tools write scratch files at the top of node_modules, so that is a folder of links to the read-only packages.
# Only what the command wrote is handed back. The pause lets the file system's coarse clock move past the mark.
_SCRIPT = f"""set -e
mkdir node_modules ~/bin
{{links}}
[ ! -d {_MOUNT} ] || find {_MOUNT} -mindepth 1 -maxdepth 1 -exec ln -s -t node_modules {{{{}}}} +
touch ~/mark
sleep 0.02
echo {_READY}
(ulimit -S -t "$2"; exec sh -c "$1")
rm -rf node_modules
find . -type f ! -cnewer ~/mark -delete
"""


def sources_of(files: Tree, recipe: Recipe) -> Tree:
    """Without what someone's own install or build left among them."""
    return files.changed(dict.fromkeys(path for path in files if recipe.is_generated(path)))


class Builder:
    """One thread builds; another may stop it."""

    def __init__(self, sandbox: Sandbox, limits: Limits) -> None:
        self._sandbox, self._limits = sandbox, limits
        self._running: Running | None = None

    def written(self, sources: Tree, recipe: Recipe) -> Tree:
        """The files that the command writes. `StoppedError` is the game's fault, and `OverrunError` one that recurs."""
        node = find_node(self._sandbox)
        kind = type(self._sandbox).__name__
        key = digest(sources.digest, recipe.command, recipe.dependencies, node.version, kind, _SCRIPT, _ENVIRONMENT)
        folder = user_cache_path("playproof") / "builds"
        path = folder / f"{key[:32]}.tar"
        try:
            folder.mkdir(parents=True, exist_ok=True)
            with FileLock(folder / f"{key[:3]}.lock"):
                with suppress(FileNotFoundError, tarfile.TarError):
                    os.utime(path)
                    return read_archive(path)
                files = self._run(sources, recipe)
                write_atomically(path, files.archive(), durable=True)
            _trim(folder)
        except OSError as error:
            raise MachineError(f"cannot keep a build in {folder}: {error.strerror}") from None
        return files

    def stop(self) -> None:
        running, self._running = self._running, None
        if running:
            with suppress(MachineError):
                running.stop()

    def _run(self, sources: Tree, recipe: Recipe) -> Tree:
        node = find_node(self._sandbox)
        links = "\n".join(f"ln -s {shlex.quote(str(path))} ~/bin/{name}" for name, path in node.programs.items())
        job = Job(
            ["sh", "-c", _SCRIPT.format(links=links), "sh", recipe.command, str(recipe.seconds)],
            sources,
            environment=_ENVIRONMENT,
            readable=node.readable | ({_MOUNT: dependencies.find(recipe.dependencies)} if recipe.dependencies else {}),
            limits=self._limits.model_copy(update={"processes": self._limits.cell_tasks()}),
        )
        with closing(self._sandbox.start(job)) as running:
            self._running = running
            try:
                code = running.wait(WAITING * recipe.seconds)
            finally:
                stopped, self._running = self._running is None, None
            if stopped:
                raise MachineError("the build was cancelled")
            before, started, output = running.output().decode(errors="replace").partition(f"{_READY}\n")
            if running.broken:
                raise StoppedError(f"does not build: `{recipe.command}` {running.broken}")
            if not started:
                raise MachineError(f"the build did not start: {_words(before)}")
            if code is None or code == 128 + signal.SIGXCPU:
                raise StoppedError(f"does not build: `{recipe.command}` did not end in its {recipe.seconds} seconds")
            if code:
                failure = OverrunError if code < 128 else StoppedError
                raise failure(f"does not build: `{recipe.command}` ended with status {code}: {_words(output)}")
            try:
                return running.files()
            except InputError as error:
                raise StoppedError(f"does not build: what `{recipe.command}` wrote is refused: {error}") from None


def _words(output: str) -> str:
    """The start and the end of what a tool printed, without colours and its own stack."""
    lines = re.sub(r"\x1b\[[\d;]*\w|/work/", "", output).splitlines()
    text = "\n".join(line for line in lines if line.strip() and not re.match(r"\s+at ", line))
    return text if len(text) <= KEPT_WORDS else f"{text[: KEPT_WORDS // 2]}\n...\n{text[-KEPT_WORDS // 2 :]}"


def _trim(folder: Path) -> None:
    """Drops the builds that were used longest ago."""
    with suppress(FileNotFoundError):  # Another process is trimming.
        found, size = {path: path.stat() for path in folder.glob("*.tar")}, 0
        for path in sorted(found, key=lambda path: -found[path].st_mtime):
            if size > CACHE_BYTES:
                path.unlink()
            size += found[path].st_size
