"""Serves a workspace's flows as Prefect deployments."""

import os
from typing import Any

from playproof.flows.pipeline import Pipeline
from playproof.flows.server import prefect_server
from playproof.judge.errors import InputError
from playproof.judge.progress import say
from playproof.stages.context import Context
from playproof.stages.frozen import read_release


def serve(context: Context, host: str, port: int) -> None:
    """Until it is interrupted. Schedules are paused while nothing serves them."""
    if night := context.params.nightly:
        read_release(context.root, night.release)
    with prefect_server(context.local / "prefect", (host, port)) as url:
        import prefect
        from prefect.schedules import Cron
        from prefect.types.entrypoint import EntrypointType

        from playproof.flows.benchmark import benchmark, nightly, one_stage, release

        try:
            schedule = Cron(night.cron, timezone=night.timezone) if night else None
            deployments: list[Any] = [
                flow.to_deployment(
                    "".join(c if c.isalnum() else "-" for c in context.root.name),
                    schedule=schedule if flow is nightly else None,
                    parameters={"workspace": str(context.root)},
                    description=(flow.description or "").partition("\n")[0],
                    entrypoint_type=EntrypointType.MODULE_PATH,
                )
                for flow in (benchmark, one_stage, release, nightly)
            ]
        except ValueError as error:
            raise InputError(f"params.yaml: nightly: the cron or the time zone is not valid: {error}") from None
        stages = Pipeline(context).order()
        deployments[0]._parameter_openapi_schema.properties["until"]["anyOf"][0]["enum"] = stages
        deployments[1]._parameter_openapi_schema.properties["name"]["enum"] = stages
        os.environ["PYTHONSAFEPATH"] = "1"  # A folder of the workspace must not be taken for a package.
        say(f"serving {context.root.name} at {url.removesuffix('/api')}; Ctrl-C stops it")
        prefect.serve(*deployments, print_starting_message=False, limit=1, query_seconds=2)
