"""What a release holds, and how its data and an earlier run's are got back."""

import hashlib
import io
import os
import tarfile
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from playproof.judge import documents
from playproof.judge.errors import InputError
from playproof.stages.git import git, refs

FORMAT = 1
MANIFEST, DATASHEET = "release.json", "DATASHEET.md"
FROZEN_PARAMS = ("limits", "mutate", "tracks", "visual", "aggregate", "withdrawn")
OUTPUTS = {
    "ingest": ("data/ingest",),
    "mutate": ("data/mutate",),
    "validate": ("data/validate", "data/metrics/validation.json"),
}


class Release(BaseModel):
    format: int = FORMAT
    tag: str
    canary: str
    playproof: str
    engines: dict[str, str]
    vision_prompt: str
    params: dict[str, Any]
    weights: dict[str, dict[str, float]]
    files: dict[str, str]
    """The SHA-256 of each output of `OUTPUTS`."""
    tasks: dict[str, dict[str, str]]
    """Each one's game, track and snapshot, and hashes of what solvers see and of what judges them."""


def read_release(root: Path, tag: str) -> Release:
    if tag not in (tags := refs(root, "refs/tags/")):
        raise InputError(
            f"no release {tag!r}; the tags are {', '.join(tags) or 'none'} (`git fetch --tags` gets others)"
        )
    try:
        data = documents.load(git(root, "show", f"refs/tags/{tag}:{MANIFEST}"), MANIFEST)
    except InputError:
        raise InputError(f"the tag {tag} is not a Playproof release") from None
    if (documents.field(data, "format") or 0) > FORMAT:
        raise InputError(f"{tag} was made by a later Playproof; upgrade")
    return documents.validate(Release, data, f"{tag}:{MANIFEST}")


def hashes(root: Path, outputs: Iterable[str]) -> dict[str, str]:
    found = {}
    for path in sorted(path for output in outputs for path in (root / output, *(root / output).rglob("*"))):
        if path.is_file():
            with path.open("rb") as file:
                found[path.relative_to(root).as_posix()] = hashlib.file_digest(file, "sha256").hexdigest()
    return found


def restore(root: Path, release: Release, outputs: Iterable[str], folder: Path) -> None:
    """Raises unless every byte is the release's."""
    fetch(root, f"refs/tags/{release.tag}", outputs := tuple(outputs), folder)
    verify_files(release, folder, outputs, "its stored data")


def verify_files(release: Release, folder: Path, outputs: tuple[str, ...], where: str) -> None:
    wanted, found = {p: h for p, h in release.files.items() if p.startswith(outputs)}, hashes(folder, outputs)
    if wrong := sorted(path for path in wanted | found if wanted.get(path) != found.get(path)):
        raise InputError(f"{release.tag} does not verify: {', '.join(wrong[:5])} differs in {where}")


def fetch(root: Path, ref: str, outputs: Iterable[str], folder: Path) -> None:
    """From DVC's cache, or else from its remote."""
    os.environ["DVC_NO_ANALYTICS"] = "1"
    from dvc.api import DVCFileSystem
    from dvc.exceptions import DvcException

    files = DVCFileSystem(str(root), rev=git(root, "rev-parse", f"{ref}^{{commit}}").decode().strip())
    try:
        for output in outputs:
            (folder / output).parent.mkdir(parents=True, exist_ok=True)
            files.get(f"/{output}", str(folder / output), recursive=True)
    except (OSError, ValueError, DvcException) as error:
        raise InputError(
            f"{output} of {ref.split('/')[-1]} is in neither DVC's cache nor its remote: {error}"
        ) from None
    finally:
        files.close()


def check_out(root: Path, ref: str, folder: Path) -> None:
    """The files that git has for it."""
    with tarfile.open(fileobj=io.BytesIO(git(root, "archive", ref))) as archive:
        for entry in archive:
            path = folder / entry.name
            if file := entry.isfile() and archive.extractfile(entry):
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(file.read())
