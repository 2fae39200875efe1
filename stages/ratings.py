"""Keeps people's ratings in the workspace, each tied to the submission that was rated."""

import hashlib
import json
from collections import defaultdict
from pathlib import Path
from statistics import fmean

from playproof.judge import documents
from playproof.judge.errors import InputError
from playproof.judge.hashing import digest
from playproof.judge.tracks import has_reference
from playproof.judge.visual.ratings import MEASURES, read_ratings
from playproof.stages import records, tables
from playproof.stages.context import Context, write_json
from playproof.stages.tables import Row

FILE = "ratings.json"


def submission_id(attempt: Row) -> str:
    changes = (attempt["changes"] or {}).items()
    return digest(attempt["task"], {path: text and hashlib.sha256(text).hexdigest() for path, text in changes})[:32]


def stored(context: Context) -> list[Row]:
    path = context.data / FILE
    return documents.parse(list[Row], path.read_bytes(), f"data/{FILE}") if path.exists() else []


def add_ratings(context: Context, path: Path, out_of: float | None) -> int:
    """All of the file, or none of it. A rater's new rating of a submission takes the place of their old one."""
    tasks, attempts = records.tasks(context), defaultdict(list)
    for attempt in tables.ATTEMPTS.read(context.data):
        if not has_reference(context.track(tasks[attempt["task"]].track)) and attempt["status"] != "unscored":
            for name in (attempt["task"], tasks[attempt["task"]].game):
                attempts[attempt["solver"].casefold(), name.casefold(), attempt["repeat"]].append(attempt)
    rows = {(row["submission"], row["rater"]): row for row in stored(context)}
    ratings = read_ratings(path.read_bytes(), path.name, out_of)
    for rating in ratings:
        found = attempts[rating.solver.casefold(), rating.task.casefold(), rating.repeat]
        found = [attempt for attempt in found if attempt["solver"] == rating.solver] or found
        if len(found) != 1:
            what = f"{rating.solver!r} on {rating.task!r}, repeat {rating.repeat}"
            raise InputError(f"{path.name}: {what}, is not exactly one of the workspace's generated games")
        labels = {"solver": found[0]["solver"], "task": found[0]["task"], "submission": submission_id(found[0])}
        rows[labels["submission"], rating.rater] = rating._asdict() | labels
    write_json(context.data / FILE, sorted(rows.values(), key=lambda row: json.dumps(row, sort_keys=True)))
    return len(ratings)


def by_submission(context: Context) -> dict[str, dict[str, float]]:
    """The mean over raters of each measure."""
    values: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for row in stored(context):
        for measure in (measure for measure in MEASURES if row[measure] is not None):
            values[row["submission"]][measure].append(row[measure])
    return {key: {measure: fmean(found) for measure, found in measures.items()} for key, measures in values.items()}
