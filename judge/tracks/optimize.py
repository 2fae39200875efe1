"""GameXpert-Bench's GAMEOPT: six requests in turn on one workspace, judged by hidden criteria."""

import json
import random
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from statistics import fmean
from typing import ClassVar

from pydantic import Field

from playproof.judge import patches
from playproof.judge.chains import PLAYABLE, REGRESSION, judge_of
from playproof.judge.documents import Model
from playproof.judge.errors import InputError
from playproof.judge.games import TASK_FILES, Game, snapshot_name
from playproof.judge.player import Player
from playproof.judge.tasks import Score, Task
from playproof.judge.tracks import ROUNDS, WEIGHTS
from playproof.judge.tracks.common import playtest_file, render
from playproof.judge.trees import Tree, matches
from playproof.judge.validation.study import Study
from playproof.judge.verdicts import Referee, Verdict

POINTS = "points.json"
STATES = ("integrated", "playable but incomplete", "unplayable")


class Optimize(Model):
    corpus: ClassVar[str] = "chains"
    counts_verdicts: ClassVar[bool] = False
    min_solvers: int = Field(5, ge=1)
    """With fewer real solvers than this, criteria weigh the same."""
    orders: int = Field(1, ge=1, le=6)
    """Tasks for each chain. Each further one starts a request later, so six put every request in every place."""

    def tasks(self, name: str, study: Study) -> list[Task]:
        game, chain = study.game, judge_of(study.game).chain
        points = json.dumps({f"{REGRESSION}/{key}": item.points for key, item in chain.regressions.items()})
        origin = (game.name, game.manifest.engine, snapshot_name(game.name, game.folder))
        brief = (
            "The game's owner has several requests, which you get one at a time. Carry each out, and keep the others."
        )
        return [
            Task(
                f"{name}-{game.name}" + f"-{n + 1}" * bool(n),
                name,
                *origin,
                brief,
                str(n),
                files=((POINTS, points.encode()),),
            )
            for n in range(self.orders)
        ]

    def most_tasks(self) -> int:
        return self.orders

    def workspace(self, task: Task, game: Game) -> Tree:
        base = judge_of(game).base
        facts = {"task": task, "manifest": game.manifest, "labels": game.labels, "protected": game.protected}
        playable = base.manifest.public().model_copy(update={"signals": game.manifest.signals})
        texts = (render("task.md.j2", facts | {"in_rounds": True}), base.requirements, playtest_file(playable))
        return game.files.changed({name: text.encode() for name, text in zip(TASK_FILES, texts, strict=True)})

    def rounds(self, task: Task, game: Game) -> list[str]:
        requests = {str(request.dimension): request.text for request in judge_of(game).chain.requests}
        return [requests[dimension] for dimension in _order(task, game)]

    def solution(self, task: Task, game: Game, share: float = 1, rng: random.Random | None = None) -> Tree:
        """A share is the reference after that many of its rounds. Those are in the chain's own order."""
        workspace, versions = self.workspace(task, game), judge_of(game).rounds()
        done = [workspace.changed(game.files.changes_to(files)) for files in versions[: int(share * len(versions))]]
        kept = enumerate(done, 1) if task.variant == "0" else ()
        return [workspace, *done][-1].changed(
            {f"{ROUNDS}/{n}.patch": patches.diff(workspace, files) for n, files in kept}
        )

    def judge(self, task: Task, referee: Referee, submission: Tree, player: Player) -> list[Verdict]:
        """Only the final game counts. Each round's snapshot shows what that round did and broke."""
        game, order = referee.game, _order(task, referee.game)
        judge, workspace = judge_of(game), self.workspace(task, game)

        def verdicts(files: Tree, dimensions: Sequence[str]) -> list[Verdict]:
            papers = {path: None for path in files if matches(path, (*TASK_FILES, ROUNDS))}
            files = files.changed(
                papers | {path: game.files[path] for path in game.files if matches(path, game.protected)}
            )
            found = judge.regressions(player, files)
            return found + list(judge.verdicts(player, files, dimensions if found[0].status == "passed" else ()))

        found = verdicts(submission, order)
        for number in range(1, len(order) + 1):
            with suppress(KeyError, InputError):
                snapshot = patches.apply(workspace, submission[f"{ROUNDS}/{number}.patch"])
                found += [replace(v, check=f"round {number}: {v.check}") for v in verdicts(snapshot, order[:number])]
        return found

    def weigh(self, results: Mapping[str, Sequence[Sequence[Verdict]]]) -> dict[str, float]:
        """From each real solver's attempts. Empty means equal."""
        if len(results) < self.min_solvers:
            return {}
        names = {v.check for attempts in results.values() for found in attempts for v in found if _is_criterion(v)}
        passed = [[{v.check for v in found if v.status == "passed"} for found in own] for own in results.values()]
        shares = {name: fmean(fmean(name in checks for checks in own) for own in passed) for name in sorted(names)}
        return {name: share * (1 - share) ** 2 for name, share in shares.items()}

    def score(self, task: Task, verdicts: Sequence[Verdict]) -> Score:
        if verdicts[0].status != "passed":
            return Score(0, 0, (f"0: {verdicts[0].observed}", *_history(verdicts)), _state(STATES[2]))
        files = dict(task.files)
        weights, points = json.loads(files.get(WEIGHTS, b"{}")), json.loads(files[POINTS])
        dimensions = defaultdict(list)
        for verdict in filter(_is_criterion, verdicts):
            dimensions[verdict.check.partition("/")[0]].append(verdict)
        parts, lines = {}, []
        for name, criteria in dimensions.items():
            weighed = any(weights.get(verdict.check) for verdict in criteria)
            given = [weights.get(verdict.check, 0) if weighed else 1 for verdict in criteria]
            met = [weight for weight, verdict in zip(given, criteria, strict=True) if verdict.status == "passed"]
            parts[name] = sum(met) / sum(given)
            how = "by difficulty" if weighed else "with equal weights"
            lines.append(f"{name}: {len(met)} of {len(criteria)} criteria, {how}: {100 * parts[name]:.2f}")
        broken = tuple(v.check for v in verdicts if v.check in points and v.status != "passed")
        mean, penalty = 100 * fmean(parts.values()), sum(points[name] for name in broken)
        total = max(0.0, round(mean - penalty, 9))
        is_whole = not broken and all(2 * sum(v.status == "passed" for v in c) >= len(c) for c in dimensions.values())
        lines += [f"the mean {mean:.2f} - {penalty:g} for regressions = {total:.2f}", *_history(verdicts)]
        parts |= _state(STATES[0 if is_whole else 1]) | _by_round(verdicts)
        met_names = tuple(v.check for v in verdicts if _is_criterion(v) and v.status == "passed")
        return Score(total, total, tuple(lines), parts, met_names, broken)

    def headline(self, score: float) -> float:
        return score

    def extras(self, scores: Mapping[Task, Sequence[float]]) -> dict[str, float]:
        return {}


def _order(task: Task, game: Game) -> list[str]:
    dimensions, shift = [str(request.dimension) for request in judge_of(game).chain.requests], int(task.variant)
    return dimensions[shift:] + dimensions[:shift]


def _is_criterion(verdict: Verdict) -> bool:
    return "/" in verdict.check and not verdict.check.startswith((REGRESSION, "round "))


def _state(state: str) -> dict[str, float]:
    return {name: float(name == state) for name in STATES}


def _rounds(verdicts: Sequence[Verdict]) -> dict[str, list[Verdict]]:
    found = defaultdict(list)
    for verdict in verdicts:
        label, mark, name = verdict.check.partition(": ")
        if mark:
            found[label].append(replace(verdict, check=name))
    return found


def _by_round(verdicts: Sequence[Verdict]) -> dict[str, float]:
    """The share of all criteria asked for so far that each round's snapshot meets."""
    met = {
        label: [v.status == "passed" for v in found if _is_criterion(v)] for label, found in _rounds(verdicts).items()
    }
    return {label: fmean(found or [0]) for label, found in met.items()}


def _history(verdicts: Sequence[Verdict]) -> list[str]:
    working = {verdict.check for verdict in verdicts if verdict.check.startswith((REGRESSION, PLAYABLE))}
    lines = []
    for label, found in _rounds(verdicts).items():
        if broke := [verdict.check for verdict in found if verdict.status != "passed" and verdict.check in working]:
            lines.append(f"{label} broke {', '.join(broke)}")
        working = {verdict.check for verdict in found if verdict.status == "passed"}
    return lines
