"""Paired comparisons of scores: between two solvers, and between a night and those before it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean

from playproof.judge.errors import InputError
from playproof.judge.statistics import bootstrap, chance_of_drop
from playproof.stages.context import Context
from playproof.stages.settings import Aggregate
from playproof.stages.tables import Row

Means = dict[tuple[str, str], float]
"""By game and task."""


def brief_scores(context: Context, rows: Iterable[Row]) -> list[Row]:
    """All that comparisons need of `scores.parquet`, with each score as its track's headline counts it."""
    return [
        {name: row[name] for name in ("solver", "track", "game", "task")}
        | {n: None if row[n] is None else context.track(row["track"]).headline(row[n]) for n in ("score", "objective")}
        for row in rows
    ]


def compare(scores: Sequence[Row], first: str, second: str, settings: Aggregate) -> list[Row]:
    """A row for each track, on the tasks that both scored: the first minus the second."""
    if unknown := {first, second} - (solvers := {row["solver"] for row in scores}):
        raise InputError(f"{min(unknown)!r} has no scores; these have: {', '.join(sorted(solvers))}")
    rows = []
    for track in sorted({row["track"] for row in scores}):
        measure, ours, theirs = _paired(scores, scores, first, second, track)
        if ours:
            gaps = [ours[key] - theirs[key] for key in ours]
            interval = bootstrap(gaps, [game for game, _ in ours], settings.resamples, settings.seed)
            row = {"track": track, "measure": measure, "tasks": len(ours), "difference": fmean(gaps)}
            apart = [{"task": key[1], "a": ours[key], "b": theirs[key]} for key in ours if ours[key] != theirs[key]]
            means = {"a": fmean(ours.values()), "b": fmean(theirs.values())}
            rows.append(row | means | interval._asdict() | {"disagreements": apart})
    return rows


def alerts(tonight: Sequence[Row], earlier: Sequence[Row], alpha: float) -> Iterator[Row]:
    """Drops that chance would hardly give, and attempts that are unscored."""
    for solver, track in sorted({(row["solver"], row["track"]) for row in tonight}):
        labels, own = {"solver": solver, "track": track}, _of(tonight, solver, track)
        measure, now, before = _paired(tonight, earlier, solver, solver, track)
        if now and (chance := chance_of_drop([now[key] - before[key] for key in now])) < alpha:
            words = (
                f"its {measure} fell from {fmean(before.values()):.1f} to {fmean(now.values()):.1f} (p = {chance:.2g})"
            )
            yield labels | {"kind": "regression", "words": words}
        wanted = (
            "score" if any(row["score"] is not None for row in (*own, *_of(earlier, solver, track))) else "objective"
        )
        if lost := sum(row[wanted] is None for row in own):
            yield labels | {"kind": "lost-coverage", "words": f"{lost} of {len(own)} attempts are unscored"}


def _of(scores: Sequence[Row], solver: str, track: str) -> list[Row]:
    return [row for row in scores if (row["solver"], row["track"]) == (solver, track)]


def _paired(
    ours: Sequence[Row], theirs: Sequence[Row], first: str, second: str, track: str
) -> tuple[str, Means, Means]:
    """By the objective score where no total is known for both."""
    for measure in ("score", "objective"):
        one, other = _means(_of(ours, first, track), measure), _means(_of(theirs, second, track), measure)
        if shared := sorted(one.keys() & other.keys()):
            break
    return measure, {key: one[key] for key in shared}, {key: other[key] for key in shared}


def _means(rows: Iterable[Row], measure: str) -> Means:
    found = defaultdict(list)
    for row in rows:
        if row[measure] is not None:
            found[row["game"], row["task"]].append(row[measure])
    return {key: fmean(values) for key, values in found.items()}
