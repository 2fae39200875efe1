"""Reads zip files that strangers made."""

import stat
import zipfile
import zlib
from contextlib import suppress
from pathlib import Path, PurePosixPath, PureWindowsPath

from playproof.judge.errors import InputError
from playproof.judge.trees import MAX_DEPTH, MAX_FILES, Tree

MAX_UNPACKED = 512 * 2**20
MAX_RATIO = 200
ANY_RATIO_BELOW = 16 * 2**20
MAX_NAME_BYTES = 255
_UTF8, _ENCRYPTED = 0x800, 0x1
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError)


class UnsafeArchiveError(InputError):
    """Unpacking it could reach outside its folder, or exhaust the machine."""


def vet(path: Path) -> None:
    """Raises `UnsafeArchiveError` from the table of contents alone. Damage is for `read_zip` to report."""
    with suppress(OSError, *_DAMAGE), zipfile.ZipFile(path) as archive:
        _entries(path, archive)


def read_zip(path: Path) -> Tree:
    try:
        with zipfile.ZipFile(path) as archive:
            return Tree({name: _content(path, archive, entry) for name, entry in _entries(path, archive).items()})
    except _DAMAGE as error:
        with path.open("rb") as file:
            if file.read(23) == b"version https://git-lfs":
                raise InputError(f"{path} is a Git LFS pointer; run `git lfs pull` in its repository") from None
        raise InputError(f"{path} is not a readable zip file ({error}); download it again") from None


def _content(path: Path, archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    # For the other methods, and for a read with no size, Python unpacks more than the entry declares.
    if entry.flag_bits & _ENCRYPTED or entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise InputError(
            f"{path}: {entry.filename!r} is encrypted, or packed otherwise than with deflate; zip it again"
        )
    with archive.open(entry) as file:
        return file.read(entry.file_size + 1)


def _entries(path: Path, archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    def refuse(problem: str) -> UnsafeArchiveError:
        return UnsafeArchiveError(f"{path}: {problem}; remove the archive, or leave it out with --task")

    entries = archive.infolist()
    size, most = sum(entry.file_size for entry in entries), max(ANY_RATIO_BELOW, MAX_RATIO * path.stat().st_size)
    if size > min(most, MAX_UNPACKED) or len(entries) > MAX_FILES:
        raise refuse(
            f"it unpacks to {size // 2**20:,} MiB in {len(entries):,} files, like an archive bomb (the limits are "
            f"{MAX_UNPACKED // 2**20} MiB, {MAX_RATIO} times its own size and {MAX_FILES:,} files)"
        )
    files: dict[str, zipfile.ZipInfo] = {}
    for entry in entries:
        spelt = _name_of(entry)
        name = PurePosixPath(spelt)
        if name.is_absolute() or ".." in name.parts or PureWindowsPath(spelt).drive:
            raise refuse(f"the path {spelt!r} leads outside the archive")
        if stat.S_IFMT(entry.external_attr >> 16) not in (0, stat.S_IFREG, stat.S_IFDIR):
            raise refuse(f"{spelt!r} is a link or a special file")
        if len(name.parts) >= MAX_DEPTH or any(len(part.encode()) > MAX_NAME_BYTES for part in name.parts):
            raise refuse(f"the path {spelt[:80]!r} is too deep or too long")
        if not spelt.endswith("/") and files.setdefault(str(name), entry) is not entry:
            raise refuse(f"it has {spelt!r} twice")
    if both := files.keys() & {str(folder) for name in files for folder in PurePosixPath(name).parents}:
        raise refuse(f"{min(both)!r} is both a file and a folder")
    return files


def _name_of(entry: zipfile.ZipInfo) -> str:
    """Many tools write UTF-8 without saying so, and some on Windows write backslashes."""
    name = entry.filename
    if not entry.flag_bits & _UTF8:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return name.replace("\\", "/")
