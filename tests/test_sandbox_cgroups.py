"""Cgroups of version 2, against a folder that is laid out as the kernel's is."""

import os

import pytest

from playproof.judge.sandboxes import cgroups


@pytest.fixture
def own(tmp_path, monkeypatch):
    (tmp_path / "membership").write_text("0::/ours.scope\n")
    monkeypatch.setattr(cgroups, "MEMBERSHIP", tmp_path / "membership")
    monkeypatch.setattr(cgroups, "ROOT", tmp_path)
    monkeypatch.delenv("PLAYPROOF_CGROUPS", raising=False)
    (tmp_path / "ours.scope").mkdir()
    (tmp_path / "ours.scope/cgroup.subtree_control").write_text("")
    (tmp_path / "ours.scope/cgroup.procs").write_text("41\n")
    return tmp_path / "ours.scope"


def test_a_cgroup_that_is_not_delegated_is_left_alone(own):
    assert cgroups.make_cgroup(256, 32) is None
    assert not [path for path in own.iterdir() if path.is_dir()]


def test_a_delegated_cgroup_moves_its_processes_aside_and_gets_a_child(own, monkeypatch):
    monkeypatch.setattr(os, "listxattr", lambda _: ["user.delegate"])
    group = cgroups.make_cgroup(256, 32)
    assert (own / "playproof/cgroup.procs").read_text() == "41"
    assert (own / "cgroup.subtree_control").read_text() == "+memory +pids"
    assert {path.name: int(path.read_text()) for path in group.memory.iterdir()} == {
        "memory.max": 2**28,
        "pids.max": 32,
    }
    cgroups.MEMBERSHIP.write_text("0::/ours.scope/playproof\n")
    (own / "cgroup.subtree_control").write_text("memory pids\n")
    assert group.memory.parent == cgroups.make_cgroup(256, 32).memory.parent == own


@pytest.mark.parametrize(
    ("memory", "pids", "breach"),
    [
        ("max 9\noom 0\noom_kill 0", "max 0", None),
        ("max 9\noom 1\noom_kill 1", "max 0", "memory"),
        ("max 0\noom 0\noom_kill 1", "max 0", "machine"),
        ("max 0\noom 0\noom_kill 0", "max 3", "processes"),
    ],
)
def test_a_kill_for_the_machines_sake_is_not_a_broken_limit(tmp_path, memory, pids, breach):
    (tmp_path / "memory.events").write_text(memory)
    (tmp_path / "pids.events").write_text(pids)
    assert cgroups.Cgroup(tmp_path, tmp_path).breach() == breach
