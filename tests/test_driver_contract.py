"""One suite, on the JavaScript driver, the GDScript driver and the C# driver's core."""

import shutil
from dataclasses import replace

import pytest

from playproof.judge.engines.unity import contract
from playproof.judge.player import PlaySettings
from playproof.machine import _apt_install, set_up_godot


def need_mono():
    if PlaySettings().sandbox != "bubblewrap":
        pytest.skip("the container has no Mono")
    assert shutil.which("mcs") or _apt_install("mono-mcs", "mono-runtime")


@pytest.mark.parametrize("engine", ["web", "godot", pytest.param(contract.CORE, id="csharp")])
def test_the_driver_keeps_the_contract(player, engine):
    if engine == "godot":
        set_up_godot(PlaySettings())
    if engine == contract.CORE:
        need_mono()
    assert contract.breaches(player, contract.probe(engine)) == {name: [] for name in contract.CLAUSES}


@pytest.mark.full
@pytest.mark.parametrize(
    ("old", "new", "clause"),
    [
        ("* 0.6", "* 0.625", "a tick is"),
        ('held.has("ArrowRight")', 'held.has("ArrowRight") && !keys.length', "an input acts"),
        ("Math.random()", "1 / (state.ticks + 1)", "the seed"),
        ("nan: NaN", "nan: 0", "what cannot be read"),
        ("enemies.shift()", "enemies.pop()", "a role lists"),
        ('localStorage.getItem("save")', "null", "the hook and storage"),
        ("throw new Error", "new Error", "an error is"),
        ("stage(options) {", "absent() {}, stage(options) {", "a hook that"),
    ],
)
def test_a_clause_fails_where_the_trace_is_wrong(player, monkeypatch, old, new, clause):
    monkeypatch.setattr(contract, "CLAUSES", {k: v for k, v in contract.CLAUSES.items() if k.startswith(clause)})
    build = contract.probe("web")
    page = build.files["index.html"].replace(old.encode(), new.encode())
    (problems,) = contract.breaches(player, replace(build, files=build.files.changed({"index.html": page}))).values()
    assert problems


def test_a_driver_that_loses_inputs_after_the_first_step_fails(player, monkeypatch):
    monkeypatch.setattr(contract, "CLAUSES", {k: v for k, v in contract.CLAUSES.items() if k.startswith("short steps")})
    engine = player.engine("web")

    class Forgetful:
        def __init__(self, build, case):
            self.driver, self.steps = type(engine).start(engine, build, case), 0

        def advance(self, ticks, inputs):
            self.steps += 1
            return self.driver.advance(ticks, inputs if self.steps == 1 else [])

    monkeypatch.setattr(engine, "start", Forgetful)
    (problems,) = contract.breaches(player, contract.probe("web")).values()
    assert "in steps" in problems[0]
