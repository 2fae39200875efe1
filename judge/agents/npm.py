"""Takes native programs out of npm packages. No package's script runs, and the programs need no Node.js."""

import base64
import hashlib
import shutil
import tarfile
import tempfile
from collections.abc import Iterable
from pathlib import Path

from playproof.judge.agents.installing import processor, read_lock, run_installer
from playproof.judge.errors import MachineError


def platform() -> str:
    return "linux-x64" if processor() == "x86_64" else "linux-arm64"


def unpack(package: str, paths: Iterable[str], folder: Path, under: str = "") -> None:
    """Copies the files at `paths`, relative to the package's folder `under`. `package` is a line of `npm.lock`."""
    with tempfile.TemporaryDirectory(dir=folder) as downloads:
        download = pack(package, Path(downloads))
        _verify(package, download)
        with tarfile.open(download) as archive:
            for path in paths:
                entry = archive.getmember(Path("package", under, path).as_posix())
                content = archive.extractfile(entry)
                assert content is not None
                (folder / path).parent.mkdir(parents=True, exist_ok=True)
                with (folder / path).open("wb") as file:
                    shutil.copyfileobj(content, file)
                (folder / path).chmod(entry.mode)


def pack(package: str, empty: Path) -> Path:
    """Downloads a package's archive into an empty folder."""
    npm = shutil.which("npm")
    if npm is None:
        raise MachineError("npm is missing; install Node.js with npm, then run this again")
    run_installer("npm", [npm, "pack", "--ignore-scripts", "--loglevel=error", package], empty)
    [download] = empty.glob("*.tgz")
    return download


def integrity_of(download: Path) -> str:
    with download.open("rb") as file:
        return "sha512-" + base64.b64encode(hashlib.file_digest(file, "sha512").digest()).decode()


def _verify(package: str, download: Path) -> None:
    pinned = dict(line.split() for line in read_lock("npm.lock").splitlines())
    if integrity_of(download) != pinned[package]:
        raise MachineError(f"the download of {package} does not have its pinned hash; check npm's registry setting")
