"""Small games whose signals were measured on the plain engines in real time. They lie beside the checkout."""

import json

import pytest
from helpers import REPO, ask

from playproof.judge.player import PlaySettings
from playproof.machine import set_up_godot

SHARED_CASES = sorted(path.parent for path in (REPO.parent / "shared/cases").glob("*/case.json"))


@pytest.mark.parametrize("folder", SHARED_CASES, ids=lambda folder: folder.name)
def test_known_answers(folder, tmp_path):
    if (folder / "project.godot").exists():
        set_up_godot(PlaySettings())
    spec = json.loads((folder / "case.json").read_text())
    (tmp_path / "inputs.json").write_text(json.dumps(spec["inputs"]))
    watch = [word for name, expression in spec["watch"].items() for word in ("--watch", f"{name}={expression}")]
    seeds = ["--seed", 1, "--seed", 2, "--seed", 1]
    runs = ask(tmp_path, "replay", folder, "--inputs", "inputs.json", "--ticks", spec["ticks"], *watch, *seeds)
    assert [run["seed"] for run in runs] == [1, 2, 1]
    assert runs[0] == runs[2]
    for run in runs:
        assert run["errors"] == []
        for name, (low, high) in spec["expect"].items():
            assert len(run["signals"][name]) == spec["ticks"]
            assert low <= run["signals"][name][-1] <= high
