extends Node
## Plays the game by a scenario's cues and habits, and publishes each tick's traffic with its
## Footwork. The game itself never uses it.

const Recorder := preload("res://drill/recorder.gd")
const HORIZON_TICKS := 1200

## This tick's calls, each [method, arguments...].
var calls: Array = []
## What this tick's step returned, as [x, y]. It is empty if there was no step.
var velocity: Array = []
## The kinds of this tick's leaps.
var heard: Array = []

var _footwork := Recorder.new()
var _agenda: Dictionary[int, Array] = {}
var _tick := 0

@onready var _main: Main = $Main


func _enter_tree() -> void:
	# Before the game's _ready, which connects to the signal.
	$Main/World/Player.footwork = _footwork


func _physics_process(_delta: float) -> void:
	for cue: Array in _agenda.get(_tick, []):
		callv("_cue_" + cue[0], cue.slice(1).map(_settle))
	_tick += 1


func _process(_delta: float) -> void:
	calls = _footwork.calls
	velocity = _footwork.velocity
	heard = _footwork.heard
	_footwork.turn_page()


func stage(options: Dictionary) -> void:
	$Main/Stage.stage({"map": options.map, "lives": 5})
	var tick := 0
	for cue: Array in options.get("cues", []):
		tick += _settle(cue[0])
		_agenda.get_or_add(tick, []).append(cue.slice(1))
	for habit: Array in options.get("habits", []):
		tick = _settle(habit[0])
		while tick < HORIZON_TICKS:
			_agenda.get_or_add(tick, []).append(habit.slice(1))
			tick += maxi(_settle(habit[0]), 1)


## A pair [low, high] stands for a whole number in that range.
func _settle(value: Variant) -> Variant:
	if value is Array:
		return randi_range(int(value[0]), int(value[1]))
	return int(value) if value is float else value


func _cue_press(action: String, ticks := 1) -> void:
	Input.action_press(action)
	_agenda.get_or_add(_tick + maxi(ticks, 1), []).append(["release", action])


func _cue_release(action: String) -> void:
	Input.action_release(action)


func _cue_go(column: int, row: int) -> void:
	_main.player.position = Vector2(column + 0.5, row + 1.0) * Level.TILE


func _cue_blow(rightwards: int) -> void:
	_main.player.hammer.interrupt()
	_footwork.report_blow(1 if rightwards else -1)


func _cue_launch(speed: int) -> void:
	_main.player.launch(speed)


func _cue_refresh() -> void:
	_main.player.hammer.stamina = Hammer.MAX_STAMINA


func _cue_die() -> void:
	_main.ledger.report_fall()
