"""The sandbox whose programs come from an image, and not from the host."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from playproof.judge.errors import MachineError
from playproof.judge.sandboxes import SCRATCH, Cell, Job, Limits, Running, jobs
from playproof.judge.sandboxes.docker.cell import RelayedCell
from playproof.judge.sandboxes.docker.container import Container, sweep
from playproof.judge.sandboxes.docker.image import DEFAULT_BASE, connect, find_image, own_faults, share_socket
from playproof.judge.trees import Tree

CHECK_SECONDS = 60


@dataclass(frozen=True)
class Docker:
    base: str = field(default_factory=lambda: os.environ.get("PLAYPROOF_DOCKER_BASE") or DEFAULT_BASE)
    uses_host_programs = False

    def prepare(self) -> None:
        with own_faults(), connect() as client:
            sweep(client)
            find_image(client, self.base)

    def check(self) -> str:
        running = self.start(Job(["true"], Tree({})))
        try:
            if running.wait(CHECK_SECONDS) != 0:
                raise MachineError(f"Docker cannot run a program: {running.output().decode(errors='replace')}")
        finally:
            running.close()
        with own_faults(), connect() as client:
            return f"Docker {client.version()['Version']}, image {find_image(client, self.base)}"

    def cell(self, program: Sequence[str], limits: Limits, readable: Sequence[Path] = ()) -> Cell:
        mounts = {str(path): path.resolve() for path in readable if path.exists()}
        return RelayedCell(Container(self.base, limits, limits.cell_tasks(), SCRATCH, mounts), program, limits)

    def start(self, job: Job) -> Running:
        mounts = jobs.mounts(job)
        with own_faults():
            for path in job.sockets.values():
                share_socket(path)
        return jobs.SupervisedJob(Container(self.base, job.limits, job.limits.processes, jobs.DISKS, mounts), job)
