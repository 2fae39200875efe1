"""The real Godot, in the sandbox."""

import json
import os
import shutil
import struct
import zlib

import pytest
from godot_games import BARGE, PROJECT, SCENE, case, game, godot, last  # noqa: F401 - `godot` is a fixture.
from helpers import BIN, FERRY, REPO, ask, make_workspace, playproof, run
from sandbox_kinds import docker_only

from playproof.judge.cases import Build, Case, Input
from playproof.judge.errors import InputError
from playproof.judge.mutation import edits
from playproof.judge.mutation.rewrites import REWRITES, rewritten
from playproof.judge.mutation.sites import Script, sites
from playproof.judge.player import Player, PlaySettings
from playproof.judge.sandboxes import Limits
from playproof.judge.syntax import splice
from playproof.judge.traces import lines_at
from playproof.judge.trees import read_folder

PRESSES = """
var steps := 0
var physics := []
var frames := []
var events := 0
func _physics_process(delta):
	steps += 1
	position.x += 60 * delta * Input.get_axis("ui_left", "ui_right")
	if Input.is_action_just_pressed("ui_accept"): physics.append(Engine.get_process_frames())
func _process(_delta):
	if Input.is_action_just_pressed("ui_accept"): frames.append(Engine.get_process_frames())
func _unhandled_input(event):
	events += int(event.is_action_pressed("ui_accept"))
"""


@pytest.mark.parametrize("rate", [60, 120, 180])
def test_every_input_path_sees_each_key_and_action_once_on_its_tick(player, rate):
    inputs = [
        {"tick": 0, "press": "Space"},
        {"tick": 7, "press": "ui_accept"},
        {"tick": 10, "press": "ArrowRight", "for": 20},
    ]
    build = game(PRESSES, f"[physics]\ncommon/physics_ticks_per_second={rate}\n")
    trace = player.play(build, case(600, "steps", "physics", "frames", "events", "position:x", inputs=inputs))
    assert trace.values("steps") == [(tick + 1) * rate // 60 for tick in range(600)]
    assert last(trace) == {
        "steps": rate * 10,
        "physics": [0, 7],
        "frames": [0, 7],
        "events": 2,
        "position:x": pytest.approx(20),
    }


def test_keys_have_godots_codes(player):
    keys = {
        "KeyA": "A", "Digit1": "1", "ShiftLeft": "SHIFT", "ControlRight": "CTRL", "AltLeft": "ALT", "MetaLeft": "META",
        "Numpad4": "KP_4", "NumpadEnter": "KP_ENTER", "NumpadDecimal": "KP_PERIOD", "Quote": "APOSTROPHE", "F2": "F2",
        "Backquote": "QUOTELEFT", "Backslash": "BACKSLASH", "PageUp": "PAGEUP", "ContextMenu": "MENU",
    }  # fmt: skip
    script = f"""
var wanted := [{", ".join(f"KEY_{name}" for name in keys.values())}]
var seen := []
func _input(event):
	if event.pressed and Input.is_physical_key_pressed(event.keycode): seen.append(event.keycode)
"""
    inputs = [{"tick": 2 * index, "press": key} for index, key in enumerate(keys)]
    found = last(player.play(game(script), case(40, "wanted", "seen", inputs=inputs)))
    assert found["seen"] == found["wanted"]


def test_the_mouse_presses_buttons_and_turns_a_captured_view(player):
    script = """
var presses := 0
var turned := 0.0
func _ready():
	var button := Button.new()
	button.name = "Go"
	button.position = Vector2(900, 500)
	button.size = Vector2(100, 50)
	button.pressed.connect(func(): presses += 1)
	add_child(button)
func _input(event):
	if event.is_action_pressed("ui_cancel"): Input.mouse_mode = Input.MOUSE_MODE_CAPTURED
	if event is InputEventMouseMotion and Input.get_mouse_mode() == Input.MOUSE_MODE_CAPTURED:
		turned += event.relative.x
"""
    inputs = [
        {"tick": 1, "click": [910, 510]},
        {"tick": 4, "click": "/root/Main/Go"},
        {"tick": 7, "click": [100, 10]},
        {"tick": 9, "press": "Escape"},
        {"tick": 10, "move": [130, 20]},
    ]
    trace = player.play(game(script), case(12, "presses", "turned", "get_global_mouse_position()", inputs=inputs))
    assert last(trace) == {"presses": 2, "turned": 30, "get_global_mouse_position()": [130, 20]}


def test_clocks_and_loads_follow_the_tick_in_files_and_built_in_scripts(player):
    script = """
var started := Time.get_ticks_msec()
var elapsed := 0
var date := ""
var inner
func _ready():
	ResourceLoader.load_threaded_request("res://inner.tres")
	if ResourceLoader.load_threaded_get_status("res://inner.tres") == ResourceLoader.THREAD_LOAD_LOADED:
		inner = ResourceLoader.load_threaded_get("res://inner.tres")
	else:
		inner = null
func _process(_delta):
	elapsed = Time.get_ticks_msec() - started
	date = Time.get_datetime_string_from_system()
"""
    inner = """[gd_resource type="Resource" format=3]
[sub_resource type="GDScript" id="1"]
script/source = "extends Resource
func now(): return \\"at %d\\" % Time.get_unix_time_from_system()
"
[resource]
script = SubResource("1")
"""
    trace = player.play(game(script, inner_tres=inner), case(181, "elapsed", "date", "inner:now()"))
    assert last(trace) == {"elapsed": 3000, "date": "2024-01-01T12:00:03", "inner:now()": "at 1704110403"}


def test_the_seed_alone_decides_every_generator_and_nothing_outlives_a_case(player):
    script = """
var rolls := []
var fresh := []
func _ready():
	randomize()
	var own := RandomNumberGenerator.new()
	rolls = [randf(), own.randf(), RandomNumberGenerator.new().randf(), Bank.roll]
	own.randomize()
	rolls.append(own.randf())
	Tally.loads += 1
	fresh = [Tally.loads, FileAccess.file_exists("user://save")]
	FileAccess.open("user://save", FileAccess.WRITE).store_string("x")
"""
    build = game(
        script,
        '[autoload]\nBank="*res://bank.gd"\n',
        bank_gd="extends Node\nvar roll := randf()\n",
        tally_gd="class_name Tally\nstatic var loads := 0\n",
        override_cfg='[autoload]\nBank="*res://gone.gd"\n',
    )
    first, again, other = (last(player.play(build, case(1, "rolls", "fresh", seed=seed))) for seed in (1, 1, 2))
    assert first == again
    assert first["fresh"] == [1, False]
    assert len({*first["rolls"], *other["rolls"]}) == 10


@pytest.mark.parametrize("kind", ["AudioStreamPlayer", "AudioStreamPlayer2D"])
def test_a_sound_is_recorded_and_ends_on_game_time(player, kind):
    script = f"""
var ended := 0
var horn := {kind}.new()
func _ready():
	var data := PackedByteArray()
	data.resize(22050)
	horn.stream = AudioStreamWAV.new()
	horn.stream.data = data
	horn.name = "Horn"
	horn.finished.connect(func(): ended += 1)
	add_child(horn)
func _input(event):
	if event.pressed: horn.play()
"""
    trace = player.play(game(script), case(120, "ended", "horn:playing", inputs=[{"tick": 10, "press": "KeyH"}]))
    assert trace.events == ((10, "sound", "Horn"),)
    assert trace.values("ended").index(1) == pytest.approx(40, abs=1)
    assert last(trace) == {"ended": 1, "horn:playing": False}


def test_navigation_and_3d_physics_are_ready_on_a_fixed_tick(player):
    script = """
var corners := 0
var ball := RigidBody3D.new()
func _ready():
	var region := NavigationRegion2D.new()
	var polygon := NavigationPolygon.new()
	polygon.add_outline([Vector2(0, 0), Vector2(200, 0), Vector2(200, 200), Vector2(0, 200)])
	region.navigation_polygon = polygon
	add_child(region)
	region.bake_navigation_polygon()
	for body in [ball, StaticBody3D.new()]:
		var shape := CollisionShape3D.new()
		shape.shape = BoxShape3D.new()
		body.add_child(shape)
		add_child(body)
	ball.position.y = 3
func _process(_delta):
	var map := get_world_2d().navigation_map
	if NavigationServer2D.map_get_iteration_id(map):
		corners = NavigationServer2D.map_get_path(map, Vector2(50, 50), Vector2(150, 150), true).size()
"""
    for engine in ("GodotPhysics3D", "Jolt Physics"):
        build = game(script, f'[physics]\n3d/physics_engine="{engine}"\n')
        trace = player.play(build, case(120, "corners", "ball:position:y"))
        assert trace.values("corners")[2] >= 2
        assert last(trace)["ball:position:y"] == pytest.approx(1, abs=0.05)


def test_screen_notifiers_work_without_a_renderer(player):
    script = """
var exits := 0
var shown := false
var eye := VisibleOnScreenNotifier2D.new()
func _ready():
	eye.screen_exited.connect(func(): exits += 1)
	add_child(eye)
func _process(_delta):
	shown = eye.is_on_screen()
	position.x += 100
"""
    trace = player.play(game(script), case(20, "exits", "shown"))
    assert trace.values("exits").index(1) == 11
    assert (trace.values("shown")[5], trace.values("shown")[-1]) == (True, False)


def test_errors_and_coverage_name_the_games_own_lines(player):
    script = """
var target: Node = null
func _process(_delta):
	print('{"ticks": 5}')
	match Engine.get_process_frames():
		2: target.queue_free()
		3:
			for attempt in 1: push_error("on purpose")
		99: position.x = 1
"""
    build = game(script, unused_gd="const SPEED = 3")
    trace = player.play(build, case(5))
    assert [(tick, text.split(" on a null")[0]) for tick, _, text in trace.errors] == [
        (2, "main.gd:6: Cannot call method 'queue_free'"),
        (3, "main.gd:8: on purpose"),
    ]
    source = build.files["main.gd"]
    assert lines_at(source, trace.covered["main.gd"]) == [2, 4, 5, 6, 8]
    assert list(trace.covered) == ["main.gd"]
    assert source.index(b"push_error") in trace.covered["main.gd"]


def test_a_game_may_name_its_classes_as_the_driver_names_its_parts(player):
    names = [path.stem.title() for path in (REPO / "judge/engines/godot/driver").glob("*.gd")]
    classes = {f"{name}_gd": f"class_name {name}\nconst ONE = 1" for name in names}
    build = game(f"\nvar total := {' + '.join(f'{name}.ONE' for name in names)}", **classes)
    assert last(player.play(build, case(1, "total"))) == {"total": len(names)}


def test_a_parse_error_names_its_file_and_line(player):
    trace = player.play(game("\nfunc _ready():\n\tvar x = = 1\n"), case(1))
    assert trace.errors[0].text.startswith("main.gd:3: Parse Error")


def test_signals_hooks_and_storage(player):
    script = """
var bag := {"items": [1, Vector2(2, 3)]}
var broken := NAN
var level
var saved := FileAccess.get_file_as_string("user://saves/best.txt")
func stage(options): level = ["a", "b"][options.level] + options.text
"""
    names = ("bag", "bag:items:1:y", "bag:items:size()", "bag:items:7", "broken", "nothing:x", "level", "saved")
    setup = (("/root/Main:stage", {"level": 1, "text": '渡\n"'}),)
    trace = player.play(game(script), case(2, *names, setup=setup, storage={"saves/best.txt": "120"}))
    values = [{"items": [1, [2, 3]]}, 3, 2, None, None, None, 'b渡\n"', "120"]
    assert last(trace) == dict(zip(names, values, strict=True))


def test_a_signal_follows_a_list_that_changes_in_place_and_a_node_that_is_renamed_or_freed(player):
    script = """
var list := [[0]]
var bytes := PackedByteArray([0])
var friends := [Node.new()]
func _process(_delta):
	var frame := Engine.get_process_frames()
	list[0][0] = frame / 2
	bytes[0] = frame / 2
	if frame < 2: friends[0].name = "N%d" % frame
	if frame == 2: friends[0].free()
"""
    trace = player.play(game(script), case(3, "list", "bytes", "friends", "friends:0", "friends:0:name"))
    assert (trace.values("list"), trace.values("bytes")) == ([[[0]], [[0]], [[1]]], [[0], [0], [1]])
    assert trace.values("friends") == [["N0"], ["N1"], [None]]
    assert trace.values("friends:0") == trace.values("friends:0:name") == ["N0", "N1", None]


def test_short_steps_give_the_rows_of_one_long_step(player):
    build, whole = game(PRESSES), case(20, "position:x", "physics", inputs=[{"tick": 10, "down": "ArrowRight"}])
    expected = player.play(build, whole).values("position:x")
    driver = player.engine("godot").start(build, whole)
    steps = [driver.advance(10, []), driver.advance(10, [Input(tick=0, down="ArrowRight")])]
    assert [x for step in steps for x in step.values("position:x")] == expected
    assert expected[-1] == pytest.approx(10)


@docker_only
def test_docker_gives_the_same_trace(player):
    build, played = game(PRESSES), case(30, "position:x", "physics", inputs=[{"tick": 3, "down": "ArrowRight"}])
    with Player(PlaySettings(sandbox="docker")) as contained:
        trace = contained.play(build, played)
    assert last(trace)["position:x"] == pytest.approx(27)
    assert trace.first_difference(player.play(build, played)) is None


def test_a_game_that_quits_has_no_more_signals(player):
    script = "\nfunc _process(_delta):\n\tif Engine.get_process_frames() == 2: get_tree().quit()\n"
    trace = player.play(game(script), case(6, "visible"))
    assert trace.values("visible") == [True] * 3 + [None] * 3
    assert trace.events == ((3, "navigation", "quit"),)


@pytest.mark.parametrize(
    ("statement", "reason"),
    [
        ("while true: pass", "never yields: the loop at main.gd:3 does not end"),
        ("Semaphore.new().wait()", "ran out of time without yielding"),
        ('OS.crash("now")', "crashed the engine"),
        ("OS.kill(OS.get_process_id())", "crashed the engine"),
    ],
)
def test_a_hang_or_crash_is_the_games_own_failure(statement, reason):
    with Player(PlaySettings(limits=Limits(loop_turns=100_000, case_seconds=1))) as player:
        assert player.play(game(f"\nfunc _ready():\n\t{statement}\n"), case(1)).stopped == reason
        assert player.play(game(""), case(1)).stopped is None


@pytest.mark.parametrize(
    ("build", "played", "words"),
    [
        (game("", project_godot="config_version=4\n"), case(1), "is a Godot 3 project"),
        (game("", main_tscn=SCENE.replace(".gd", ".cs"), main_cs=""), case(1), r"is a C# project \(it uses main.cs"),
        (game("", project_godot="config_version=5\n"), case(1), "has no main scene"),
        (game("", project_godot=PROJECT.replace("main.tscn", "a.tscn")), case(1), "lacks its main scene, res://a.tscn"),
        (game(""), Case(ticks=1, watch={"x": "player.x"}), "signal x: 'player.x' is not a node path"),
        (game("", "[input]\njump={}\n"), case(1, inputs=[{"tick": 0, "down": "jmp"}]), "InputMap action: jump"),
    ],
)
def test_a_refusal_names_its_cause(player, build, played, words):
    with pytest.raises(InputError, match=words):
        player.engine("godot").check(build, played)


def test_a_frame_shows_the_game_as_it_is_now(player):
    script = """
func _input(_event): RenderingServer.set_default_clear_color(Color.RED)
"""
    build = game(script, "[display]\nwindow/size/viewport_width=160\nwindow/size/viewport_height=90\n")
    driver = player.engine("godot").start(build, case(4))
    corners = []
    for inputs in ([], [Input(tick=0, down="Space")]):
        driver.advance(2, inputs)
        png = driver.frame()
        assert struct.unpack(">II", png[16:24]) == (160, 90)
        corners.append(zlib.decompressobj().decompress(png[png.index(b"IDAT") + 4 :], 4)[1:])
    assert corners[0] != corners[1] == b"\xff\0\0"


def test_replay_finds_the_engine_and_leaves_the_folder_alone(tmp_path):
    files = read_folder(BARGE / "game")
    files.write(tmp_path / "我的 game")
    (tmp_path / "inputs.json").write_text(json.dumps([{"tick": 2, "down": "ArrowRight"}]))
    watch = "x=/root/River/Barge:position:x"
    (played,) = ask(tmp_path, "replay", "我的 game", "--ticks", 4, "--inputs", "inputs.json", "--watch", watch)
    assert (played["signals"], played["errors"]) == ({"x": [0, 0, 2, 4]}, [])
    assert read_folder(tmp_path / "我的 game") == files


MUTABLE = """
const SPEED = 30
var total := 0.0
var other := {x = 2}
func _physics_process(delta: float) -> void:
	step(delta, 3)
func step(x: float, limit) -> void:
	if not visible: return
	if total < limit and other.x > 0:
		total += x * SPEED
	else:
		position.x = minf(position.x + 1, 4)
	position.y = -total if randf() < 2 else total
"""


def test_the_shared_edits_fit_gdscript():
    source = game(MUTABLE).files["main.gd"]
    found = list(sites(Script("main.gd", source), range(len(source))))
    for kind, words in (
        (edits.change_number, "SPEED = 60"),
        (edits.drop_guard, "void:\n\tif total"),
        (edits.drop_clause, "if other.x > 0:"),
        (edits.drop_limit, "= position.x + 1\n"),
        (edits.flip_arithmetic, "total -= x"),
        (edits.flip_sign, "= total if"),
        (edits.invert_condition, "if visible:"),
        (edits.shift_boundary, "total <= limit"),
        (edits.swap_axis, "minf(position.y"),
        (edits.swap_choices, "total if randf() < 2 else -total"),
    ):
        assert any(words.encode() in splice(source, [edit]) for site in found for edit in kind(site)), words


@pytest.mark.parametrize("name", REWRITES)
def test_a_rewrite_changes_gdscript_and_keeps_its_behaviour(player, name):
    build, played = game(MUTABLE), case(20, "position")
    changes = rewritten({"main.gd": Script("main.gd", build.files["main.gd"])}, REWRITES[name])
    assert changes
    assert last(player.play(Build(build.files.changed(changes), "godot"), played)) == {"position": [4, -3]}


def test_a_workspace_needs_godot_only_for_its_godot_games(tmp_path):
    root = make_workspace(tmp_path / "workspace", {"ferry": FERRY})
    without = os.environ | {"PLAYPROOF_GODOT": "no-such-godot"}
    run(root, BIN / "playproof-stage", "fingerprint", env=without)
    shutil.copytree(BARGE, root / "data/games/barge")
    assert "PLAYPROOF_GODOT" in run(root, BIN / "playproof-stage", "fingerprint", env=without, code=1).stderr


@pytest.mark.full
def test_oracle_scores_100_and_noop_0_through_the_flow(tmp_path):
    root = make_workspace(tmp_path / "workspace", {"barge": BARGE})
    playproof(root, "run", "--solver", "oracle", "--solver", "noop")
    scores = {(row["solver"], row["track"]): row["score"] for row in ask(root, "leaderboard")}
    assert scores == {
        (solver, track): score for solver, score in (("oracle", 100), ("noop", 0)) for track in ("repair", "multifix")
    }
