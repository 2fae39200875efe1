"""Writes the report: one page of results, and a page of evidence for each attempt."""

import hashlib
import json
import shutil
import tempfile
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from statistics import fmean
from typing import Any

import jinja2
import pyarrow.compute as pc
from plotly.offline import get_plotlyjs

from playproof.judge import patches
from playproof.judge.errors import InputError
from playproof.judge.games import open_snapshot
from playproof.judge.hashing import digest
from playproof.judge.progress import Progress
from playproof.judge.tracks import Filmed
from playproof.judge.verdicts import Verdict
from playproof.report import charts, evidence
from playproof.stages import records, tables
from playproof.stages.context import Context
from playproof.stages.gates import ATTEMPT
from playproof.stages.store import Attempt
from playproof.stages.tables import Row

PAGES = Path(__file__).with_name("pages")
MARK = ".playproof-report"
MAX_TEXT = 400_000
MAX_FAILURES = 50
Key = tuple[Any, ...]


def write_report(context: Context, folder: Path, nights: Sequence[Row], public: bool, replays: int) -> None:
    """The folder is replaced whole, so that nothing private stays behind in a public report."""
    if folder.exists() and (not folder.is_dir() or (any(folder.iterdir()) and not (folder / MARK).exists())):
        raise InputError(f"{folder} is not an earlier report; choose a new or empty folder")
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".partial-") as name:
        _Site(context, Path(name, "report"), public).write(nights, replays)
        shutil.rmtree(folder, ignore_errors=True)
        Path(name, "report").rename(folder)


def _key(row: Row) -> Key:
    return tuple(row[name] for name in ATTEMPT)


def _page(row: Row) -> str:
    return f"attempts/{digest(row['solver'], row['task'])[:20]}-{row['repeat']}.html"


class _Site:
    def __init__(self, context: Context, folder: Path, public: bool) -> None:
        self.context, self.folder, self.public = context, folder, public
        self.scores, self.tasks = tables.SCORES.read(context.data), records.tasks(context)
        self.environment = jinja2.Environment(
            loader=jinja2.FileSystemLoader(PAGES), autoescape=True, trim_blocks=True, auto_reload=False
        )
        self.environment.globals |= {"page": _page, "label": charts.label, "public": public}
        self.environment.filters["number"] = lambda value, digits=1: "-" if value is None else f"{value:,.{digits}f}"

    def write(self, nights: Sequence[Row], replays: int) -> None:
        for part in ("attempts", "media"):
            (self.folder / part).mkdir(parents=True)
        for name in ("report.css", "report.js"):
            shutil.copy(PAGES / name, self.folder)
        (self.folder / "plotly.js").write_text(get_plotlyjs(), "utf-8")
        (self.folder / MARK).touch()
        (self.folder / ".gitignore").write_text("" if self.public else "*\n")
        self._render("index.html", "index.html", **self._overview(nights))
        found = {} if self.public else self._replays(replays)
        looks = {_key(row): row for row in tables.LOOKS.read(self.context.data)}
        repeats = defaultdict(list)
        for row in self.scores:
            repeats[row["solver"], row["task"]].append(row)
        with Progress("report", len(self.scores)) as progress:
            for row in self.scores:
                facts = self._looks(row, looks.get(_key(row))) | ({} if self.public else self._evidence(row, found))
                self._render("attempt.html", _page(row), row=row, repeats=repeats[row["solver"], row["task"]], **facts)
                progress.advance()

    def _render(self, template: str, path: str, **facts: Any) -> None:
        text = self.environment.get_template(template).render(facts, top="../" * path.count("/"))
        (self.folder / path).write_text(text, "utf-8", errors="replace")

    def _overview(self, nights: Sequence[Row]) -> dict[str, Any]:
        data, tracks = self.context.data, []
        board, breakdown = tables.LEADERBOARD.read(data), tables.BREAKDOWN.read(data)
        for name in dict.fromkeys(row["track"] for row in board):
            rows, scores = ([row for row in found if row["track"] == name] for found in (board, self.scores))
            attempts: dict[str, dict[str, list[Row]]] = defaultdict(lambda: defaultdict(list))
            for row in scores:
                attempts[row["task"]][row["solver"]].append(row)
            groups: dict[tuple[str, str], dict[str, float]] = defaultdict(dict)
            for row in breakdown:
                if row["track"] == name and not (self.public and row["by"] == "operator"):
                    groups[row["by"], row["group"]][row["solver"]] = row["value"]
            figures = (charts.survival(scores), charts.cost_against_score(rows))
            tracks.append(
                {
                    "name": name,
                    "board": rows,
                    "figures": [*figures, charts.trends([row for row in nights if row["track"] == name])],
                    "grid": {task: {who: _cell(found) for who, found in own.items()} for task, own in attempts.items()},
                    "breakdown": sorted(groups.items()),
                }
            )
        metrics = {name: json.loads((data / f"metrics/{name}.json").read_bytes()) for name in ("validation", "visual")}
        return {"tracks": tracks, "release": self.context.plan.release, **metrics}

    @cached_property
    def _failures(self) -> dict[Key, list[Verdict]]:
        """The first verdict of each check that did not pass, those that break a rule first."""
        table = tables.VERDICTS.arrow(self.context.data)
        found: dict[Key, dict[str, Verdict]] = defaultdict(dict)
        for batch in table.filter(pc.not_equal(table["status"], "passed")).to_batches(10_000):
            for row in batch.to_pylist():
                if row["check"] not in (checks := found[_key(row)]):
                    checks[row["check"]] = records.build(Verdict, row)
        return defaultdict(list, {k: sorted(v.values(), key=lambda v: v.cause != "rule") for k, v in found.items()})

    @cached_property
    def _attempts(self) -> dict[Key, Row]:
        return {_key(row): row for row in tables.ATTEMPTS.read(self.context.data)}

    @cached_property
    def _stored(self) -> dict[str, bytes]:
        return {row["key"]: row["record"] for row in tables.STORE.read(self.context.data)}

    @cached_property
    def _films(self) -> dict[str, bytes]:
        return {
            row["film"]: row["video"]
            for row in tables.FILMS.arrow(self.context.data).drop_columns("stills").to_pylist()
        }

    def _replays(self, most: int) -> dict[Key, tuple[Verdict, evidence.Replay]]:
        """Every failure gets its plots. Films go to real solvers first."""
        jobs: dict[Key, tuple[Any, ...]] = {}
        for row in sorted(self.scores, key=lambda row: row["control"]):
            task, track = self.tasks[row["task"]], self.context.track(row["track"])
            game = open_snapshot(snapshot := records.snapshot_of(self.context, task))
            steered = {name for name, planned in game.cases.items() if any(c.kind == "bot" for c in planned.checks)}
            verdict = next(
                (v for v in self._failures[_key(row)] if v.case in game.cases and v.case not in steered), None
            )
            if verdict and not isinstance(track, Filmed):
                jobs[_key(row)] = (
                    snapshot,
                    track,
                    task,
                    self._attempts[_key(row)]["changes"],
                    verdict,
                    len(jobs) < most,
                )
        with self.context.pool() as pool:
            found = pool.map(evidence.replay, jobs.values(), "replays")
        return {key: (job[4], replay) for (key, job), replay in zip(jobs.items(), found, strict=True)}

    def _evidence(self, row: Row, replays: dict[Key, tuple[Verdict, evidence.Replay]]) -> dict[str, Any]:
        task, attempt = self.tasks[row["task"]], self._attempts[_key(row)]
        game, failures = open_snapshot(records.snapshot_of(self.context, task)), self._failures[_key(row)]
        if record := self._stored.get(attempt["key"]):
            stored = Attempt.model_validate_json(record)
            diff, transcript = stored.diff, stored.transcript
        else:
            workspace, transcript = self.context.track(task.track).workspace(task, game), []
            diff = patches.diff(workspace, workspace.changed(attempt["changes"])) if attempt["changes"] else b""
        facts = {
            "brief": task.brief,
            "failures": [
                (v, v.rule or (v.check in game.checks and game.checks[v.check].rule)) for v in failures[:MAX_FAILURES]
            ],
            "more": len(failures[MAX_FAILURES:]),
            "diff": diff[:MAX_TEXT].decode(errors="replace").splitlines(),
            "transcript": [json.dumps(step, indent=1, ensure_ascii=False)[:MAX_TEXT] for step in transcript],
        }
        if _key(row) not in replays:
            return facts
        verdict, replay = replays[_key(row)]
        figures = [charts.signal(name, *values, verdict.tick) for name, values in replay.signals.items()]
        videos = {name: self._media(video) for name, video in replay.videos.items() if video}
        return facts | {"replayed": verdict, "replay": replay, "figures": figures, "videos": videos}

    def _looks(self, row: Row, look: Row | None) -> dict[str, Any]:
        task = self.tasks[row["task"]]
        if look is None or (self.public and open_snapshot(records.snapshot_of(self.context, task)).manifest.private):
            return {}
        videos = {
            "submission": self._films.get(look["film"]),
            "reference": dict(task.files).get("reference/video.webm"),
        }
        return {
            "videos": {name: self._media(video) for name, video in videos.items() if video},
            "flaws": look["flaws"],
            "marks": {} if self.public else json.loads(look["marks"] or "{}"),
        }

    def _media(self, video: bytes) -> str:
        path = f"media/{hashlib.sha256(video).hexdigest()[:20]}.webm"
        (self.folder / path).write_bytes(video)
        return path


def _cell(attempts: Sequence[Row]) -> dict[str, Any]:
    """It leads to the worst repeat."""
    scores, objectives = ([row[name] for row in attempts if row[name] is not None] for name in ("score", "objective"))
    worst = min(attempts, key=lambda row: row["score"] or row["objective"] or 0)
    return {
        "score": fmean(scores) if scores else None,
        "objective": fmean(objectives) if objectives else None,
        "row": worst,
    }
