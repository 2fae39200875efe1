"""What a run would attempt, what that can cost, and who would receive which games."""

from collections import Counter, defaultdict
from collections.abc import Collection

from playproof.judge.games import snapshot_name
from playproof.judge.trees import read_folder
from playproof.stages import attempts, records, tables
from playproof.stages.context import Context
from playproof.stages.settings import Plan
from playproof.stages.store import Store
from playproof.stages.tables import Row


def forecast(context: Context, plan: Plan, tasks_are_current: bool = True) -> list[Row]:
    """A row for each solver but the controls. Tasks that are not validated yet count at their largest number."""
    current = _unchanged_games(context) if tasks_are_current else set()
    tasks = [task for task in records.tasks(context).values() if task.game in current] if current else []
    store = Store(context.local)
    missing: dict[str, Counter[str]] = defaultdict(Counter)
    for item in attempts.wanted(context, plan, tasks):
        missing[item.entrant.name][item.task.game] += item.stored(store) is None
    validated, unknown = {(task.game, task.track) for task in tasks}, set()
    for game in context.game_names():
        for track in plan.tracks(game, context.params.tracks):
            for name, repeats in ({} if (game, track) in validated else plan.repeats(game, track)).items():
                missing[name][game] += repeats * context.track(track).most_tasks()
                unknown.add(name)
    rows = []
    for name in plan.solvers:
        if not (solver := context.solver(name)).control:
            profile, count = solver.profile(), missing[name].total()
            cost = None if count and profile.most_cost is None else count * (profile.most_cost or 0)
            if count and profile.provider and (budget := context.params.solve.budget.cost):
                cost = min(cost or budget, budget)
            row = {"solver": name, "missing": count, "exact": name not in unknown, "most_cost": cost}
            rows.append(row | {"provider": profile.provider, "games": sorted(+missing[name])})
    return rows


def _unchanged_games(context: Context) -> Collection[str]:
    if not tables.TASKS.exists(context.data):
        return ()
    validated = set(tables.TASKS.arrow(context.data)["snapshot"].to_pylist())
    names = {name.rsplit("-", 1)[0] for name in validated}.intersection(context.game_names())
    fresh = {name: snapshot_name(name, read_folder(context.games / name)) for name in names}
    return {
        name
        for name, snapshot in fresh.items()
        if snapshot in validated and (context.data / "ingest" / snapshot).exists()
    }
