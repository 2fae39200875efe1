"""A case that plays in a fork has the trace of a new process, whatever the cases before it did."""

from dataclasses import replace

import pytest
from godot_games import case, game, godot, last  # noqa: F401 - `godot` is a fixture.
from sandbox_kinds import in_both

from playproof.judge.engines.godot import engine, forking
from playproof.judge.engines.godot.working_copy import driver_files
from playproof.judge.player import Player, PlaySettings
from playproof.judge.sandboxes import Limits

SOILED = """
var stats := preload("res://stats.tres")
var found := {}
var late := 0
var ball := RigidBody2D.new()
func _process(_delta):
	if Engine.get_process_frames() == 1:
		look()
		soil()
func look():
	var root := get_tree().root
	var names := [&"zebra", StringName("ant" + str(late)), &"moth", &"position"]
	names.sort()
	add_child(Node.new())
	found = {
		"static": Tally.loads, "autoload": Bank.coins, "resource": stats.resource_name, "late": late,
		"cached": ResourceLoader.has_cached("res://broken.gd"), "tweens": get_tree().get_processed_tweens().size(),
		"pressed": Input.is_action_pressed("ui_left"), "action": InputMap.has_action("cheat"),
		"mouse": [Input.mouse_mode, get_global_mouse_position()], "paused": get_tree().paused,
		"files": [DirAccess.get_files_at("user://"), DirAccess.get_directories_at("user://")],
		"elsewhere": [FileAccess.file_exists("/tmp/note"), FileAccess.file_exists("/dev/shm/note")],
		"clock": [Engine.time_scale, Engine.physics_ticks_per_second, Engine.get_physics_frames()],
		"name": get_child(-1).name, "id": str(get_child(-1).get_instance_id()), "order": names,
		"gravity": PhysicsServer2D.area_get_param(get_world_2d().space, PhysicsServer2D.AREA_PARAM_GRAVITY),
		"buses": AudioServer.bus_count, "root": [root.get_child_count(), root.size, root.has_meta("mark")],
		"connections": get_tree().process_frame.get_connections().size(), "roll": randi(),
		"setting": ProjectSettings.has_setting("mark"), "variable": OS.has_environment("MARK"),
		"locale": TranslationServer.get_locale(), "singleton": Engine.has_singleton("Mark"),
	}
func soil():
	var root := get_tree().root
	Tally.loads += 1
	Bank.coins += 5
	stats.resource_name += "worn"
	Tally.kept = load("res://broken.gd")
	get_tree().create_timer(0.1).timeout.connect(func(): late += 1)
	get_tree().create_tween().tween_interval(9)
	Input.action_press("ui_left")
	InputMap.add_action("cheat")
	Input.mouse_mode = Input.MOUSE_MODE_CAPTURED
	DirAccess.make_dir_absolute("user://saves")
	for path in ["user://save", "user://saves/one", "/tmp/note", "/dev/shm/note"]:
		FileAccess.open(path, FileAccess.WRITE).store_string("x")
	Engine.time_scale = 0.5
	Engine.physics_ticks_per_second = 120
	PhysicsServer2D.area_set_param(get_world_2d().space, PhysicsServer2D.AREA_PARAM_GRAVITY, 5)
	add_child(ball)
	AudioServer.add_bus()
	root.add_child.call_deferred(Node.new())
	root.size = Vector2i(90, 90)
	root.set_meta("mark", 1)
	get_tree().process_frame.connect(randi)
	seed(4)
	ProjectSettings.set_setting("mark", 1)
	OS.set_environment("MARK", "1")
	TranslationServer.set_locale("fr")
	Engine.register_singleton("Mark", Object.new())
	await get_tree().process_frame
	get_tree().paused = true
	await get_tree().create_timer(9).timeout
"""


@pytest.fixture
def launches(monkeypatch):
    """The processes that were started."""
    started, launch = [], engine.Process
    monkeypatch.setattr(engine, "Process", lambda *arguments: started.append(arguments) or launch(*arguments))
    return started


def in_forks_and_alone(build, cases, launches, processes=1, **settings):
    with Player(PlaySettings(**settings)) as player:
        tuned = [player.play(build, played) for played in cases]
        assert len(launches) == processes
        plain = {played.digest: played for played in cases}
        plain = {key: player.play(build, played, plain=True) for key, played in plain.items()}
        assert len(launches) == processes + len(plain)
    for played, trace in zip(cases, tuned, strict=True):
        assert trace.first_difference(plain[played.digest]) is None
        assert trace.covered == plain[played.digest].covered
    return tuned


@in_both
def test_no_kind_of_state_outlives_a_case(name, launches):
    build = game(
        SOILED,
        '[autoload]\nBank="*res://bank.gd"\n',
        bank_gd="extends Node\nvar coins := 0\n",
        tally_gd="class_name Tally\nstatic var loads := 0\nstatic var kept\n",
        stats_tres='[gd_resource type="Resource" format=3]\n[resource]\n',
        broken_gd="var x = = 1\n",
    )
    held = [{"tick": 3, "down": "ArrowLeft"}, {"tick": 4, "click": [5, 5]}]
    cases = [case(20, "found", "late", "ball:position", seed=seed, inputs=held) for seed in (1, 2, 1)]
    first, other, _ = in_forks_and_alone(build, cases, launches, sandbox=name)
    assert first.values("found")[-1]["roll"] != other.values("found")[-1]["roll"]
    assert first.values("late")[-1] == 1
    assert {text.partition(":")[0] for _, _, text in other.errors} >= {"broken.gd"}


@pytest.mark.parametrize(
    "start",
    [
        "static var early := randi()",
        "var early := RandomNumberGenerator.new().randi()",
        "@onready var early := randi()",
        'static var early := FileAccess.get_file_as_string("user://best")',
        """var early := DirAccess.make_dir_absolute("user://made")
func _process(_delta): value = DirAccess.get_directories_at("user://")""",
        """var early := FileAccess.open("res://main.gd", FileAccess.READ)
func _process(_delta): value = early.get_line()""",
        """var early := Thread.new()
var gate := Semaphore.new()
func _ready(): early.start(func(): gate.wait(); return 7)
func _process(_delta): gate.post(); value = early.wait_to_finish()""",
    ],
    ids=["static draw", "own generator", "draw when ready", "storage", "folder", "open file", "thread"],
)
def test_a_game_is_not_forked_after_it_has_used_what_forks_would_share(start, launches):
    reading = "" if "_process" in start else "\nfunc _process(_delta): value = early"
    cases = [case(1, "value", seed=1), case(1, "value", seed=2, storage={"best": "9"} if "best" in start else {})]
    traces = in_forks_and_alone(game(f"\nvar value\n{start}{reading}\n"), [*cases, *cases], launches)
    assert last(traces[0])["value"] is not None
    assert len({trace.behaviour for trace in traces}) == (2 if reading else 1)


def test_the_engines_own_threads_work_in_a_fork(launches):
    script = """
var width := 0
func _process(_delta):
	var picture := Image.new()
	picture.load_svg_from_string('<svg width="8" height="8"><circle cx="4" cy="4" r="3"/></svg>')
	width = picture.get_used_rect().size.x
"""
    traces = in_forks_and_alone(game(script), [case(2, "width")] * 3, launches)
    assert last(traces[-1]) == {"width": 6}


def test_our_variants_share_a_process_and_submissions_do_not(launches):
    builds = [game(f"\nvar number := {number}") for number in (1, 2, 1)]
    with Player() as player:
        for family, processes in (("ours", 1), (None, 4)):
            traces = [player.play(replace(build, family=family), case(1, "number")) for build in builds]
            assert [last(trace)["number"] for trace in traces] == [1, 2, 1]
            assert len(launches) == processes


def test_a_variant_of_what_godot_reads_as_it_starts_gets_a_new_process():
    script = "\nvar found := [ProjectSettings.get_setting('mark/value'), ThemeDB.get_project_theme().get('value')]"
    theme = """[gd_resource type="Theme" format=3]
[ext_resource type="Script" path="res://look.gd" id="1"]
[resource]
script = ExtResource("1")
"""
    with Player() as player:
        for setting, value in ((1, 1), (2, 1), (2, 2)):
            settings = f'[mark]\nvalue={setting}\n[gui]\ntheme/custom="res://look.tres"\n'
            build = game(script, settings, look_tres=theme, look_gd=f"extends Theme\nvar value := {value}\n")
            assert last(player.play(replace(build, family="ours"), case(1, "found"))) == {"found": [setting, value]}


def test_a_counted_hang_or_a_quit_costs_no_new_process(launches):
    script = "\nfunc stage(how):\n\tif how == 1: get_tree().quit()\n\twhile how == 2: pass\n"
    cases = [case(3, "visible", setup=(("/root/Main:stage", how),)) for how in (1, 2, 0)]
    quit, hung, whole = in_forks_and_alone(game(script), cases, launches, limits=Limits(loop_turns=1000))
    assert (quit.events[0].text, hung.stopped[:12], last(whole)) == ("quit", "never yields", {"visible": True})


@pytest.mark.parametrize(
    ("statement", "processes"),
    [
        ("value = OS.get_process_id() > 0", 2),
        ('OS.call("create_" + "process", "/bin/sleep", ["9"])', 2),
        ("value = DirAccess.remove_absolute(OS.get_user_data_dir())", 2),
    ],
    ids=["named in the source", "a program left running", "a folder that cannot be put back"],
)
def test_what_a_fork_cannot_undo_gets_a_new_process(statement, processes, launches):
    build = game(f"\nvar value\nfunc _process(_delta):\n\t{statement}\n")
    in_forks_and_alone(build, [case(1, "value")] * 2, launches, processes)


def test_a_fork_that_dies_is_replayed_step_by_step_in_a_new_process(launches):
    with Player() as player:
        godot_engine = player.engine("godot")
        driver = godot_engine.start(game("\nfunc _process(_delta): position.x += 1"), case(4, "position:x"))
        driver.advance(2, [])
        godot_engine.driver._sessions[False].process.cell.kill()
        assert driver.advance(2, []).values("position:x") == [3, 4]
    assert len(launches) == 2


def test_without_a_compiler_each_case_gets_a_new_process(launches, monkeypatch, tmp_path, request):
    monkeypatch.setattr(forking, "install_once", lambda name, fill, kind: fill(tmp_path))
    monkeypatch.setattr(forking.shutil, "which", lambda name, find=forking.shutil.which: name != "cc" and find(name))
    for cached in (forking.library_files, driver_files):
        cached.cache_clear()
        request.addfinalizer(cached.cache_clear)
    traces = in_forks_and_alone(game(""), [case(1, "visible")] * 2, launches, processes=2)
    assert last(traces[1]) == {"visible": True}
