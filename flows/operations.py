"""What the flows do besides ordering stages. The command line calls these too, without a Prefect server."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from playproof.flows import history
from playproof.flows.pipeline import Pipeline, Rerun
from playproof.judge.trees import write_atomically
from playproof.stages.context import Context
from playproof.stages.planning import write_plan


def rerun_stage(context: Context, name: str, force: bool, cache: bool, run: str | None) -> Rerun:
    """On an earlier run's inputs, it leaves the workspace as it is."""
    if run is None:
        return Pipeline(context).rerun(name, force, cache)
    with history.opened(context, run) as earlier:
        return Pipeline(earlier).repeat(name, cache)


def make_release(context: Context, tag: str, reproduce: Callable[[str], Any] | None = None) -> dict[str, Any]:
    """Of today's corpus, validated first if need be. It makes no attempt."""
    from playproof.stages import releases

    releases.verify_new_tag(context, tag)
    pipeline = Pipeline(context)
    with pipeline.locked():
        if context.plan.release:
            write_plan(context, context.plan.model_copy(update={"release": None, "night": None}))
        for name in pipeline.order("validate"):
            (reproduce or pipeline.reproduce)(name)
        release = releases.create(context := Context(context.root), tag)
        history.push(context, f"refs/tags/{tag}")
    return {"tag": tag, "tasks": len(release.tasks), "datasheet": releases.datasheet(context, release)}


@contextmanager
def aside(context: Context) -> Iterator[None]:
    """Puts the plan and the outputs back afterwards, so that a night leaves the day's results as they were."""
    before = {path: path.read_bytes() for name in ("plan.yaml", "dvc.lock") if (path := context.root / name).exists()}
    try:
        yield
    finally:
        for path, content in before.items():
            write_atomically(path, content)
        if context.root / "plan.yaml" not in before:
            (context.root / "plan.yaml").unlink(missing_ok=True)
        if context.root / "dvc.lock" in before:
            Pipeline(context).check_out()
