"""Commits and tags beside the user's own, without touching their branch or index."""

import os
import subprocess
from collections.abc import Mapping
from pathlib import Path

from playproof.judge.errors import InputError
from playproof.judge.tracks import CORPORA

PIPELINE_FILES = (
    *("dvc.yaml", "dvc.lock", "params.yaml", "plan.yaml", ".dvcignore", ".dvc/config", ".dvc/.gitignore"),
    *("data/.gitignore", "data/ratings.json", "data/weights.json"),
)
SOURCES = tuple(f"data/{name}" for name in (*CORPORA, "dependencies", "predictions"))
_IDENTITY = {
    f"GIT_{who}_{what}": value
    for who in ("AUTHOR", "COMMITTER")
    for what, value in (("NAME", "Playproof"), ("EMAIL", ""))
}


def git(root: Path, *arguments: str, stdin: bytes = b"", index: Path | None = None) -> bytes:
    environment = (
        os.environ | _IDENTITY | {"GIT_TERMINAL_PROMPT": "0"} | ({"GIT_INDEX_FILE": str(index)} if index else {})
    )
    result = subprocess.run(["git", *arguments], cwd=root, env=environment, input=stdin, capture_output=True)
    if result.returncode:
        raise InputError(f"git {arguments[0]}: {result.stderr.decode(errors='replace').strip()}")
    return result.stdout


def refs(root: Path, prefix: str) -> list[str]:
    return [
        ref.removeprefix(prefix) for ref in git(root, "for-each-ref", "--format=%(refname)", prefix).decode().split()
    ]


def commit(root: Path, message: str, added: Mapping[str, bytes]) -> str:
    """Of the pipeline's files, the corpus and these. The index is kept, so that unchanged games are not read again."""
    index = root / ".playproof/index"
    known = git(root, "ls-files", "-z", index=index).decode().split("\0")
    dropped = [path for path in known if path and not (os.path.lexists(root / path) and path.startswith(SOURCES))]
    git(root, "update-index", "--force-remove", "-z", "--stdin", stdin="\0".join(dropped).encode(), index=index)
    sources = git(root, "ls-files", "-z", "-co", "--exclude-standard", "--", *SOURCES, index=index).decode().split("\0")
    paths = [
        path for path in (*PIPELINE_FILES, *sources) if path and not path.endswith("/") and os.path.lexists(root / path)
    ]
    git(root, "update-index", "--add", "--replace", "-z", "--stdin", stdin="\0".join(paths).encode(), index=index)
    for path, content in added.items():
        blob = git(root, "hash-object", "-w", "--stdin", stdin=content).decode().strip()
        git(root, "update-index", "--add", "--cacheinfo", f"100644,{blob},{path}", index=index)
    tree = git(root, "write-tree", index=index).decode().strip()
    return git(root, "commit-tree", "--no-gpg-sign", "-m", message, tree).decode().strip()
