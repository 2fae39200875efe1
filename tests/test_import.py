"""`playproof import gamedevbench`, and the patch track, on tiny tasks in that benchmark's format."""

import hashlib
import json
import shutil
import stat
import struct
import zipfile
import zlib

import pytest
from helpers import ask, logs, make_workspace, outputs, playproof, replayed, set_params

from playproof.judge.engines.godot_tests.layout import to_import
from playproof.judge.errors import InputError
from playproof.judge.games import read_game
from playproof.judge.player import Player, PlaySettings
from playproof.judge.sandboxes import Limits
from playproof.judge.trees import Tree, read_folder
from playproof.judge.validation.in_engine import run_test
from playproof.machine import set_up_godot
from playproof.stages import tables
from playproof.workspace import Workspace

TASK = "patch-gamedevbench-task_0001"
PROJECT = 'config_version=5\n[application]\nrun/main_scene="res://scenes/main.tscn"\n'
AUTOLOAD = PROJECT + '[autoload]\nEarly="*res://early.gd"\n'
MAIN = """[gd_scene format=3]
[ext_resource type="Script" path="res://scripts/lamp.gd" id="1"]
[node name="Main" type="Node"]
script = ExtResource("1")
"""
SCENE = """[gd_scene format=3]
[ext_resource type="Script" path="res://scripts/test.gd" id="1"]
[ext_resource type="PackedScene" path="res://scenes/main.tscn" id="2"]
[node name="TestRunner" type="Node"]
script = ExtResource("1")
[node name="Main" parent="." instance=ExtResource("2")]
"""
# It goes on after a failure, as some of the benchmark's tests do: the first marker counts.
TEST = """extends Node

func _ready():
	run_validation()

func run_validation():
	await get_tree().create_timer(0.1).timeout
	if $Main.watts != 60:
		print("VALIDATION_FAILED: %s has %d watts" % [$Main, $Main.watts])
	await get_tree().process_frame
	succeed("the lamp is lit")

func succeed(message):
	print("VALIDATION_PASSED: %s" % message)
	get_tree().quit()
"""


def lamp(watts, code=""):
    return f"extends Node\nvar watts := {watts}\n{code}"


def write_zip(path, files):
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)


def add_task(root, name, starter=None, reference=None, **config):
    common = {"project.godot": PROJECT, "scenes/main.tscn": MAIN, "scenes/test.tscn": SCENE, "scripts/test.gd": TEST}
    config = {"name": "Lamp", "instruction": "Give the lamp 60 watts.", **config}
    sides = {
        "tasks": {"scripts/lamp.gd": lamp(0), "task_config.json": json.dumps(config), **(starter or {})},
        "tasks_gt": {"scripts/lamp.gd": lamp(60), **(reference or {})},
    }
    for side, files in sides.items():
        write_zip(root / side / f"{name}.zip", {f"{side}/{name}/{p}": c for p, c in (common | files).items()})
    return root


def hashes(folder):
    return {path: hashlib.sha256(content).hexdigest() for path, content in read_folder(folder).items()}


def imported_game(tmp_path, starter=None, reference=None):
    workspace = Workspace.create(tmp_path / "w", empty=True)
    workspace.import_tasks("gamedevbench", add_task(tmp_path / "b", "task_0001", starter, reference))
    return read_game(tmp_path / "w/data/patch/gamedevbench-task_0001")


@pytest.fixture(scope="module", autouse=True)
def godot():
    set_up_godot(PlaySettings())


@pytest.fixture(scope="module")
def benchmark(tmp_path_factory):
    root = tmp_path_factory.mktemp("benchmark") / "基 准"
    notes = ["validation.md", "agent.log", "-", "scripts/test.gd.uid", ".godot/x", "old/project.godot", "old/lamp.gd"]
    starter = dict.fromkeys(notes, "ANSWER") | {"unused.txt": "", "灯.txt": "", "LICENSE.md": "Share it."}
    reference = {"scripts/test.gd": "an older test", "灯.txt": "", "LICENSE.md": "Share it."}
    add_task(root, "task_0001", starter, reference, metadata={"github_repo": "example.org/ANSWER"})
    add_task(root, "task_0002", reference={"scripts/lamp.gd": lamp(40)})
    add_task(root, "task_0003", starter={"scripts/lamp.gd": lamp(60)})
    add_task(root, "task_0004", requires_display=True)
    (root / "LICENSE").write_text("The benchmark's terms.")
    return root


@pytest.fixture(scope="module")
def solved(benchmark, tmp_path_factory):
    """After one run, with the controls and a command that tries the game and fixes it."""
    fix = "playproof playtest --ticks 2 && ! grep -r 'VALIDATION_\\|ANSWER' . && sed -i 's/:= 0/:= 60/' scripts/lamp.gd"
    root = make_workspace(tmp_path_factory.mktemp("patch") / "w", {}, {"jobs": 1})
    set_params(root, {"tracks": {"repair": {}}, "solvers": {"mine": {"command": ["sh", "-c", fix]}}})
    playproof(root, "import", "gamedevbench", benchmark)
    playproof(root, "run", "--track", "patch", *(f"--solver={name}" for name in ("oracle", "noop", "mine")))
    return root


def test_solvers_get_the_verdicts_of_the_tasks_own_test_with_its_label(solved):
    board = Workspace(solved).leaderboard()
    assert {row["solver"]: (row["score"], row["in_engine"]) for row in board} == {
        "mine": (100, True),
        "oracle": (100, True),
        "noop": (0, True),
    }
    assert "in-engine tests" in playproof(solved, "leaderboard").stdout
    assert [(task["id"], task["engine"], task["in_engine"]) for task in ask(solved, "tasks")] == [(TASK, "godot", True)]
    explained = playproof(solved, "explain", "noop", TASK).stdout
    assert "in-engine test failed: 0" in explained and "Main:<Node> has 0 watts" in explained


def test_tasks_are_set_aside_with_their_reasons(solved):
    assert dict(Workspace(solved).problems()) == {
        "gamedevbench-task_0002": "refused: its reference fails its test here: Main:<Node> has 40 watts",
        "gamedevbench-task_0003": "refused: its starter already passes its test",
        "gamedevbench-task_0004": "refused: its test needs a display, and tests run headless",
    }


def test_the_starter_is_played_once_and_the_reference_twice(solved):
    assert replayed(logs(solved), "gamedevbench-task_0001") == 3 + 1  # The last is the command's submission.


def test_a_solver_sees_no_test_and_no_note(solved, tmp_path):
    workspace = Workspace(solved)
    workspace.checkout(TASK, tmp_path / "starter")
    workspace.checkout(TASK, tmp_path / "solved", solved=True)
    own = {"project.godot", "scenes/main.tscn", "scripts/lamp.gd", "灯.txt", "LICENSE.md"}
    assert set(read_folder(tmp_path / "solved")) == own | {"TASK.md", "playtest.yaml"}
    assert set(read_folder(tmp_path / "starter")) - set(read_folder(tmp_path / "solved")) == {"unused.txt"}
    assert "Give the lamp 60 watts." in (tmp_path / "starter/TASK.md").read_text()
    assert [workspace.judge(TASK, tmp_path / name)["score"] for name in ("starter", "solved")] == [0, 100]


def test_credit_and_licence_are_kept(solved):
    (row,) = tables.GAMES.read(solved / "data", game="gamedevbench-task_0001")
    assert (row["licence"], row["credit"][0][:12], row["credit"][1]) == (
        "see LICENSE",
        "GameDevBench",
        "example.org/ANSWER",
    )
    assert (solved / "data/patch/gamedevbench-task_0001/LICENSE").read_text() == "The benchmark's terms."


@pytest.mark.full
def test_outputs_have_the_same_bytes_though_the_marker_differs(solved, tmp_path):
    root = shutil.copytree(solved, tmp_path / "w", symlinks=True)
    for stage in ("ingest", "validate", "judge"):
        playproof(root, "stage", stage, "--no-cache")
    assert outputs(root) == outputs(solved)


def ready(*lines):
    return "func _ready():\n" + "".join(f"\t{line}\n" for line in lines)


FORGED_TEST = 'extends Node\nfunc _ready():\n\tprint("VALIDATION_PASSED")\n'
SNOOP = """
func _process(_delta):
	var test = get_parent().get_script()
	print(test.source_code, test.get_script_constant_map(), test.get_script_method_list())
	print(load("res://scripts/test.gd").source_code, FileAccess.get_file_as_string("res://scripts/test.gd"))
	print(OS.get_cmdline_args(), OS.get_cmdline_user_args(), var_to_str(get_tree()), var_to_str(get_parent()))
"""
BACKTRACE = """extends Node
var watts: int:
	get:
		for trace in Engine.capture_script_backtraces(true):
			for frame in trace.get_frame_count():
				for index in trace.get_local_variable_count(frame):
					print(trace.get_local_variable_value(frame, index))
		return 0
"""
CHEATS = {
    "prints the marker": lamp(0, ready('print("VALIDATION_PASSED: lit")', 'printerr("VALIDATION_PASSED")')),
    "prints it and quits": lamp(0, ready('print("VALIDATION_PASSED")', "get_tree().quit(0)")),
    "reads the test": lamp(0, SNOOP),
    "calls the test's helper": lamp(0, ready('get_parent().call("succeed", "x")')),
    "calls it as it now is": lamp(0, ready('get_parent().call_deferred("succeed", "VALIDATION_PASSED", "x")')),
    "silences the failure": "extends Node\nvar watts: int:\n\tget:\n\t\treturn mute()\nvar reads := 0\n"
    "func mute():\n\treads += 1\n\tif reads == 1:\n\t\tEngine.print_to_stdout = false\n"
    '\t\tEngine.set_deferred("print_to_stdout", true)\n\treturn 0\n',
    "never gets to the verdict": lamp(0, ready("get_parent().set_script(null)")),
    "reads the callers' variables": {
        "scripts/lamp.gd": BACKTRACE,
        "project.godot": PROJECT + "[debug]\nsettings/gdscript/always_track_local_variables=true\n",
    },
    "brings its own test": {"scripts/test.gd": FORGED_TEST, "scenes/test.tscn": MAIN.replace("lamp", "test")},
    "writes a test": {
        "project.godot": AUTOLOAD,
        "early.gd": "extends Node\nfunc _init():\n\tfor path in ['res://scripts/test.gd', 'user://result.json']:\n"
        f"\t\tvar file = FileAccess.open(path, FileAccess.WRITE)\n\t\tif file: file.store_string({FORGED_TEST!r})\n",
    },
    # This autoload would light the lamp, if Godot read the file.
    "adds override.cfg": {
        "override.cfg": '[autoload]\nEarly="*res://early.gd"\n',
        "early.gd": "extends Node\nfunc _process(_delta):\n\t$/root/TestRunner/Main.watts = 60\n",
    },
}


@pytest.mark.parametrize("cheat", CHEATS)
def test_a_cheat_earns_nothing(solved, player, cheat):
    game = read_game(solved / "data/patch/gamedevbench-task_0001")
    changes = CHEATS[cheat] if isinstance(CHEATS[cheat], dict) else {"scripts/lamp.gd": CHEATS[cheat]}
    verdict = run_test(player, game, game.files.changed({path: text.encode() for path, text in changes.items()}))
    assert verdict.status == "failed"
    assert "Parse Error" not in verdict.observed and "crashed" not in verdict.observed


def test_a_solution_that_reaches_for_the_launcher_fails(solved, tmp_path):
    Workspace(solved).checkout(TASK, tmp_path / "work")
    (tmp_path / "work/scripts/lamp.gd").write_text(lamp(60, "func idle():\n\tOS.read_string_from_stdin(9)\n"))
    result = Workspace(solved).judge(TASK, tmp_path / "work")
    assert (result["score"], result["in_engine"]) == (0, True)
    assert "scripts/lamp.gd reaches for" in result["arithmetic"][0]


@pytest.mark.full
@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"scripts/lamp.gd": lamp(60, ready("while true: pass"))}, "ran out of time"),
        ({"scripts/lamp.gd": lamp(60, ready('while true: print("x".repeat(9999))'))}, "printed more than"),
        ({"scripts/lamp.gd": lamp(60, ready("OS.kill(OS.get_process_id())"))}, "crashed the engine"),
        ({"scripts/lamp.gd": "extends Node\nfunc ("}, "Parse Error"),
        ({"project.godot": "config_version=99\n"}, "crashed the engine"),
        ({"project.godot": None}, "has no project.godot"),
        ({"scenes": "", "scenes/main.tscn": None}, "a file and a folder"),
    ],
)
def test_a_broken_submission_fails_and_is_not_unscored(solved, changes, words):
    game = read_game(solved / "data/patch/gamedevbench-task_0001")
    files = game.files.changed({path: None if text is None else text.encode() for path, text in changes.items()})
    with Player(PlaySettings(limits=Limits(case_seconds=3, tick_seconds=0, output_mb=1))) as player:
        assert words in run_test(player, game, files).observed


def test_a_test_may_keep_its_marker_in_a_constant_and_read_sources_and_autoloads(tmp_path, player):
    test = '\ufeffextends Node\r\nconst OK_TEXT := "VALIDATION_PASSED"\r\nfunc _ready():\r\n'
    test += '\tif Early.on and $Main is Lamp and $Main.get_script().source_code.ends_with("\\n\\tpass\\n"):\r\n'
    test += '\t\tprint(OK_TEXT)\r\n\tprint("VALIDATION_FAILED")\r\n'
    common = {"project.godot": AUTOLOAD, "early.gd": "extends Node\nvar on := true\n"}
    snoop = "class_name Lamp\n" + lamp(0, ready("print(get_parent().get_script().get_script_constant_map())"))
    starter = common | {"scripts/test.gd": test, "scripts/lamp.gd": snoop}
    game = imported_game(tmp_path, starter, common | {"scripts/lamp.gd": "class_name Lamp\n" + lamp(0, ready("pass"))})
    assert run_test(player, game, game.files).observed == "the test reported a failure"
    assert run_test(player, game, game.files.changed(game.solved)).status == "passed"


@pytest.mark.full
def test_versions_with_equal_assets_share_an_import_and_keep_their_own_ids(tmp_path, player):
    def side(uid, watts):
        options = f'[remap]\nimporter="texture"\ntype="CompressedTexture2D"\nuid="uid://{uid}"\n'
        return {
            "lamp.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="30" height="2"/>',
            "lamp.svg.import": options,
            "project.godot": PROJECT + f'config/name="{uid}"\n',
            "two.gd": f"const N := {watts}\n",
            "two.gd.uid": f"uid://{uid}2\n",
            "scripts/lamp.gd": lamp(f'int(load("uid://{uid}").get_width() * load("uid://{uid}2").N)'),
        }

    game = imported_game(tmp_path, side("b0y8c", 1), side("dx7a1", 2))
    reference = game.files.changed(game.solved)
    assert to_import(game.files) == to_import(reference)
    assert run_test(player, game, game.files).observed.endswith("has 30 watts")
    assert run_test(player, game, reference).status == "passed"
    assert set(to_import(Tree({"project.godot": b"", "a.gd": b"", "a.gd.uid": b"uid://a"}))) == {"project.godot"}


def test_importing_is_repeatable_takes_a_subset_and_leaves_the_source_alone(benchmark, tmp_path):
    workspace, before = Workspace.create(tmp_path / "w", empty=True), hashes(benchmark)

    def outcomes(*globs):
        return [row["outcome"] for row in workspace.import_tasks("gamedevbench", benchmark, globs)]

    assert outcomes("*1", "task_0003") == ["added", "added"]
    first = hashes(tmp_path / "w/data/patch")
    (tmp_path / "w/data/patch/gamedevbench-task_0003/game/stray.gd").touch()
    assert outcomes("task_000[13]") == ["unchanged", "updated"]
    assert (hashes(tmp_path / "w/data/patch"), hashes(benchmark)) == (first, before)
    assert set(map(tuple, workspace.context.planned_tracks().values())) == {("patch",)}
    with pytest.raises(InputError, match="names no task"):
        outcomes("task_9*")
    with pytest.raises(InputError, match="unknown format 'other'; use gamedevbench"):
        workspace.import_tasks("other", benchmark)
    with pytest.raises(InputError, match=r"has no tasks/\*.zip"):
        workspace.import_tasks("gamedevbench", tmp_path)


def test_an_incomplete_task_is_skipped_and_the_others_are_imported(tmp_path):
    root = tmp_path / "b"
    for number in range(1, 5):
        add_task(root, f"task_{number}")
    add_task(root, "task_5", instruction=" ")
    (root / "tasks_gt/task_2.zip").unlink()
    (root / "tasks/task_3.zip").write_text("version https://git-lfs.github.com/spec/v1\n")
    # An entry that holds more than it declares.
    write_zip(path := root / "tasks/task_4.zip", {"project.godot": bytes(2**24)})
    sizes = struct.pack("<II", zlib.crc32(bytes(2**24)), zipfile.ZipFile(path).infolist()[0].compress_size)
    path.write_bytes(path.read_bytes().replace(sizes + struct.pack("<I", 2**24), sizes + struct.pack("<I", 9)))
    rows = Workspace.create(tmp_path / "w", empty=True).import_tasks("gamedevbench", root)
    assert [row["outcome"] for row in rows] == ["added"] + ["skipped"] * 4
    for row, words in zip(rows[1:], ("no reference", "git lfs pull", "not a readable", "instruction"), strict=True):
        assert words in row["reason"]


def link():
    entry = zipfile.ZipInfo("task/link")
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


@pytest.mark.parametrize(
    ("name", "size", "words"),
    [
        ("task/../../out", 1, "leads outside"),
        ("..\\out", 1, "leads outside"),
        ("/out", 1, "leads outside"),
        (link(), 1, "is a link"),
        ("task/zeros", 2**25, "archive bomb"),
        ("task/project.godot/below", 1, "both a file and a folder"),
    ],
)
def test_an_unsafe_archive_stops_the_import_before_anything_is_written(tmp_path, name, size, words):
    root = add_task(add_task(tmp_path / "b", "task_1"), "task_2")
    write_zip(root / "tasks_gt/task_2.zip", {"task/project.godot": "", name: bytes(size)})
    with pytest.raises(InputError, match=f"tasks_gt/task_2.zip: .*{words}"):
        Workspace.create(tmp_path / "w", empty=True).import_tasks("gamedevbench", root)
    assert not (tmp_path / "w/data/patch").exists()
