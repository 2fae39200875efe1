"""What a run would attempt, what that can cost, and who would receive which games."""

from collections import Counter, defaultdict
from contextlib import suppress
from typing import get_args

from playproof.judge.checks.rules import Dimension
from playproof.judge.errors import InputError
from playproof.judge.games import read_source, snapshot_name
from playproof.judge.solvers import takes_rounds
from playproof.judge.tracks import InRounds
from playproof.stages import attempts, records, tables
from playproof.stages.context import Context
from playproof.stages.settings import Plan
from playproof.stages.store import Store
from playproof.stages.tables import Row

CHAIN_ROUNDS = len(get_args(Dimension))


def forecast(context: Context, plan: Plan, tasks_are_current: bool = True) -> list[Row]:
    """A row for each solver but the controls. Tasks that are not validated yet count at their largest number."""
    validated = _validated(context) if tasks_are_current else set()
    tasks = (
        [task for task in records.tasks(context).values() if (task.game, task.track) in validated] if validated else []
    )
    store = Store(context.local)
    missing: dict[str, Counter[str]] = defaultdict(Counter)
    starts: Counter[str] = Counter()  # A solver's limits hold for each start, and every round is one.
    for item in attempts.wanted(context, plan, tasks):
        if item.stored(store) is None:
            missing[item.entrant.name][item.task.game] += 1
            starts[item.entrant.name] += rounds.left() if (rounds := item.rounds(context.local)) else 1
    unknown = set()
    for game, tracks in context.planned_tracks(plan).items():
        for track in tracks:
            for name, repeats in ({} if (game, track) in validated else plan.paying.repeats(game, track)).items():
                count = repeats * context.track(track).most_tasks()
                in_rounds = isinstance(context.track(track), InRounds) and takes_rounds(context.solver(name))
                missing[name][game] += count
                starts[name] += count * (CHAIN_ROUNDS if in_rounds else 1)
                unknown.add(name)
    rows = []
    for name in plan.solvers:
        if not (solver := context.solver(name)).control:
            profile, count = solver.profile(), missing[name].total()
            cost = None if count and profile.most_cost is None else starts[name] * (profile.most_cost or 0)
            if count and profile.provider and (budget := context.params.solve.budget.cost):
                cost = min(cost or budget, budget)
            row = {"solver": name, "missing": count, "exact": name not in unknown, "most_cost": cost}
            rows.append(row | {"provider": profile.provider, "games": sorted(+missing[name])})
    return rows


def _validated(context: Context) -> set[tuple[str, str]]:
    """Each game and track that validation has seen, if the game is still as it was then."""
    if not tables.YIELDS.exists(context.data):
        return set()
    rows = [row for row in tables.YIELDS.read(context.data) if (context.data / "ingest" / row["snapshot"]).exists()]
    if release := context.release:
        snapshots = {task["snapshot"] for task in release.tasks.values()}
        return {(row["game"], row["track"]) for row in rows if row["snapshot"] in snapshots}
    sources, current = context.sources(), set()
    for name in {row["game"] for row in rows}.intersection(sources):
        with suppress(InputError):  # Ingest will say what is wrong with it.
            current.add(snapshot_name(name, read_source(sources[name])))
    return {(row["game"], row["track"]) for row in rows if row["snapshot"] in current}
