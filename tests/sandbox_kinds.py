"""Runs a test in each sandbox, and finds what one left behind."""

import os
import time
from contextlib import closing
from pathlib import Path

import docker
import psutil
import pytest

from playproof.judge.sandboxes.cgroups import make_cgroup
from playproof.judge.sandboxes.docker.container import OWNER_LABEL

HAS_DOCKER = os.environ.get("PLAYPROOF_TEST_DOCKER") == "1"
WHY_NOT = os.environ.get("PLAYPROOF_TEST_DOCKER") or "set PLAYPROOF_TEST_DOCKER=1 to use yours, or run .ci/run"
NO_CGROUPS = ("PLAYPROOF_CGROUPS", "0")

if GRANTED := make_cgroup(256, 16):
    GRANTED.remove()

needs_cgroups = pytest.mark.skipif(not GRANTED, reason="this user may not make a cgroup here")
docker_only = pytest.mark.skipif(not HAS_DOCKER, reason=f"no Docker engine for the tests: {WHY_NOT}")
DOCKER = pytest.param("docker", marks=docker_only)
in_both = pytest.mark.parametrize("name", ["bubblewrap", DOCKER])


def containers(owner):
    if not HAS_DOCKER:
        return []
    with closing(docker.from_env()) as client:
        return [found["Id"] for found in client.api.containers(all=True, filters={"label": f"{OWNER_LABEL}={owner}"})]


def cgroups(owner):
    parents = {GRANTED.memory.parent, GRANTED.pids.parent} if GRANTED else ()
    return [folder for parent in parents for folder in Path(parent).glob(f"playproof-*-{owner}-*")]


def marked(mark):
    """The machine's processes, containers' included, that have this word among their arguments."""
    return [process for process in psutil.process_iter(["cmdline"]) if mark in (process.info["cmdline"] or ())]


def soon(condition, seconds=20):
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.05)
    return True
