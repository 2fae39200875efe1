"""Immutable trees of files, and their forms on disk."""

import hashlib
import io
import os
import tarfile
import tempfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path

from playproof.judge.errors import InputError
from playproof.judge.hashing import digest

Changes = dict[str, bytes | None]
"""New contents by path; None deletes the file."""

MAX_FILES = 50_000
MAX_BYTES = 2**30
MAX_DEPTH = 64
LEFT_OUT = (".git", ".hg", ".svn", ".env", ".env.*", "__pycache__", ".DS_Store")
TIMESTAMP = 946_684_800  # One time for every written file, so that none stands out as edited.


class Tree(Mapping[str, bytes]):
    """File contents by relative POSIX path, in sorted order."""

    def __init__(self, files: Mapping[str, bytes], hashes: Mapping[str, str] | None = None) -> None:
        self._files = dict(sorted(files.items()))
        self._hashes = dict(hashes or {})

    def __getitem__(self, path: str) -> bytes:
        return self._files[path]

    def __iter__(self) -> Iterator[str]:
        return iter(self._files)

    def __len__(self) -> int:
        return len(self._files)

    @cached_property
    def digest(self) -> str:
        for path in self._files.keys() - self._hashes.keys():
            self._hashes[path] = hashlib.sha256(self._files[path]).hexdigest()
        return digest(self._hashes)

    def changed(self, changes: Mapping[str, bytes | None]) -> "Tree":
        if not changes:
            return self
        files = {path: content for path, content in {**self._files, **changes}.items() if content is not None}
        return Tree(files, {path: value for path, value in self._hashes.items() if path not in changes})

    def changes_to(self, other: Mapping[str, bytes]) -> Changes:
        return {path: other.get(path) for path in sorted({*self, *other}) if self.get(path) != other.get(path)}

    def under(self, folder: str) -> "Tree":
        prefix = folder.rstrip("/") + "/"
        return Tree({path.removeprefix(prefix): content for path, content in self.items() if path.startswith(prefix)})

    def write(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        for path, content in self.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(content)
        for entry in {part for path in self for part in (Path(path), *Path(path).parents)}:
            os.utime(folder / entry, (TIMESTAMP, TIMESTAMP))

    def archive(self) -> bytes:
        """A tar file whose bytes depend on the contents alone."""
        buffer = io.BytesIO()
        with tarfile.open(fileobj=buffer, mode="w") as archive:
            for path, content in self.items():
                entry = tarfile.TarInfo(path)
                entry.size, entry.mtime = len(content), TIMESTAMP
                archive.addfile(entry, io.BytesIO(content))
        return buffer.getvalue()


def matches(path: str, globs: Iterable[str]) -> bool:
    """Whether a glob names the path or a folder above it."""
    return any(fnmatchcase(path, glob) or fnmatchcase(path, glob.rstrip("/") + "/*") for glob in globs)


def read_archive(path: Path) -> Tree:
    with tarfile.open(path) as archive:
        return Tree({entry.name: file.read() for entry in archive if (file := archive.extractfile(entry))})


def read_folder(folder: Path, unwanted: Sequence[str] = (), passed_over: list[str] | None = None) -> Tree:
    """A folder's files, without version control, secrets and `unwanted` names.

    Refuses what could reach outside it or never end. With `passed_over`, links out and devices are listed there
    instead, and so is all that is left out by name.
    """
    if not folder.is_dir():
        raise InputError(f"{folder}: no such folder")
    found: dict[str, Path] = {}
    size = 0
    try:
        for count, (name, path) in enumerate(
            _walk(folder.resolve(), folder.resolve(), (), (*LEFT_OUT, *unwanted), passed_over), 1
        ):
            if path.is_file():
                found[name] = path
                size += path.stat().st_size
            if count > MAX_FILES or size > MAX_BYTES:
                raise InputError(f"the folder is past the limit of {MAX_FILES:,} files or {MAX_BYTES // 2**20:,} MiB")
        return Tree({name: path.read_bytes() for name, path in found.items()})
    except OSError as error:
        raise InputError(f"{error.filename}: {error.strerror}") from None


def _walk(
    root: Path, folder: Path, parents: tuple[str, ...], unwanted: Sequence[str], passed_over: list[str] | None
) -> Iterator[tuple[str, Path]]:
    if len(parents) > MAX_DEPTH:
        raise InputError(f"{parents[0]}: folders nest deeper than {MAX_DEPTH} levels, or a link leads in a circle")
    for path in sorted(folder.iterdir()):
        name = "/".join((*parents, path.name))
        leads_out = path.is_symlink() and not Path(os.path.realpath(path)).is_relative_to(root)
        is_plain = path.is_file() or path.is_dir()
        if matches(path.name, unwanted) or (passed_over is not None and (leads_out or not is_plain)):
            if passed_over is not None:
                passed_over.append(name)
            continue
        if name != name.encode(errors="replace").decode():
            raise InputError(f"{name!a}: the name is not UTF-8; rename the file")
        if leads_out:
            raise InputError(f"{name}: the link points outside the folder; replace it with a copy")
        if not is_plain:
            raise InputError(f"{name}: not a regular file or folder; remove it")
        yield name, path
        if path.is_dir():
            yield from _walk(root, path.resolve(), (*parents, path.name), unwanted, passed_over)


def write_atomically(path: Path, content: bytes, durable: bool = False) -> None:
    """Readers see the old file or the whole new one. `durable` also survives a power cut."""
    path.parent.mkdir(parents=True, exist_ok=True)
    descriptor, name = tempfile.mkstemp(dir=path.parent, prefix=".partial-")
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(content)
            if durable:
                file.flush()
                os.fsync(descriptor)
        Path(name).chmod(0o644)
        Path(name).replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        Path(name).unlink(missing_ok=True)
