"""Runs the stages of `dvc.yaml` through DVC, one run of a workspace at a time."""

import json
import os
import re
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from graphlib import TopologicalSorter
from pathlib import Path, PurePosixPath
from typing import Any

import psutil
from filelock import FileLock, Timeout

from playproof.judge import documents, lifeline
from playproof.judge.errors import InputError, MachineError, PlayproofError
from playproof.judge.progress import say
from playproof.stages.context import NO_CACHE, OWNER, Context
from playproof.stages.frozen import hashes

SCRIPTS = Path(sysconfig.get_path("scripts"))


@dataclass(frozen=True)
class Rerun:
    ran: bool
    stale: list[str]
    """Upstream stages whose own inputs have changed since they ran."""
    changed: list[str]
    """Output files that came out differently."""


class Pipeline:
    def __init__(self, context: Context) -> None:
        self.context = context
        graph = documents.load((context.root / "dvc.yaml").read_bytes(), "dvc.yaml")
        stages: dict[str, Any] = graph["stages"]
        self._outputs = {name: _paths(stage, "outs", "metrics", "plots") for name, stage in stages.items()}
        self._needs = {
            name: {other for other, outputs in self._outputs.items() if _overlap(_paths(stage, "deps"), outputs)}
            for name, stage in stages.items()
        }

    def order(self, until: str | None = None) -> list[str]:
        """The stages, each after those it reads; with `until`, only that one and what it needs."""
        order = list(TopologicalSorter(self._needs).static_order())
        if until is not None and until not in order:
            raise InputError(f"no stage {until!r}; the stages are {', '.join(order)}")
        wanted = {until} if until else set(order)
        for name in reversed(order):
            if name in wanted:
                wanted |= self._needs[name]
        return [name for name in order if name in wanted]

    @contextmanager
    def locked(self) -> Iterator[None]:
        self.context.local.mkdir(exist_ok=True)
        lock = FileLock(self.context.local / "lock")
        try:
            lock.acquire(timeout=0)
        except Timeout:
            say("waiting for another run in this workspace")
            lock.acquire()
        try:
            link_scripts(self.context)
            yield
        finally:
            lock.release()

    def reproduce(self, stage: str, force: bool = False, cache: bool = True) -> bool:
        """Runs one stage if its inputs changed, and says whether it ran."""
        log = self.context.log_path(stage)
        log.unlink(missing_ok=True)
        arguments = ["repro", "--quiet", "--single-item", *(["--force"] if force else []), stage]
        process = self._dvc(*arguments, environment={} if cache else {NO_CACHE: "1"})
        outcome = json.loads(log.read_bytes()) if log.exists() else {}
        if "error" in outcome:
            raise (MachineError if outcome["passing"] else PlayproofError)(f"{stage}: {outcome['error']}")
        if process.returncode and not outcome:
            # The stage never started, or died: DVC says why only when it is not quiet.
            detail = self._dvc("repro", "--dry", "--single-item", stage, capture=True)
            if detail.returncode:
                raise InputError(f"{stage}: {detail.stderr.strip().removeprefix('ERROR: ')}")
        if process.returncode:
            raise MachineError(f"{stage}: the stage ended without finishing")
        return bool(outcome)

    def push(self) -> None:
        """To DVC's default remote, if there is one."""
        configs = (self.context.root / ".dvc" / name for name in ("config", "config.local"))
        if any(path.exists() and re.search(r"(?m)^\s*remote\s*=", path.read_text("utf-8")) for path in configs):
            self._do("push", "--quiet", *self._locked())

    def check_out(self) -> None:
        """Puts back the outputs that `dvc.lock` names."""
        self._do("checkout", "--force", "--quiet", *self._locked())

    def _locked(self) -> list[str]:
        return list(documents.load((self.context.root / "dvc.lock").read_bytes(), "dvc.lock")["stages"])

    def _do(self, *arguments: str) -> None:
        if (result := self._dvc(*arguments, capture=True)).returncode:
            raise InputError(f"dvc {arguments[0]}: {result.stderr.strip().removeprefix('ERROR: ') or 'it failed'}")

    def repeat(self, stage: str, cache: bool) -> Rerun:
        """Runs the stage on its inputs as they are, whatever would be made of them today."""
        self.order(stage)
        with self.locked():
            before = hashes(self.context.root, map(str, self._outputs[stage]))
            self.reproduce(stage, True, cache)
            return Rerun(True, [], self._changed(stage, before))

    def rerun(self, stage: str, force: bool, cache: bool) -> Rerun:
        first, *upstream = self.order(stage)
        with self.locked():
            if upstream:
                self.reproduce(first)
            stale = self._stale(upstream[:-1])
            before = hashes(self.context.root, map(str, self._outputs[stage]))
            return Rerun(self.reproduce(stage, force or not cache, cache), stale, self._changed(stage, before))

    def is_current(self, stage: str) -> bool:
        """Whether a run would leave this stage, and those before it, as they are."""
        first, *rest = self.order(stage)
        with self.locked():
            self.reproduce(first)
            return not self._stale(rest)

    def _stale(self, stages: list[str]) -> list[str]:
        status = json.loads(self._dvc("status", "--json", *stages, capture=True).stdout or "{}") if stages else {}
        return [name for name in stages if name in status]

    def _changed(self, stage: str, before: dict[str, str]) -> list[str]:
        after = hashes(self.context.root, map(str, self._outputs[stage]))
        return sorted(path for path in before | after if before.get(path) != after.get(path))

    def _dvc(
        self, *arguments: str, environment: dict[str, str] | None = None, capture: bool = False
    ) -> subprocess.CompletedProcess[str]:
        variables = {name: value for name, value in os.environ.items() if name != NO_CACHE} | (environment or {})
        variables |= {"PATH": os.pathsep.join([str(SCRIPTS), os.environ.get("PATH", os.defpath)]), "SHELL": "/bin/sh"}
        variables |= {OWNER: str(os.getpid()), "DVC_NO_ANALYTICS": "1"}
        command = [sys.executable, "-P", "-m", "dvc", "--wait-for-lock", *arguments]
        output = subprocess.PIPE if capture else None
        with subprocess.Popen(
            command, cwd=self.context.root, env=variables, stdout=output or 2, stderr=output, text=True
        ) as process:
            try:
                stdout, stderr = process.communicate()
            except BaseException:
                with suppress(psutil.Error):
                    lifeline.end_descendants(psutil.Process(process.pid))
                process.wait()  # DVC ends by itself once the stage has, and leaves its files whole.
                raise
        return subprocess.CompletedProcess(command, process.returncode, stdout, stderr)


def link_scripts(context: Context) -> None:
    link = context.local / "bin/playproof-stage"
    link.parent.mkdir(parents=True, exist_ok=True)
    link.unlink(missing_ok=True)
    link.symlink_to(SCRIPTS / link.name)


def _paths(stage: dict[str, Any], *kinds: str) -> list[PurePosixPath]:
    entries = [entry for kind in kinds for entry in stage.get(kind, ())]
    return [PurePosixPath(entry if isinstance(entry, str) else next(iter(entry))) for entry in entries]


def _overlap(inputs: list[PurePosixPath], outputs: list[PurePosixPath]) -> bool:
    return any(one.is_relative_to(other) or other.is_relative_to(one) for one in inputs for other in outputs)
