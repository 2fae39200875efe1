extends Node
## Plays the game by a scenario's cues and habits, and publishes each tick's traffic with its
## Clockwork. The game itself never uses it.

const Recorder := preload("res://drill/recorder.gd")
const HORIZON_TICKS := 1200

## This tick's calls, each [method, arguments...].
var calls: Array = []
## This tick's signals, each [id, what].
var heard: Array = []

var _clockwork := Recorder.new()
var _options := {}
var _agenda: Dictionary[int, Array] = {}
var _tick := 0

@onready var _main: Main = $Main


func _enter_tree() -> void:
	# Before the game's _ready, which connects to the signal.
	$Main/World/Level/Works.clockwork = _clockwork


func _physics_process(_delta: float) -> void:
	for cue: Array in _agenda.get(_tick, []):
		callv("_cue_" + cue[0], cue.slice(1).map(_settle))
	_tick += 1


func _process(_delta: float) -> void:
	calls = _clockwork.calls
	heard = _clockwork.heard
	_clockwork.turn_page()


func stage(options: Dictionary) -> void:
	_options = options
	_cue_new_level()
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


func _cue_new_level() -> void:
	$Main/Stage.stage({"map": _options.map, "lives": 5})
	var works := _main.level.works
	for setting: Array in _options.get("tune", []):
		works.devices[int(setting[0])].set(setting[1], _settle(setting[2]))
	works.install(works.devices.duplicate(), _main.player)


func _cue_press(action: String, ticks := 1) -> void:
	Input.action_press(action)
	_agenda.get_or_add(_tick + maxi(ticks, 1), []).append(["release", action])


func _cue_release(action: String) -> void:
	Input.action_release(action)


func _cue_strike(id: int, heavy := 0) -> void:
	_clockwork.report_blow(id, heavy > 0)


func _cue_occupy(id: int, steps: int) -> void:
	_clockwork.held.occupied[id] = steps


func _cue_tread(id: int, steps: int) -> void:
	_clockwork.held.trodden[id] = steps


func _cue_lantern(index: int) -> void:
	var lanterns := get_tree().get_nodes_in_group("gb_checkpoint")
	_main.level.lantern_touched.emit(str(lanterns[index].name))


func _cue_die() -> void:
	_main.ledger.report_fall()
