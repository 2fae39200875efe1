"""Tries each game's mutants and rewrites, has the tracks make tasks of them, and proves every task."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path

from playproof.judge import scoring
from playproof.judge.games import open_snapshot
from playproof.judge.hashing import digest
from playproof.judge.mutation.mutants import Mutant
from playproof.judge.pool import Pool
from playproof.judge.tasks import Task
from playproof.judge.tracks import Track, has_reference, head_start
from playproof.judge.trees import write_atomically
from playproof.judge.validation import findings
from playproof.judge.validation.kinds import kind_of
from playproof.judge.validation.study import Study
from playproof.judge.verdicts import Verdict, failing
from playproof.stages import gates, records, tables
from playproof.stages.context import Context, write_json
from playproof.stages.tables import Row


def run(context: Context) -> None:
    tasks, trials, kills, problems, figures, holes = [], [], [], [], {}, ["# Mutants that no check caught"]
    yields = []
    planned = context.planned_tracks()
    with context.pool() as pool:
        for game, snapshot in records.snapshots(context).items():
            mutants = [records.build(Mutant, row) for row in tables.MUTANTS.read(context.data, game=game)]
            kind = kind_of(open_snapshot(snapshot))
            study = kind.study(pool, snapshot, mutants)
            if toothless := kind.has_checks and not study.kills:
                study.notes.append("no task: the checks catch no mutant that leaves the game running")
            made: list[Row] = []
            for name in planned.get(game, []):
                found = [] if toothless else list(_proven(study, context.track(name), name, context.params.withdrawn))
                yields.append({"game": game, "snapshot": snapshot.name, "track": name, "tasks": len(found)})
                made += found
            tasks += made
            for mutant, trial in study.trials.items():
                trials.append({"game": game, "mutant": mutant.id, "outcome": trial.outcome, "changed": trial.changed})
                kills += [{"game": game, "mutant": mutant.id, **vars(verdict)} for verdict in trial.failures]
            problems += [{"game": game, "problem": problem} for problem in dict.fromkeys(findings.problems(study))]
            outcome = f"{len(made)} tasks"
            if kind.has_checks:
                holes += ["", f"## {game}", "", *(f"- {line}" for line in findings.holes(study))]
                figures[game] = findings.figures(study) | {"tasks": len(made)}
                outcome += f" from {findings.summary(study)}"
            context.account("validate", game, pool, outcome)
    gates.tasks(tables.TASKS.of(tasks))
    for table, rows in (
        (tables.TASKS, tasks),
        (tables.TRIALS, trials),
        (tables.KILLS, kills),
        (tables.PROBLEMS, problems),
    ):
        table.write(context.data, rows)
    tables.YIELDS.write(context.data, yields)
    write_atomically(context.data / "validate/holes.md", "\n".join([*holes, ""]).encode())
    write_json(context.data / "metrics/validation.json", figures)


def judge_controls(
    pool: Pool, snapshot: Path, track: Track, tasks: Sequence[Task]
) -> Iterator[tuple[Task, list[Verdict], list[Verdict]]]:
    """Each task with its verdicts when solved and when untouched."""
    game = open_snapshot(snapshot)
    jobs = [
        (snapshot, track, task, changes)
        for task in tasks
        for changes in (track.workspace(task, game).changes_to(track.solution(task, game)), {})
    ]
    results = iter(pool.map(scoring.judge_changes, jobs, f"{game.name}: proving tasks"))
    return zip(tasks, results, results, strict=True)


def proof_of(*verdicts: Sequence[Verdict]) -> str:
    return digest([[(v.check, v.case, v.status, v.cause, v.tick) for v in found] for found in verdicts])


def _proven(study: Study, track: Track, name: str, withdrawn: Mapping[str, str]) -> Iterator[Row]:
    """Judges each task solved and untouched, as a submission would be. One that scores wrongly is set aside."""
    made = track.tasks(name, study)
    study.notes += [f"{task.id} is withdrawn: {withdrawn[task.id]}" for task in made if task.id in withdrawn]
    tasks = [task for task in made if task.id not in withdrawn]
    for task, solved, untouched in judge_controls(study.pool, study.snapshot, track, tasks):
        high, low = track.score(task, solved).objective, track.score(task, untouched)
        uncaught = sum(not failing(untouched).issuperset(bug.fail_to_pass) for bug in task.bugs)
        row = asdict(task) | {
            "untouched_score": low.objective,
            "head_start": head_start(track),
            "uncaught_bugs": uncaught,
            "has_reference": has_reference(track),
        }
        row["proof"] = proof_of(solved, untouched)
        if has_reference(track):
            row |= {"solved_score": high, "verdicts": len(solved) if getattr(track, "counts_verdicts", True) else None}
        if (row.get("solved_score", 100), low.objective, low.regressions, uncaught) == (100, head_start(track), (), 0):
            yield row
        else:
            first = next((f"; it fails {v.check}: {v.describe()}" for v in solved if v.status != "passed"), "")
            study.notes.append(
                f"{task.id} is set aside: it scores {low.objective:g} untouched and {high:g} solved{first}"
            )
