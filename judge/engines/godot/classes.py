"""Writes the table of `class_name`s that Godot's editor would, so that no change to a script needs an import."""

import json
import posixpath
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from playproof.judge import syntax
from playproof.judge.syntax import GDSCRIPT

CLASS_TABLE = ".godot/global_script_class_cache.cfg"


class _Header(NamedTuple):
    name: str
    extends: str
    annotations: frozenset[str]


def class_table(files: Mapping[str, bytes]) -> bytes:
    ignored = tuple(path.removesuffix(".gdignore") for path in files if posixpath.basename(path) == ".gdignore")
    headers = {path: _header(source) for path, source in files.items() if path.endswith(GDSCRIPT.suffixes)}
    classes = [
        {
            "class": header.name,
            "base": _base(path, headers),
            "path": f"res://{path}",
            "language": "GDScript",
            "icon": "",
            "is_abstract": "abstract" in header.annotations,
            "is_tool": "tool" in header.annotations,
        }
        for path, header in headers.items()
        if header.name and not path.startswith(ignored)
    ]
    return f"list={json.dumps(classes, ensure_ascii=False)}\n".encode()


@lru_cache(maxsize=1024)
def _header(source: bytes) -> _Header:
    name, extends, annotations = "", "RefCounted", set()
    for statement in syntax.parse(source, GDSCRIPT).named_children:
        if statement.type in ("annotation", "class_name_statement", "extends_statement", "ERROR"):
            for node in syntax.walk(statement):
                if node.type == "class_name_statement":
                    name = syntax.text(node.child_by_field_name("name"))
                elif node.type == "extends_statement" and node.named_children:
                    extends = syntax.text(node.named_children[0])
                elif node.type == "annotation" and not name:
                    annotations.add(syntax.text(node).removeprefix("@"))
    return _Header(name, extends, frozenset(annotations))


def _base(path: str, headers: Mapping[str, _Header]) -> str:
    """The nearest ancestor that has a name."""
    for _ in headers:
        extends = headers[path].extends
        if not extends.startswith(("'", '"')):
            return extends.partition(".")[0]
        target = extends.strip("'\"")
        relative = posixpath.normpath(posixpath.join(posixpath.dirname(path), target))
        path = target.removeprefix("res://") if target.startswith("res://") else relative
        if path not in headers:
            break
        if headers[path].name:
            return headers[path].name
    return "RefCounted"
