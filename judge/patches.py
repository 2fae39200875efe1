"""Makes and applies patches with git, clear of the user's configuration and of any enclosing repository."""

import codecs
import os
import re
import subprocess
import tempfile
from pathlib import Path

from playproof.judge.errors import PatchError
from playproof.judge.trees import Tree, read_folder


def diff(before: Tree, after: Tree) -> bytes:
    """A patch that `git apply` turns from `before` into `after`, byte for byte."""
    changed = before.changes_to(after)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        Tree({path: before[path] for path in changed if path in before}).write(folder / "a")
        Tree({path: after[path] for path in changed if path in after}).write(folder / "b")
        result = _git(folder, "diff", "--no-index", "--binary", "--no-prefix", "--no-renames", "a", "b")
    if result.returncode > 1:
        raise PatchError(result.stderr.decode(errors="replace").strip())
    return result.stdout


def apply(tree: Tree, patch: bytes) -> Tree:
    patch = patch.removeprefix(codecs.BOM_UTF8)
    if not patch.strip():
        return tree
    if re.match(rb"[^\n]*\r\n", patch):  # Headers never end in CR, so an editor converted the whole patch.
        patch = patch.replace(b"\r\n", b"\n")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        tree.write(folder)
        # Editors and shells strip a patch's last newline; agents' patches often miss a file's CRs.
        result = _git(folder, "apply", "--whitespace=nowarn", "--ignore-whitespace", stdin=patch + b"\n")
        if result.returncode:
            reasons = result.stderr.decode(errors="replace").replace("error: ", "").strip().splitlines()
            raise PatchError("the patch does not apply: " + "; ".join(reasons[:3]))
        return read_folder(folder)


def _git(folder: Path, *arguments: str, stdin: bytes = b"") -> subprocess.CompletedProcess[bytes]:
    environment = {
        "PATH": os.environ.get("PATH", os.defpath),
        "GIT_CONFIG_GLOBAL": os.devnull,
        "GIT_CONFIG_NOSYSTEM": "1",
        "GIT_CEILING_DIRECTORIES": str(folder.parent),
    }
    return subprocess.run(["git", *arguments], cwd=folder, env=environment, input=stdin, capture_output=True)
