"""Imports a project's assets in the sandbox, once for each set of them."""

import io
import re
import tarfile
import tempfile
from pathlib import Path, PurePosixPath

from filelock import FileLock
from platformdirs import user_cache_path

from playproof.judge.agents.installing import share
from playproof.judge.engines.godot.process import Process
from playproof.judge.engines.godot.program import find_godot
from playproof.judge.engines.godot.project import PROJECT, settings_of
from playproof.judge.errors import StoppedError
from playproof.judge.hashing import digest
from playproof.judge.sandboxes import Limits, Sandbox
from playproof.judge.trees import Changes, Tree, read_archive, write_atomically

IMPORT_SECONDS = 600
_NEVER_IMPORTED = ("", ".gd", ".tscn", ".tres", ".godot", ".gdshader", ".json", ".md", ".txt", ".cfg", ".yaml")
_DOCUMENTS = (".tscn", ".tres")
_IDENTITY = re.compile(rb'\b(?:type|uid)="[^"]*"')
_PLAY_SETTINGS = re.compile(
    rb"^\[(?:autoload|display|input|layer_names|physics)\]\s*$.*?(?=^\[[\w.-]+\]\s*$|\Z)", re.M | re.S
)
_SCRIPT = """
cp -R --preserve=timestamps "$0" /tmp/game && cd /tmp/game && echo ready || exit
"$@" --headless --import </dev/null >/dev/null 2>&1
status=$?
[ -d .godot/imported ] || exit $status
rm -rf .godot/editor .godot/shader_cache
find . -type f -newer "$0/project.godot" ! -name project.godot ! -name '*.gd' -print0 | tar -c --null -T -
exit $status
"""


def needs_import(files: Tree) -> bool:
    """Scripts and text scenes load as they are, unless something is named by its id."""
    return any(PurePosixPath(path).suffix not in _NEVER_IMPORTED or b"uid://" in files[path] for path in files)


def assets_of(files: Tree) -> Tree:
    """All that an import sees, so no other script can shape what the cache gives to the next submission.

    Editor plug-ins and import scripts stay. Any other script is there, empty, only if it has an id to register.
    So is a scene or text resource, and the settings of play are left out, unless the import can read such things.
    """
    has_plugins = "res://" in settings_of(files[PROJECT]).get("editor_plugins/enabled", "")
    options = b"".join(content for path, content in files.items() if path.endswith(".import"))

    def takes_part(path: str) -> bool:
        ids = re.findall(
            rb"uid://\w+", _header(files[path]) if path.endswith(_DOCUMENTS) else files.get(f"{path}.uid", b"")
        )
        names = (f"res://{path}".encode(), *ids)
        return (has_plugins and path.startswith("addons/")) or any(name in options for name in names)

    idle = {path for path in files if path.endswith((".gd", *_DOCUMENTS)) and not takes_part(path)}
    changes: Changes = {path: b"" if f"{path}.uid" in files else None for path in idle if path.endswith(".gd")}
    if not has_plugins and idle == {path for path in files if path.endswith((".gd", *_DOCUMENTS))}:
        changes |= {path: _hollow(path, files[path]) for path in idle if path.endswith(_DOCUMENTS)}
        changes[PROJECT] = _PLAY_SETTINGS.sub(b"", files[PROJECT])
    return files.changed(changes)


def _header(document: bytes) -> bytes:
    return document[: document.find(b"]") + 1]


def _hollow(path: str, document: bytes) -> bytes | None:
    identity = b" ".join(_IDENTITY.findall(_header(document)))
    if b"uid://" not in identity:
        return None
    if path.endswith(".tres"):
        return b"[gd_resource format=3 %s]\n[resource]\n" % identity
    return b'[gd_scene format=3 %s]\n[node name="Empty" type="Node"]\n' % identity


def imported(sandbox: Sandbox, limits: Limits, assets: Tree) -> Tree:
    """The files that an import adds or changes."""
    key = digest(assets.digest, find_godot().version, _SCRIPT)
    path = user_cache_path("playproof") / "godot-imports" / f"{key[:32]}.tar"
    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_suffix(".lock")):
        if not path.exists():
            write_atomically(path, _import(sandbox, limits, assets).archive(), durable=True)
    return read_archive(path)


def _import(sandbox: Sandbox, limits: Limits, assets: Tree) -> Tree:
    most = limits.disk_mb * 2**20
    with tempfile.TemporaryDirectory(prefix="playproof-") as name:
        assets.write(folder := Path(name, "game"))
        share(folder)
        process = Process(sandbox, limits, _SCRIPT, folder, ())
        try:
            with process.cell.guard(IMPORT_SECONDS):
                if not process.output.readline():
                    raise process.failure()
                archive = process.output.read(most)
                if len(archive) == most:
                    raise StoppedError(limits.words("disk"))
                if process.wait():
                    raise process.death()
            return _unpacked(archive, most)
        except StoppedError as error:
            raise StoppedError(f"{error} while its assets were imported") from None
        finally:
            process.close()


def _unpacked(content: bytes, most: int) -> Tree:
    """A game's editor plug-in may have written the archive, so only plain files inside the project are taken."""
    files = {}
    try:
        with tarfile.open(fileobj=io.BytesIO(content), mode="r:") as archive:
            for entry in archive:
                path = PurePosixPath(entry.name)
                is_inside = path.parts and not path.is_absolute() and ".." not in path.parts
                if is_inside and entry.isfile() and not entry.issparse() and (file := archive.extractfile(entry)):
                    files[str(path)] = file.read(most)
    except tarfile.TarError:
        raise StoppedError("left nothing readable") from None
    return Tree(files)
