"""A game's `node_modules`, which a manifest names by a hash. It is in no tree, snapshot or solver's workspace.

Builds mount the copy in the user's cache. A workspace keeps an archive, from which another machine makes its own.
"""

import gzip
import hashlib
import io
import os
import shutil
import tarfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from playproof.judge.agents.installing import install_once
from playproof.judge.errors import InputError, MachineError
from playproof.judge.hashing import digest
from playproof.judge.trees import LEFT_OUT, matches, write_atomically

FOLDER = "node_modules"
ARCHIVES = Path("data/dependencies")
_KIND = "dependencies"
_SCRATCH = (".cache", ".tmp", ".vite", ".vite-temp", ".vitest")
"""What tools write there. It changes with every build, and may hold the game's compiled code."""


class _Entry(NamedTuple):
    name: str
    path: Path
    link: str | None
    mode: int


def take(folder: Path) -> str:
    """Copies an installed `node_modules` to the cache, and gives its hash."""
    if not folder.is_dir():
        raise InputError(f"{folder}: no such folder; install the game's dependencies first, as with `npm install`")
    try:
        entries = list(_entries(folder.resolve(), folder.resolve()))
        name = _hash(entries)
    except OSError as error:
        raise InputError(f"{error.filename}: {error.strerror}") from None

    def fill(target: Path) -> None:
        (target / FOLDER).mkdir()
        for entry in entries:
            (path := target / FOLDER / entry.name).parent.mkdir(parents=True, exist_ok=True)
            if entry.link:
                path.symlink_to(entry.link)
            else:
                shutil.copyfile(entry.path, path).chmod(entry.mode)
        for entry in entries:
            if entry.link and not (path := target / FOLDER / entry.name).exists():
                raise MachineError(f"{folder}/{entry.name} is a link to an empty folder or a cache; remove it")

    install_once(name, fill, _KIND)
    return name


def find(name: str) -> Path:
    """The cache's `node_modules` of this hash, unpacked from the workspace that we are in if need be."""

    def fill(target: Path) -> None:
        if not (source := ARCHIVES / f"{name}.tar.gz").is_file():
            raise MachineError(
                f"this machine lacks these dependencies of a build. Run `playproof check` on the game once, in the "
                f"workspace that has {source}, or supply them again with `playproof dependencies`"
            )
        root = (target / FOLDER).resolve()
        root.mkdir()
        try:
            with tarfile.open(source) as archive:
                archive.extractall(root, filter="data")
            is_whole = _hash(list(_entries(root, root))) == name
        except (tarfile.TarError, EOFError, InputError):
            is_whole = False
        if not is_whole:
            raise MachineError(f"{source} is damaged; restore it, or run `playproof dependencies` again")

    return install_once(name, fill, _KIND) / FOLDER


def keep(name: str, workspace: Path) -> None:
    """Writes the workspace's archive, whose bytes depend on the contents alone."""
    if (path := workspace / ARCHIVES / f"{name}.tar.gz").exists():
        return
    root, buffer = find(name).resolve(), io.BytesIO()
    with gzip.GzipFile("", "wb", 4, buffer, mtime=0) as packed, tarfile.open(fileobj=packed, mode="w") as archive:
        for entry in _entries(root, root):
            member, content = tarfile.TarInfo(entry.name), b"" if entry.link else entry.path.read_bytes()
            member.mode, member.size = entry.mode, len(content)
            if entry.link:
                member.type, member.linkname = tarfile.SYMTYPE, entry.link
            archive.addfile(member, io.BytesIO(content))
    write_atomically(path, buffer.getvalue(), durable=True)


def _entries(root: Path, folder: Path) -> Iterator[_Entry]:
    for path in sorted(folder.iterdir()):
        name = path.relative_to(root).as_posix()
        if matches(path.name, LEFT_OUT) or name in _SCRATCH or not path.exists():
            continue
        if path.is_symlink():
            if not path.resolve().is_relative_to(root):
                raise InputError(
                    f"{FOLDER}/{name} is a link out of {FOLDER}; install a copy, as with `npm install --install-links`"
                )
            yield _Entry(name, path, os.path.relpath(path.resolve(), folder), 0o755)
        elif path.is_dir():
            yield from _entries(root, path)
        elif path.is_file():
            yield _Entry(name, path, None, 0o755 if path.stat().st_mode & 0o100 else 0o644)


def _hash(entries: list[_Entry]) -> str:
    def content(entry: _Entry) -> str:
        return f"link {entry.link}" if entry.link else hashlib.sha256(entry.path.read_bytes()).hexdigest()

    return digest([(entry.name, entry.mode, content(entry)) for entry in entries])[:32]
