"""A workspace: a git repository with the pipeline, its games and its results."""

import difflib
import json
import subprocess
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from playproof.flows import history, operations
from playproof.flows.pipeline import Pipeline, Rerun, link_scripts
from playproof.judge import scoring
from playproof.judge.errors import InputError
from playproof.judge.games import open_snapshot
from playproof.judge.player import Player
from playproof.judge.pool import Pool
from playproof.judge.tasks import Task
from playproof.judge.tracks import Filmed, InRounds, has_reference, is_in_engine
from playproof.judge.trees import Changes, Tree, read_folder
from playproof.judge.verdicts import Verdict, failing
from playproof.stages import comparing, records, tables, weights
from playproof.stages.context import Context
from playproof.stages.forecast import forecast
from playproof.stages.importing import import_tasks
from playproof.stages.judge import judge_all
from playproof.stages.planning import check_solvers, settle
from playproof.stages.settings import Selection
from playproof.stages.store import Attempt
from playproof.stages.tables import Row

_TEMPLATE = Path(__file__).with_name("template")
BUNDLED_GAMES = _TEMPLATE / "games"
_COPIED = {
    "dvc.yaml": "dvc.yaml",
    "params.yaml": "params.yaml",
    ".dvc/config": "dvc-config",
    ".dvcignore": "dvcignore",
    "data/.gitignore": "data-gitignore",
}
_WRITTEN = {
    ".dvc/.gitignore": b"/config.local\n/tmp\n/cache\n",
    ".playproof/.gitignore": b"*\n",
    "data/games/.gitkeep": b"",
}


class Workspace:
    def __init__(self, root: Path = Path()) -> None:
        self.context = Context(root)

    @classmethod
    def create(cls, root: Path, empty: bool = False) -> "Workspace":
        files = _WRITTEN | {name: (_TEMPLATE / source).read_bytes() for name, source in _COPIED.items()}
        if not empty:
            for bundled in (BUNDLED_GAMES, *(_TEMPLATE / name for name in ("logic", "briefs", "chains"))):
                files |= {f"data/{bundled.name}/{path}": content for path, content in read_folder(bundled).items()}
        if taken := [name for name in sorted(files) if (root / name).exists()]:
            raise InputError(f"{root} already has {taken[0]}; choose a new or empty folder")
        Tree(files).write(root)
        subprocess.run(["git", "init", "--quiet"], cwd=root, check=True, stderr=subprocess.DEVNULL)
        workspace = cls(root)
        link_scripts(workspace.context)
        return workspace

    def import_tasks(self, format_name: str, path: Path, globs: Sequence[str] = ()) -> list[Row]:
        return import_tasks(self.context, format_name, path, globs)

    def run(self, selection: Selection, until: str | None = None) -> str:
        """Runs the Prefect flow, and returns the run's id."""
        from playproof.flows.server import prefect_server

        settle(self.context, selection)  # A mistake should not have to wait for Prefect to start.
        if "solve" in Pipeline(self.context).order(until):
            check_solvers(self.context, selection)
        with prefect_server(self.context.local / "prefect"):
            from playproof.flows.benchmark import benchmark

            chosen = selection.model_dump(mode="json", exclude={"night"})
            run: str = benchmark(str(self.context.root), **chosen, until=until)
        self.context = Context(self.context.root)
        return run

    def forecast(self, selection: Selection) -> list[Row]:
        """What `run` would attempt, for every solver in the plan. It calls no model, and leaves the plan alone."""
        plan = self.context.plan.with_selection(settle(self.context, selection))
        current = tables.TASKS.exists(self.context.data) and Pipeline(self.context).is_current("validate")
        return forecast(self.context.viewing(selection), plan, current)

    def stage(self, name: str, force: bool = False, cache: bool = True, run: str | None = None) -> Rerun:
        return operations.rerun_stage(self.context, name, force, cache, run)

    def runs(self) -> list[Row]:
        return history.runs(self.context)

    def compare(self, first: str, second: str, run: str | None = None) -> list[Row]:
        if run:
            scores = history.results(self.context, run)["scores"]
        else:
            scores = comparing.brief_scores(self.context, tables.SCORES.read(self.context.data))
        return comparing.compare(scores, first, second, self.context.params.aggregate)

    def problems(self) -> list[tuple[str, str]]:
        """Each game that ingest refused, and each thing that validation found wrong."""
        data = self.context.data
        games = tables.GAMES.read(data) if tables.GAMES.exists(data) else []
        found = tables.PROBLEMS.read(data) if tables.PROBLEMS.exists(data) else []
        refused = [(row["game"], f"refused: {row['refusal']}") for row in games if row["refusal"]]
        return refused + [(row["game"], row["problem"]) for row in found]

    def unscored(self) -> Counter[tuple[str, str]]:
        """How many attempts are unscored, by solver and reason."""
        rows = tables.VERDICTS.read(self.context.data, status="unscored")
        looks = [row for row in tables.LOOKS.read(self.context.data) if row["reason"]]
        return Counter((row["solver"], row.get("observed") or row["reason"]) for row in (*rows, *looks))

    def tasks(self) -> list[Task]:
        return list(records.tasks(self.context).values())

    def task(self, name: str) -> Task:
        if found := records.tasks(self.context, id=name):
            return found[name]
        close = difflib.get_close_matches(name, records.tasks(self.context), 1, 0.9)
        raise InputError(
            f"no task {name!r}; " + (f"did you mean {close[0]}?" if close else "`playproof tasks` lists them")
        )

    def is_in_engine(self, task: Task) -> bool:
        """Whether another benchmark's test judges it from inside the game."""
        return is_in_engine(self.context.track(task.track))

    def checkout(self, name: str, folder: Path, solved: bool = False) -> None:
        task = self.task(name)
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise InputError(f"{folder} is not empty; choose a new or empty folder")
        track, game = self.context.track(task.track), open_snapshot(self._snapshot(task))
        if solved and not has_reference(track):
            raise InputError(f"{name} has no reference solution")
        files = track.solution(task, game) if solved else track.workspace(task, game)
        if isinstance(track, InRounds):
            requests = (f"## Request {n}\n\n{text}\n" for n, text in enumerate(track.rounds(task, game), 1))
            files = files.changed({"TASK.md": "\n".join([files["TASK.md"].decode(), *requests]).encode()})
        files.write(folder)

    def judge(self, name: str, folder: Path) -> dict[str, Any]:
        task = self.task(name)
        track, snapshot = self.context.track(task.track), self._snapshot(task)
        if not folder.is_dir():
            raise InputError(f"{folder}: no such folder")
        game = open_snapshot(snapshot)
        with self.context.pool() as pool:
            self.verify_engine(pool.player, task)
            changes = None
            try:
                changes = track.workspace(task, game).changes_to(read_folder(folder))
            except InputError as error:
                verdicts = scoring.unjudged("failed", str(error))
            else:
                (verdicts,) = judge_all(self.context, pool, [(task, changes)], whole=False)
            looks = self._looks(pool, task, changes) if isinstance(track, Filmed) else ""
        status, score = scoring.score(
            track, weights.weighed(task, weights.read(self.context, weights.CURRENT)), verdicts, looks
        )
        return {
            "status": status,
            "score": score and score.score,
            "objective": score and score.objective,
            "in_engine": is_in_engine(track),
            "parts": score.parts if score else {},
            "arithmetic": score.arithmetic if score else (),
            "checks": self._checks(task, verdicts),
        }

    def leaderboard(self, run: str | None = None) -> list[Row]:
        rows = history.results(self.context, run)["leaderboard"] if run else tables.LEADERBOARD.read(self.context.data)
        return [{name: value for name, value in row.items() if name != "extras"} | row["extras"] for row in rows]

    def explain(self, solver: str, name: str) -> list[Row]:
        """Each of the solver's attempts at the task, with the checks that it did not pass."""
        task, data = self.task(name), self.context.data
        attempts = tables.SCORES.read(data, solver=solver, task=name)
        if not attempts:
            others = sorted({row["solver"] for row in tables.SCORES.read(data, task=name)})
            raise InputError(f"{solver!r} has no attempt at {name}; these have: {', '.join(others) or 'none'}")
        for attempt in attempts:
            rows = tables.VERDICTS.read(data, solver=solver, task=name, repeat=attempt["repeat"])
            checks = self._checks(task, [records.build(Verdict, row) for row in rows])
            attempt["checks"] = [check for check in checks if check["status"] != "passed"]
            attempt["in_engine"] = self.is_in_engine(task)
            for look in tables.LOOKS.read(data, solver=solver, task=name, repeat=attempt["repeat"]):
                attempt |= {"flaws": look["flaws"] or [], "marks": json.loads(look["marks"] or "{}")}
            (made,) = tables.ATTEMPTS.read(data, solver=solver, task=name, repeat=attempt["repeat"])
            for row in tables.STORE.read(data, key=made["key"]):
                stored = Attempt.model_validate_json(row["record"])
                attempt |= {"diff": stored.diff.decode(errors="replace"), "transcript": stored.transcript}
        return attempts

    def verify_engine(self, player: Player, task: Task) -> None:
        (game,) = tables.GAMES.read(self.context.data, game=task.game)
        if (installed := player.engine(game["engine"]).version()) != game["engine_version"]:
            raise InputError(
                f"the task was validated on {game['engine_version']}, and this is {installed}; "
                "`playproof run` validates it again"
            )

    def _looks(self, pool: Pool, task: Task, changes: Changes | None) -> dict[str, float] | str:
        from playproof.stages.looks import NO_MODEL, Reviewer

        if self.context.params.visual.judge is None:
            return NO_MODEL
        ((row, _),) = Reviewer(self.context, pool).review([(task, changes)])
        looks: dict[str, float] | str = row.get("by_model") or row["reason"]
        return looks

    def _snapshot(self, task: Task) -> Path:
        return records.snapshot_of(self.context, task)

    def _checks(self, task: Task, verdicts: list[Verdict]) -> list[Row]:
        """A row for each check, with its first verdict that did not pass."""
        rules, failed = open_snapshot(self._snapshot(task)).checks, failing(verdicts)
        first: dict[str, Verdict] = {}
        for verdict in verdicts:
            if verdict.status != "passed" or verdict.check not in failed:
                first.setdefault(verdict.check, verdict)
        return [
            {"id": name, "status": verdict.status, "rule": rules[name].rule if name in rules else verdict.rule}
            | ({"state": verdict.state, "detail": verdict.describe()} if verdict.rule else {})
            | ({} if verdict.status == "passed" else _failure(verdict))
            for name, verdict in first.items()
        ]


def _failure(verdict: Verdict) -> Row:
    facts = {name: getattr(verdict, name) for name in ("case", "tick", "observed", "expected")}
    return facts | {"detail": verdict.describe()}
