import pytest
from helpers import REPO

from playproof.judge.games import Game, read_game, write_snapshot
from playproof.judge.mutation.files import in_use
from playproof.judge.mutation.mutants import candidates, changes_of, coverage_of
from playproof.judge.mutation.operators import BUILT_IN
from playproof.judge.mutation.scenes import sections_of
from playproof.judge.player import PlaySettings
from playproof.judge.pool import Pool
from playproof.judge.validation.study import Study
from playproof.judge.validation.trials import reference_traces, try_mutant

QUAY = read_game(REPO / "tests/games/quay")


def quay_with(files, manifest=""):
    changes = {f"game/{path}": text.encode() for path, text in files.items()}
    return Game(
        "quay", QUAY.folder.changed(changes | {"playproof.yaml": QUAY.folder["playproof.yaml"] + manifest.encode()})
    )


def test_values_may_span_lines_and_hold_what_looks_like_structure():
    source = (
        '[node name="门]" groups=["a", "b"]]\r\ntext = "a\r\n[b]\r\nc = \\"("\r\nkeys = {\r\n"x": [1]\r\n}\r\nlast = 1'
    )
    (node,) = sections_of(source.encode())
    assert node.attribute("groups") == '["a", "b"]'
    assert {key: value.text for key, value in node.properties.items()} == {
        "text": '"a\r\n[b]\r\nc = \\"("',
        "keys": '{\r\n"x": [1]\r\n}',
        "last": "1",
    }


def test_files_are_in_use_if_the_project_or_a_script_that_ran_leads_to_them():
    empty = "[gd_scene format=3]\n"
    game = quay_with(
        {
            "project.godot": '[application]\nrun/main_scene="uid://main"\n[autoload]\nSfx="*res://音 效.tscn"\n',
            "main.tscn": '[gd_scene format=3 uid="uid://main"]\n[ext_resource path="res://stats.tres" id="1"]\n',
            "ui/ran.gd": 'load("res://levels/%d.tscn" % 1)\npreload("../shot.tscn")',
            "idle.gd": 'load("res://credits.tscn")',
            **dict.fromkeys(["音 效.tscn", "stats.tres", "levels/1.tscn", "shot.tscn", "credits.tscn"], empty),
        }
    )
    assert in_use(game, ["ui/ran.gd"]) == [
        *("levels/1.tscn", "main.tscn", "project.godot", "shot.tscn", "stats.tres", "音 效.tscn")
    ]


def test_add_ons_and_protected_files_are_left_alone():
    scene, script = (QUAY.files[name].decode() for name in ("quay.tscn", "porter.gd"))
    files = {"addons/kit/a.tscn": scene, "addons/kit/a.gd": script, "kit/a.tscn": scene}
    files["porter.gd"] = script + '# "res://addons/kit/a.tscn" "res://kit/a.tscn"\n'
    game = quay_with(files, "protected: [project.godot]\nvendored: [kit]\n")
    coverage = dict.fromkeys(["porter.gd", "addons/kit/a.gd"], range(len(script)))
    assert {mutant.file for mutant in candidates(game, coverage, BUILT_IN)} == {"porter.gd", "quay.tscn", "hazard.tscn"}


def test_exported_values_of_a_resource_are_mutated():
    stats = '[gd_resource type="Resource" format=3]\n\n[resource]\nscript = ExtResource("1")\nspeed = 30.0\n'
    game = quay_with({"stats.tres": stats, "load.gd": 'preload("stats.tres")'})
    found = [mutant for mutant in candidates(game, {"load.gd": []}, BUILT_IN) if mutant.file == "stats.tres"]
    assert {(mutant.line, mutant.text) for mutant in found} == {(5, b"60.0"), (5, b"15.0"), (5, b"")}


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    folder = tmp_path_factory.mktemp("quay")
    snapshot = write_snapshot(QUAY, folder)
    with Pool(PlaySettings(cache=folder / "traces"), 1) as pool:
        coverage = coverage_of(reference_traces(pool.player, snapshot))
        found = list(candidates(QUAY, coverage, BUILT_IN))

        def pick(file, operator, old):
            return next(
                m
                for m in found
                if (m.file, m.operator) == (file, operator) and old in QUAY.files[file][m.start : m.end]
            )

        mutants = [
            pick("quay.tscn", "wrong_collision_mask", b"(24, 0)"),
            pick("project.godot", "unbound_key", b":80"),
            pick("quay.gd", "wrong_amount", b"2"),
        ]
        yield Study(pool, snapshot, mutants)


def test_a_scene_bug_is_tried_in_every_case_and_answers_for_every_check(study):
    assert list(study.kills.values()) == [
        {"crate_pays"},
        {"pause_stops_the_porter", "pause_is_shown"},
        {"selling_pays"},
    ]
    mask, _, code = (set(study.bug(m, study.kills[m], study.fair).pass_to_pass) for m in study.mutants)
    assert mask == study.fair > code


def test_scene_and_code_bugs_share_a_build_and_each_can_be_fixed_alone(study):
    assert len(changes_of(QUAY.files, study.mutants)) == 3
    everything = frozenset().union(*study.kills.values())
    trials = study.try_each_fixed(study.mutants)
    assert [trial.failed for trial in trials] == [everything - checks for checks in study.kills.values()]


@pytest.mark.full
def test_the_tuned_and_plain_paths_agree_on_every_scene_mutant(study):
    jobs = [(study.snapshot, m) for m in candidates(QUAY, coverage_of(study.traces), BUILT_IN) if not m.is_code]
    tuned = study.pool.map(try_mutant, jobs)
    with Pool(PlaySettings(plain=True)) as plain:
        assert plain.map(try_mutant, jobs) == tuned
    assert {trial.outcome for trial in tuned} == {"caught", "survived"}
