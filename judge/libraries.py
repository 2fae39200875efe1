"""The files of libraries that a game pins from npm. They are kept in the user's cache, and never in its folder."""

import tarfile
import tempfile
from functools import partial
from pathlib import Path

from playproof.judge.agents import npm
from playproof.judge.agents.installing import install_once
from playproof.judge.errors import GameError
from playproof.judge.hashing import digest
from playproof.judge.manifest import Library
from playproof.judge.trees import write_atomically


def files_of(library: Library) -> dict[str, bytes]:
    """By their paths in the game. Only the first call on a machine needs npm."""
    name = f"{library.package.replace('/', '+')}-{digest(library.integrity, sorted(library.files))[:16]}"
    folder = install_once(name, partial(_fill, library), "libraries")
    return {target: (folder / source).read_bytes() for source, target in library.files.items()}


def _fill(library: Library, folder: Path) -> None:
    with tempfile.TemporaryDirectory(dir=folder) as downloads:
        download = npm.pack(library.package, Path(downloads))
        if (found := npm.integrity_of(download)) != library.integrity:
            raise GameError(
                f"libraries: the download of {library.package} has the hash {found}, not the pinned one; "
                "check `integrity`, and npm's registry setting"
            )
        with tarfile.open(download) as archive:
            # Like npm, drop the top folder, whatever its name.
            entries = {entry.name.partition("/")[2]: entry for entry in archive if entry.isfile()}
            for source in library.files:
                if source not in entries or not (content := archive.extractfile(entries[source])):
                    raise GameError(f"libraries: {library.package} has no file {source}")
                write_atomically(folder / source, content.read())
