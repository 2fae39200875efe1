"""Records each run under a git ref of its own, and opens earlier ones."""

import json
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from playproof.flows.pipeline import Pipeline
from playproof.judge import documents
from playproof.judge.errors import InputError
from playproof.judge.progress import say
from playproof.stages import frozen, tables
from playproof.stages.comparing import brief_scores
from playproof.stages.context import Context
from playproof.stages.git import commit, git, refs
from playproof.stages.settings import Selection

REFS = "refs/playproof/runs/"
RECORD = "run.json"


def record(context: Context, selection: Selection, until: str | None) -> str:
    """Commits what names the run's inputs and outputs, with its scores, and returns the run's id."""
    now, finished = datetime.now(UTC), until in (None, "aggregate")
    summary = selection.model_dump(mode="json") | {"time": now.isoformat(timespec="seconds"), "until": until}
    results = {
        "leaderboard": tables.LEADERBOARD.read(context.data) if finished else [],
        "scores": brief_scores(context, tables.SCORES.read(context.data)) if finished else [],
    }
    made = commit(context.root, json.dumps(summary), {RECORD: json.dumps(results).encode()})
    run = f"{now:%Y%m%d-%H%M%S}-{made[:6]}"
    git(context.root, "update-ref", REFS + run, made)
    push(context, REFS + run)
    return run


def push(context: Context, ref: str) -> None:
    """A failure loses nothing, so it is only said."""
    try:
        Pipeline(context).push()
        if context.params.git_remote:
            git(context.root, "push", "--", context.params.git_remote, ref)
    except InputError as error:
        say(f"{ref.split('/')[-1]} is recorded here, but was not pushed: {error}")


def runs(context: Context) -> list[dict[str, Any]]:
    """Oldest first."""
    lines = git(context.root, "for-each-ref", "--format=%(refname:lstrip=3) %(subject)", REFS).decode().splitlines()
    return [{"id": run} | json.loads(summary) for run, _, summary in (line.partition(" ") for line in lines)]


def results(context: Context, run: str) -> dict[str, list[dict[str, Any]]]:
    found: dict[str, list[dict[str, Any]]] = json.loads(git(context.root, "show", f"{_ref(context, run)}:{RECORD}"))
    if not found["leaderboard"]:
        raise InputError(f"the run {run} has no scores")
    return found


def nights(context: Context) -> list[dict[str, Any]]:
    """Every night's leaderboard rows."""
    found = (run for run in runs(context) if run["night"])
    return [row | {"night": run["night"]} for run in found for row in results(context, run["id"])["leaderboard"]]


@contextmanager
def opened(context: Context, run: str) -> Iterator[Context]:
    """A passing copy of the workspace as that run left it. It shares the caches and the paid work."""
    ref = _ref(context, run)
    context.local.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=context.local, prefix="run-") as name:
        folder = Path(name)
        frozen.check_out(context.root, ref, folder)
        stages = documents.load((folder / "dvc.lock").read_bytes(), "dvc.lock")["stages"].values()
        frozen.fetch(context.root, ref, [output["path"] for stage in stages for output in stage["outs"]], folder)
        git(folder, "init", "--quiet")
        if tag := Context(folder).plan.release:
            git(folder, "fetch", "--quiet", str(context.root), f"refs/tags/{tag}:refs/tags/{tag}")
        for shared in (".dvc/cache", *(f".playproof/{part}" for part in ("traces", "attempts", "replies", "calls"))):
            (context.root / shared).mkdir(exist_ok=True)
            (folder / shared).parent.mkdir(exist_ok=True)
            (folder / shared).symlink_to(context.root / shared)
        yield Context(folder)


def _ref(context: Context, run: str) -> str:
    if len(found := [name for name in refs(context.root, REFS) if name == run or name.endswith(f"-{run}")]) != 1:
        raise InputError(f"no run {run!r}; `playproof runs` lists them")
    return REFS + found[0]
