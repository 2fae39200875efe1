"""The locked part of a Unity project, and what can be told of a project from its files alone."""

import json
import re
from functools import cache
from pathlib import Path

from playproof.judge.trees import Tree, matches

VERSION = "6000.3.23f1"
ENTRY, LOCKED = "Assets/Game.cs", "Assets/Playproof"
DRIVER = Path(__file__).parent / "driver"
CORE = ("GB.cs", "Driver.cs", "Signal.cs", "Json.cs")
_MODULES = "animation audio imageconversion imgui jsonserialize particlesystem physics physics2d screencapture ui"
_NOT_BUILT = ("*/editor", "*.dll", "*.so", "*.so.[0-9]*", "*.asmdef", "*.asmref", "*.rsp")
_COMMENT = re.compile(rb"""(@"(?:[^"]|"")*"|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')|//[^\n]*|/\*.*?\*/""", re.DOTALL)
_WAY_OUT = re.compile(rb"\b(Process\s*\.\s*Start|ProcessStartInfo|StartInfo|DllImport)\b")


@cache
def locked() -> Tree:
    packages = {f"com.unity.modules.{name}": "1.0.0" for name in _MODULES.split()} | {"com.unity.ugui": "2.0.0"}
    return Tree(
        {
            **{f"{LOCKED}/{name}": (DRIVER / name).read_bytes() for name in (*CORE, "UnityHost.cs")},
            f"{LOCKED}/Editor/Builder.cs": (DRIVER / "Builder.cs").read_bytes(),
            "Packages/manifest.json": json.dumps({"dependencies": packages}, indent=2).encode() + b"\n",
            "ProjectSettings/ProjectVersion.txt": f"m_EditorVersion: {VERSION}\n".encode(),
        }
    )


def own(files: Tree) -> Tree:
    """What is built of a submission, beside the locked files."""
    return Tree({path: files[path] for path in _assets(files) if files[path] and not matches(path.lower(), _NOT_BUILT)})


def scripts(files: Tree) -> dict[str, bytes]:
    """Its own C#, without comments."""
    found = {path: text for path, text in own(files).items() if path.endswith(".cs")}
    return {path: _COMMENT.sub(lambda match: match[1] or b" ", text) for path, text in found.items()}


def launching(files: Tree) -> str | None:
    for path, code in scripts(files).items():
        if _WAY_OUT.search(code) and b"godot" in code.lower():
            return f"{path} launches or loads Godot"
    return None


def problems(files: Tree) -> list[str]:
    """An editor rewrites the other locked files as it opens a project, so only the scripts are compared."""
    found = [
        f"{path} is locked, and was {'changed' if path in files else 'removed'}"
        for path, text in locked().items()
        if path.endswith(".cs") and files.get(path, b"").split() != text.split()
    ]
    found += [f"{path} is no source or asset of a game" for path in _assets(files) if matches(path.lower(), _NOT_BUILT)]
    if not re.search(rb"\bclass\s+Game\b", scripts(files).get(ENTRY, b"")):
        found.append(f"{ENTRY} has no class Game")
    return found


def _assets(files: Tree) -> list[str]:
    return [path for path in files if path.startswith("Assets/") and not path.startswith(f"{LOCKED}/")]
