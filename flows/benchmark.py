"""The benchmark flow: one task for each stage of `dvc.yaml`."""

from pathlib import Path
from typing import Any

from prefect import flow, task
from prefect.cache_policies import NO_CACHE

from playproof.flows import history
from playproof.flows.pipeline import Pipeline
from playproof.judge.errors import MachineError
from playproof.judge.progress import say
from playproof.stages.context import Context
from playproof.stages.planning import add_to_plan, check_solvers
from playproof.stages.settings import Selection


def _is_passing(_task: Any, _run: Any, state: Any) -> bool:
    return isinstance(state.result(raise_on_failure=False), MachineError)


@task(task_run_name="{name}", cache_policy=NO_CACHE, retries=1, retry_condition_fn=_is_passing)
def stage(workspace: str, name: str) -> bool:
    ran = Pipeline(Context(Path(workspace))).reproduce(name)
    if not ran:
        say(f"{name}: up to date")
    return ran


@flow(name="benchmark")
def benchmark(workspace: str, selection: Selection, until: str | None = None) -> str:
    """Adds the selection to the workspace's plan, runs whatever is out of date, and returns the run's id."""
    context = Context(Path(workspace))
    pipeline = Pipeline(context)
    with pipeline.locked():
        order = pipeline.order(until)
        if "solve" in order:
            check_solvers(context, selection)
        add_to_plan(context, selection)
        for name in order:
            stage(workspace, name)
        return history.record(context.root, selection.model_dump_json())
