"""Mutants of a Godot game are cheap, and get the plain path's verdicts."""

import io
import wave

import pytest
from godot_games import BARGE, SCENE, case, game, godot, last  # noqa: F401 - `godot` is a fixture.

from playproof.judge.engines.godot import importing
from playproof.judge.games import read_game, write_snapshot
from playproof.judge.mutation.mutants import changes_of, coverage_of, sample
from playproof.judge.mutation.operators import BUILT_IN
from playproof.judge.player import Player, PlaySettings
from playproof.judge.validation.trials import reference_traces, takes_shortcuts, try_mutant


@pytest.mark.parametrize("count", [4, pytest.param(10_000, marks=pytest.mark.full, id="all")])
def test_the_tuned_and_plain_paths_agree_on_mutants(count, tmp_path):
    barge = read_game(BARGE)
    snapshot = write_snapshot(barge, tmp_path)
    with Player() as tuned, Player(PlaySettings(plain=True, cache=tmp_path / "traces")) as plain:
        mutants = sample(barge, coverage_of(reference_traces(tuned, snapshot)), BUILT_IN, count, 0)
        assert len(mutants) >= min(count, 30)
        assert takes_shortcuts(tuned, snapshot)
        trials = [try_mutant(tuned, snapshot, mutant) for mutant in mutants]
        assert trials == [try_mutant(plain, snapshot, mutant) for mutant in mutants]
        assert "caught" in {trial.outcome for trial in trials}
        for mutant in mutants:
            build = barge.build(changes_of(barge.files, [mutant]))
            for played in barge.plays.values():
                assert tuned.play(build, played).first_difference(plain.play(build, played)) is None, mutant


def test_no_script_scene_resource_or_input_needs_a_new_import(monkeypatch, tmp_path):
    monkeypatch.setattr(importing, "user_cache_path", lambda name: tmp_path)
    with wave.open(sound := io.BytesIO(), "wb") as writer:
        writer.setparams((1, 2, 8000, 0, "NONE", ""))
        writer.writeframes(bytes(8000))
    script = """
var found := [
	preload("res://horn.wav").get_length(),
	load("uid://b1").instantiate().process_priority,
	load("uid://b2").resource_name,
	InputMap.action_get_deadzone("jump"),
]"""
    files = {
        "horn_wav": sound.getvalue(),
        "part_tscn": '[gd_scene format=3 uid="uid://b1"]\n[node name="Part" type="Node"]\nprocess_priority = 1\n',
        "mark_tres": '[gd_resource type="Resource" format=3 uid="uid://b2"]\n[resource]\nresource_name = "old"\n',
    }
    settings = '[input]\njump={\n"deadzone": 0.5,\n"events": []\n}\n'
    changed = {name: files[name].replace("= 1", "= 2").replace("old", "new") for name in ("part_tscn", "mark_tres")}
    slowed = script.replace("get_length()", "get_length() * Tune.SLOW")
    for build, found in (
        (game(script, settings, **files), [0.5, 1, "old", 0.5]),
        (game(slowed, settings, **files, tune_gd="class_name Tune\nconst SLOW = 4"), [2, 1, "old", 0.5]),
        (game(script, settings.replace("0.5", "0.25"), **files | changed), [0.5, 2, "new", 0.25]),
    ):
        with Player() as player:
            assert last(player.play(build, case(1, "found"))) == {"found": found}
    assert len(list(tmp_path.rglob("*.tar"))) == 1


def test_a_resource_that_an_import_reads_is_given_to_it_whole():
    paint = b'[gd_resource type="StandardMaterial3D" format=3 uid="uid://b2"]\n[resource]\nmetallic = 1.0\n'
    files = game("", paint_tres=paint).files
    assert b"metallic" not in importing.assets_of(files)["paint.tres"]
    for name in (b"uid://b2", b"res://paint.tres"):
        named = files.changed({"boat.glb.import": b'"use_external/path": "%s"' % name})
        assert importing.assets_of(named)["paint.tres"] == paint
