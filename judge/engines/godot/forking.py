"""Builds the library by which the driver forks Godot, and says which games may be played in forks."""

import os
import re
import shutil
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

from playproof.judge.agents.installing import install_once, run_installer
from playproof.judge.errors import MachineError
from playproof.judge.hashing import digest
from playproof.judge.trees import Tree

_SOURCE = Path(__file__).with_name("driver") / "fork.c"
_OPTIONS = ("-O2", "-shared", "-fPIC", "-U_FORTIFY_SOURCE", "-Wl,-z,nodelete,-z,now")
_EXTENSION = b"""[configuration]
entry_symbol="playproof_fork"
compatibility_minimum="4.5"
[libraries]
linux="fork.so"
"""
_TELLS_A_FORK = re.compile(
    rb'GDExtension|entry_symbol|get_process_id|get_static_memory|Performance\.|"/proc\b'
    rb"|OS\.(?:execute|create_process|create_instance|kill)"
)
"""A fork has another id, other neighbours and another age. Native code and other programs could see more."""
_MAY_HOLD_CODE = (".gd", ".tscn", ".tres", ".gdextension")


def build_library() -> Path:
    def compile_into(folder: Path) -> None:
        if not (compiler := shutil.which("cc")):
            raise MachineError("there is no C compiler; install the packages gcc and libc6-dev")
        run_installer("cc", [compiler, *_OPTIONS, "-o", "fork.so", str(_SOURCE)], folder)

    name = f"godot-fork-{digest(_SOURCE.read_text('utf-8'), _OPTIONS)[:12]}"
    return install_once(name, compile_into, "engines") / "fork.so"


@cache
def library_files() -> dict[str, bytes]:
    """What the driver's folder needs for forks. It is empty on a machine that cannot build the library."""
    with suppress(MachineError):
        return {"fork.so": build_library().read_bytes(), "fork.cfg": _EXTENSION}
    return {}


def may_fork(files: Tree) -> bool:
    if os.environ.get("PLAYPROOF_GODOT_FORKS") == "0" or not library_files():
        return False
    return not any(_tells_a_fork(content) for path, content in files.items() if path.endswith(_MAY_HOLD_CODE))


@lru_cache(maxsize=1024)
def _tells_a_fork(source: bytes) -> bool:
    return _TELLS_A_FORK.search(source) is not None
