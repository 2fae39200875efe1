"""Checks what a run asks for, and adds it to the plan. A mistake never gets into the plan."""

import yaml

from playproof.judge.errors import InputError, PlayproofError
from playproof.judge.trees import write_atomically
from playproof.stages.context import Context
from playproof.stages.forecast import forecast
from playproof.stages.settings import Plan, Selection

HEADER = "# What has been asked for so far. `playproof run` adds to it; delete an entry to drop its results.\n"


def settle(context: Context, selection: Selection) -> Selection:
    """The selection as it goes into the plan, or an error that names what is wrong with it."""
    context = context.viewing(selection)
    games = context.game_names()
    if not games:
        raise InputError("the workspace has no game; put one in data/games (see docs/games.md)")
    if unknown := set(selection.games) - set(games):
        raise InputError(
            f"no game {min(unknown)!r} in {selection.release or 'the workspace'}; there are {', '.join(games)}"
        )
    for track in selection.tracks or context.default_tracks():
        context.track(track)
    solvers = [context.solver(name) for name in selection.solvers]
    if all(solver.control for solver in solvers):
        return selection
    # "Every game" means today's. Otherwise adding a game would set every earlier solver to work on it, at a price.
    fixed = {"games": selection.games or tuple(games), "tracks": selection.tracks or tuple(context.default_tracks())}
    return selection.model_copy(update=fixed)


def check_solvers(context: Context, selection: Selection) -> None:
    """Finds a wrong key, model or folder once, before the run. A solver with nothing to attempt is left alone."""
    if all(context.solver(name).control for name in selection.solvers):
        return
    context = context.viewing(selection)
    run = context.solver_run()
    for row in forecast(context, Plan().with_selection(settle(context, selection))):
        if row["missing"]:
            try:
                context.solver(row["solver"]).check(run)
            except PlayproofError as error:
                raise type(error)(f"solver {row['solver']}: {error}") from None


def add_to_plan(context: Context, selection: Selection) -> None:
    write_plan(context, context.plan.with_selection(settle(context, selection)))


def write_plan(context: Context, plan: Plan) -> None:
    text = yaml.safe_dump(
        plan.model_dump(mode="json", exclude_none=True), sort_keys=False, allow_unicode=True, default_flow_style=None
    )
    write_atomically(context.root / "plan.yaml", (HEADER + text).encode())
