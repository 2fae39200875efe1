"""Records each run under a git ref of its own, without touching the user's branch or index."""

import os
import subprocess
import tempfile
from datetime import UTC, datetime
from pathlib import Path

from playproof.judge.errors import InputError

FILES = ("dvc.yaml", "dvc.lock", "params.yaml", "plan.yaml")
REFS = "refs/playproof/runs"


def record(root: Path, message: str) -> str:
    """Commits the files that name the run's inputs and outputs, and returns the run's id."""
    with tempfile.TemporaryDirectory() as folder:
        identity = {
            f"GIT_{who}_{what}": value
            for who in ("AUTHOR", "COMMITTER")
            for what, value in (("NAME", "Playproof"), ("EMAIL", ""))
        }
        environment = os.environ | identity | {"GIT_INDEX_FILE": str(Path(folder, "index"))}

        def git(*arguments: str) -> str:
            result = subprocess.run(["git", *arguments], cwd=root, env=environment, capture_output=True, text=True)
            if result.returncode:
                raise InputError(f"the run finished, but git could not record it: {result.stderr.strip()}")
            return result.stdout.strip()

        git("add", "--force", "--", *(name for name in FILES if (root / name).exists()))
        commit = git("commit-tree", "--no-gpg-sign", "-m", message, git("write-tree"))
        run = f"{datetime.now(UTC):%Y%m%d-%H%M%S}-{commit[:6]}"
        git("update-ref", f"{REFS}/{run}", commit)
    return run
