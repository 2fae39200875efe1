"""Makes, verifies and compares releases."""

import json
import re
import tempfile
import uuid
from collections import Counter
from dataclasses import replace
from importlib.metadata import version
from itertools import groupby
from pathlib import Path
from typing import Any

import jinja2
from pydantic import TypeAdapter

from playproof.judge.errors import InputError
from playproof.judge.games import open_snapshot
from playproof.judge.hashing import digest
from playproof.judge.pool import Pool
from playproof.judge.tasks import Task
from playproof.judge.tracks import InRounds
from playproof.judge.visual.critic import PROMPT
from playproof.stages import frozen, gates, records, tables, weights
from playproof.stages.context import Context, write_json
from playproof.stages.fingerprint import verify_engines
from playproof.stages.frozen import Release
from playproof.stages.git import SOURCES, commit, git, refs
from playproof.stages.settings import Selection
from playproof.stages.validate import judge_controls, proof_of

ALL_OUTPUTS = tuple(output for outputs in frozen.OUTPUTS.values() for output in outputs)


def verify_new_tag(context: Context, tag: str) -> None:
    if not re.fullmatch(r"\w[\w+-]*(\.[\w+-]+)*", tag) or tag.endswith(".lock") or len(tag) > 100:
        raise InputError(f"{tag!r} cannot name a release; use letters, digits, dots and dashes")
    if tag in refs(context.root, "refs/tags/"):
        raise InputError(f"the tag {tag} exists, and tags never move; choose another")


def create(context: Context, tag: str) -> Release:
    """Of the validate stage's output as it stands."""
    verify_new_tag(context, tag)
    if not (tasks := records.tasks(context)):
        raise InputError("there is no validated task to release")
    gates.release(tables.TASKS.arrow(context.data), tables.GAMES.arrow(context.data))
    release = Release(
        tag=tag,
        canary=f"playproof canary {uuid.uuid4()}",
        playproof=version("playproof"),
        engines=json.loads((context.data / "fingerprint/validate.json").read_bytes())["engines"],
        vision_prompt=PROMPT,
        params=context.params.model_dump(mode="json", include=set(frozen.FROZEN_PARAMS))
        | {"tracks": {name: _settings(context, name) for name in sorted({task.track for task in tasks.values()})}},
        weights=weights.for_release(context, tasks),
        files=frozen.hashes(context.root, ALL_OUTPUTS),
        tasks={name: _facts(context, task) for name, task in tasks.items()},
    )
    if release.weights:
        write_json(context.data / weights.FROZEN, release.weights)
    papers = {frozen.MANIFEST: release.model_dump_json(indent=1), frozen.DATASHEET: datasheet(context, release)}
    made = commit(context.root, f"Release {tag}", {path: text.encode() for path, text in papers.items()})
    git(context.root, "tag", "--no-sign", "--annotate", "--message", f"Playproof release {tag}", tag, made)
    return release


def datasheet(context: Context, release: Release) -> str:
    template: jinja2.Template = jinja2.Template(
        Path(__file__).with_name("datasheet.md.j2").read_text("utf-8"), trim_blocks=True
    )
    return template.render(
        release=release,
        tracks=Counter(task["track"] for task in release.tasks.values()),
        counts=Counter(task["game"] for task in release.tasks.values()),
        games=tables.GAMES.read(context.data),
        validation=json.loads((context.data / "metrics/validation.json").read_bytes()),
    )


def verify(context: Context, tag: str) -> dict[str, int]:
    """Checks every hash, and replays each task solved and untouched with an empty cache."""
    pinned = context.viewing(Selection(release=tag))
    release = pinned.release
    assert release
    _verify_checkout(context, release)
    with tempfile.TemporaryDirectory() as name:
        frozen.restore(context.root, release, ALL_OUTPUTS, folder := Path(name))
        verify_engines(pinned, release)
        if release.vision_prompt != PROMPT:
            raise InputError(f"{tag} was made with another prompt for the vision model; make a new release")
        rows = tables.TASKS.read(folder / "data")
        proofs, tasks = {row["id"]: row["proof"] for row in rows}, map(records.task, rows)
        with Pool(replace(pinned.play_settings, cache=folder / "traces"), context.params.jobs) as pool:
            for (snapshot, track), group in groupby(tasks, lambda task: (task.snapshot, task.track)):
                path = folder / "data/ingest" / snapshot
                for task, *verdicts in judge_controls(pool, path, pinned.track(track), list(group)):
                    if proof_of(*verdicts) != proofs[task.id]:
                        raise InputError(f"{tag} does not verify: {task.id} gets other verdicts here")
            return {"files": len(release.files), "tasks": len(rows), "replayed": pool.take_counts()["replayed"]}


def diff(context: Context, first: str, second: str) -> dict[str, Any]:
    old, new = (frozen.read_release(context.root, tag) for tag in (first, second))
    both = sorted(old.tasks.keys() & new.tasks.keys())
    rewritten = [name for name in both if old.tasks[name]["seen"] != new.tasks[name]["seen"]]
    rejudged = [name for name in both if name not in rewritten and _judging(old, name) != _judging(new, name)]
    added, gone = sorted(new.tasks.keys() - old.tasks.keys()), sorted(old.tasks.keys() - new.tasks.keys())
    every = old.tasks | new.tasks
    moved = {every[name]["track"] for name in (*rewritten, *rejudged, *added, *gone)}
    reasons = new.params["withdrawn"]
    return {
        "added": added,
        "removed": [name for name in gone if name not in reasons],
        "withdrawn": {name: reasons[name] for name in gone if name in reasons},
        "need_new_attempts": rewritten,
        "need_rescoring": rejudged,
        "comparable_tasks": [name for name in both if name not in {*rewritten, *rejudged}],
        "comparable_tracks": sorted({task["track"] for task in every.values()} - moved),
    }


def _settings(context: Context, track: str) -> Any:
    """With the defaults written out, which a later Playproof may change."""
    return TypeAdapter(type(found := context.track(track))).dump_python(found, mode="json")


def _facts(context: Context, task: Task) -> dict[str, str]:
    track, game = context.track(task.track), open_snapshot(records.snapshot_of(context, task))
    seen = digest(track.workspace(task, game).digest, track.rounds(task, game) if isinstance(track, InRounds) else ())
    where = {name: getattr(task, name) for name in ("game", "track", "engine", "snapshot")}
    return where | {"seen": seen, "judged_by": digest(repr(task))}


def _judging(release: Release, name: str) -> tuple[object, ...]:
    task, params = release.tasks[name], release.params
    settings = {
        k: v for k, v in params["tracks"][task["track"]].items() if k not in ("tasks_per_game", "sets_per_game")
    }
    looks = (params["visual"], release.vision_prompt) if "video" in settings or "judge_model" in settings else None
    shared = (release.playproof, release.engines.get(task["engine"]), params["limits"])
    return task["judged_by"], settings, looks, shared, release.weights.get(f"{name} {task['snapshot']}")


def _verify_checkout(context: Context, release: Release) -> None:
    """Where the workspace claims to hold this release's outputs, its own copy must be whole too."""
    tagged = git(context.root, "show", f"refs/tags/{release.tag}:dvc.lock")
    lock = context.root / "dvc.lock"
    if lock.exists() and lock.read_bytes() == tagged and tables.TASKS.exists(context.data):
        frozen.verify_files(release, context.root, ALL_OUTPUTS, "the workspace")
    if release.tag in git(context.root, "tag", "--points-at", _head(context)).decode().split():
        changed = (
            git(context.root, "diff", "--name-only", f"refs/tags/{release.tag}", "--", *SOURCES).decode().split("\n")
        )
        if changed[0]:
            raise InputError(f"{release.tag} does not verify: {changed[0]} differs in the workspace")


def _head(context: Context) -> str:
    """Or the empty tree, before the first commit."""
    try:
        return git(context.root, "rev-parse", "--verify", "HEAD").decode().strip()
    except InputError:
        return git(context.root, "mktree").decode().strip()
