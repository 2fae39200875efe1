"""What opening a project in the editor would add to it, for as few imports as possible. No source is rewritten."""

import re
import struct
from pathlib import PurePosixPath

from playproof.judge.engines.godot.classes import CLASS_TABLE, class_table
from playproof.judge.engines.godot.importing import assets_of, imported
from playproof.judge.engines.godot.project import PROJECT, settings_of
from playproof.judge.engines.godot.working_copy import LEFT_OUT
from playproof.judge.sandboxes import Limits, Sandbox
from playproof.judge.trees import Tree, matches

_UID_TABLE = ".godot/uid_cache.bin"
_LOADED_AS_THEY_ARE = (
    *("", ".cfg", ".cs", ".gd", ".gdextension", ".gdshader", ".gdshaderinc", ".godot", ".json", ".log", ".md"),
    *(".py", ".sh", ".tres", ".tscn", ".txt", ".uid", ".yaml"),
)
_IMPORT_SETTINGS = re.compile(rb"^\[(?:importer_defaults|rendering)\].*?(?=^\[\w+\]\s*$|\Z)", re.MULTILINE | re.DOTALL)
_UID_LINE = re.compile(rb'^uid="uid://.*\n', re.MULTILINE)
_OWN_UID = {
    ".uid": re.compile(rb"\A\s*uid://([a-z0-9]+)\s*\Z"),
    ".import": re.compile(rb'^uid="uid://([a-z0-9]+)"', re.MULTILINE),
    **dict.fromkeys((".tscn", ".tres"), re.compile(rb'\A[^\]]*\buid="uid://([a-z0-9]+)"')),
}


def opened(sandbox: Sandbox, limits: Limits, files: Tree) -> Tree:
    own = Tree({path: content for path, content in files.items() if not matches(path, LEFT_OUT)})
    assets = to_import(own)
    made = imported(sandbox, limits, assets) if len(assets) > 1 else Tree({})
    # An editor plug-in of the project may have written anything.
    kept = {
        path: content
        for path, content in made.items()
        if path.startswith(".godot/imported/") or not matches(path, LEFT_OUT)
        if path.endswith(".import") or path not in own
    }
    tables = {CLASS_TABLE: class_table(own), _UID_TABLE: _uid_table(own, made.get(_UID_TABLE, b""))}
    return Tree({**own, **kept, **tables})


def to_import(files: Tree) -> Tree:
    """Assets and their options, without ids: the same for versions of a project that differ in scenes and scripts."""
    assets = {
        path: _UID_LINE.sub(b"", content) if path.endswith(".import") else content
        for path, content in files.items()
        if PurePosixPath(path).suffix not in _LOADED_AS_THEY_ARE or PurePosixPath(path).name == ".gdignore"
    }
    options = b"".join(content for path, content in assets.items() if path.endswith(".import"))
    names_sources = b"uid://" in options or any(f'"res://{path}"'.encode() in options for path in {*files} - {*assets})
    if names_sources or "res://" in settings_of(files[PROJECT]).get("editor_plugins/enabled", ""):
        return assets_of(files)
    sections = [section.strip() for section in _IMPORT_SETTINGS.findall(files[PROJECT])]
    return Tree(assets | {PROJECT: b"\n".join([b"config_version=5", *sections, b""])})


def _uid_table(files: Tree, earlier: bytes) -> bytes:
    """Godot's table of resources by id. Ours come after the import's entries, and so win."""
    entries = []
    for path, content in files.items():
        suffix = PurePosixPath(path).suffix
        target = path.removesuffix(".uid").removesuffix(".import")
        if suffix in _OWN_UID and target in files and (found := _OWN_UID[suffix].search(content)):
            name = f"res://{target}".encode()
            entries.append(struct.pack("<qI", _number(found[1]), len(name)) + name)
    count = (int.from_bytes(earlier[:4], "little") + len(entries)) % 2**32
    return b"".join([struct.pack("<I", count), earlier[4:], *entries])


def _number(uid: bytes) -> int:
    """Base 34, as Godot has it: the digits follow `y`."""
    number = 0
    for code in uid:
        number = (number * 34 + (code - ord("a") if code >= ord("a") else code - ord("0") + 25)) % 2**63
    return number
