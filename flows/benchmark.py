"""The flows: the benchmark, one stage, a release and the nightly eval. Each stage of `dvc.yaml` is one task."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from prefect import flow, get_run_logger, task
from prefect.artifacts import create_markdown_artifact, create_progress_artifact, update_progress_artifact
from prefect.blocks.core import Block
from prefect.cache_policies import NO_CACHE
from prefect.client.schemas import State
from prefect.events import emit_event
from prefect.runtime import flow_run
from prefect.states import Completed

from playproof.flows import artifacts, history, operations
from playproof.flows.pipeline import Pipeline
from playproof.judge.errors import InputError, MachineError
from playproof.judge.progress import say
from playproof.stages.comparing import alerts
from playproof.stages.context import Context
from playproof.stages.planning import add_to_plan, check_solvers
from playproof.stages.settings import Selection


def _is_passing(_task: Any, _run: Any, state: Any) -> bool:
    return isinstance(state.result(raise_on_failure=False), MachineError)


@task(task_run_name="{name}", cache_policy=NO_CACHE, retries=1, retry_condition_fn=_is_passing)
def stage(workspace: str, name: str) -> bool:
    context = Context(Path(workspace))
    if ran := Pipeline(context).reproduce(name):
        get_run_logger().info("%s: %s", name, json.loads(context.log_path(name).read_bytes()))
    else:
        say(f"{name}: up to date")
    return ran


@flow(name="benchmark")
def benchmark(
    workspace: str,
    solvers: list[str] = ["oracle", "noop"],  # noqa: B006 - The form shows it.
    games: list[str] | None = None,
    tracks: list[str] | None = None,
    repeats: int = 1,
    release: str | None = None,
    until: str | None = None,
) -> str:
    """Adds a selection to the workspace's plan, and runs whatever is out of date.

    Args:
        workspace: The workspace's folder.
        solvers: Controls, names from params.yaml, or [AGENT:]PROVIDER/MODEL.
        games: Folders of data/. None means all.
        tracks: None means all of params.yaml.
        repeats: Attempts at each task.
        release: The tag of a release whose tasks to use. None means today's corpus.
        until: The last stage to run.
    """
    chosen = {"solvers": solvers, "games": games, "tracks": tracks, "release": release}
    selection = Selection.model_validate(
        {name: value for name, value in chosen.items() if value} | {"repeats": repeats}
    )
    with Pipeline(Context(Path(workspace))).locked():
        return _run(workspace, selection, until or None)


@flow(name="stage", flow_run_name="{name}")
def one_stage(
    workspace: str, name: str = "judge", force: bool = False, cache: bool = True, run: str | None = None
) -> None:
    """Runs one stage again, and says what came out differently.

    Args:
        workspace: The workspace's folder.
        name: The stage.
        force: Run it even if nothing changed.
        cache: Without the trace cache, every case is replayed.
        run: An earlier run, whose inputs to use.
    """
    rerun = operations.rerun_stage(Context(Path(workspace)), name, force, cache, run or None)
    artifacts.table("stage-rerun", f"The stage {name}", [vars(rerun)])


@flow(name="release", flow_run_name="{tag}")
def release(workspace: str, tag: str) -> None:
    """Validates today's corpus, and freezes it as a git tag with DVC data.

    Args:
        workspace: The workspace's folder.
        tag: The release's name. It can never be used again.
    """
    made = operations.make_release(Context(Path(workspace)), tag, lambda name: stage(workspace, name))
    create_markdown_artifact(made["datasheet"], "datasheet")


@flow(name="nightly")
def nightly(workspace: str) -> State[Any]:
    """Makes fresh attempts on the release of `nightly` in params.yaml, and compares them with earlier nights.

    Args:
        workspace: The workspace's folder.
    """
    context = Context(Path(workspace))
    if not (settings := context.params.nightly):
        raise InputError("params.yaml has no `nightly` section; see docs/operating.md")
    chosen = settings.model_dump(include={"games", "tracks", "solvers", "repeats", "release"})
    night = f"{flow_run.scheduled_start_time:%Y-%m-%dT%H:%M:%S}"  # A retry of this night pays for nothing twice.
    with Pipeline(context).locked(), operations.aside(context):
        earlier = [
            r for r in history.runs(context) if r["night"] not in (None, night) and r["release"] == settings.release
        ]
        try:
            run = _run(workspace, Selection(**chosen, night=night), None)
        except Exception as error:
            _notify(
                settings.notify,
                night,
                [{"kind": "lost-coverage", "solver": "all", "track": "all", "words": str(error)}],
            )
            raise
    baseline = [
        row for old in earlier[-settings.baseline_nights :] for row in history.results(context, old["id"])["scores"]
    ]
    found = list(alerts(history.results(context, run)["scores"], baseline, settings.alpha))
    _notify(settings.notify, night, found)
    return Completed(name="Flagged" if found else "Completed", message=f"run {run}: {len(found)} alerts")


def _run(workspace: str, selection: Selection, until: str | None) -> str:
    context = Context(Path(workspace))
    order = Pipeline(context).order(until)
    if "solve" in order:
        check_solvers(context, selection)
    add_to_plan(context, selection)
    progress: Any = create_progress_artifact(0, description="Stages done")
    for done, name in enumerate(order, 1):
        stage(workspace, name)
        update_progress_artifact(progress, 100 * done / len(order))
    context = Context(Path(workspace))
    run = history.record(context, selection, until)
    artifacts.publish(context, run, order)
    return run


def _notify(block: str | None, night: str, found: Sequence[dict[str, Any]]) -> None:
    for alert in found:
        emit_event(
            f"playproof.nightly.{alert['kind']}", {"prefect.resource.id": f"playproof.night.{night}"}, payload=alert
        )
    if found:
        artifacts.table("nightly-alerts", f"The night of {night}", found)
    if found and block:
        channel: Any = Block.load(block)
        channel.notify(
            "\n".join("{solver} on {track}: {words}".format_map(alert) for alert in found), f"Playproof, {night}"
        )
