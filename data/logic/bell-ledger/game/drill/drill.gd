extends Node
## Plays the game through a list of cues, and publishes each tick's traffic with its Ledger.
## The game itself never uses it.

const Recorder := preload("res://drill/recorder.gd")

## This tick's calls, each [method, arguments...].
var calls: Array = []
## What those calls returned, each [method, result].
var answers: Array = []
## This tick's signals, each [name, arguments...].
var heard: Array = []

var _recorder := Recorder.new()
var _cues: Dictionary[int, Array] = {}
var _tick := 0

@onready var _main: Main = $Main


func _enter_tree() -> void:
	# Before the game's _ready, which connects to the signals.
	$Main.ledger = _recorder


func _physics_process(_delta: float) -> void:
	for cue: Array in _cues.get(_tick, []):
		callv("_cue_" + cue[0], cue.slice(1))
	_tick += 1


func _process(_delta: float) -> void:
	calls = _recorder.calls
	answers = _recorder.answers
	heard = _recorder.heard
	_recorder.turn_page()


func stage(options: Dictionary) -> void:
	$Main/Stage.stage({"map": options.map})
	var values: Dictionary = options.get("set", {})
	for variable: String in values:
		_recorder.assign(variable, _draw(values[variable]))
	var tick := 0
	for _round in int(options.get("rounds", 1)):
		for cue: Array in options.get("cues", []):
			var drawn := cue.map(_draw)
			tick += drawn[0]
			_schedule(tick, drawn.slice(1))


## A pair [low, high] stands for a whole number in that range.
func _draw(value: Variant) -> Variant:
	if value is Array:
		return randi_range(int(value[0]), int(value[1]))
	return int(value) if value is float else value


func _schedule(tick: int, cue: Array) -> void:
	_cues.get_or_add(tick, []).append(cue)


func _cue_press(action: String, ticks := 1) -> void:
	Input.action_press(action)
	_schedule(_tick + maxi(ticks, 1), ["release", action])


func _cue_release(action: String) -> void:
	Input.action_release(action)


func _cue_go(column: int) -> void:
	_main.player.position = Vector2((column + 0.5) * Level.TILE, _main.level.start.y)
	_main.player.velocity = Vector2.ZERO


func _cue_fall() -> void:
	_main.player.position.y = _main.level.size.y + 2.0 * Main.PIT_DEPTH


func _cue_harm(amount: int) -> void:
	_main.player.harmed.emit(amount)


func _cue_slay() -> void:
	var foe: Enemy = get_tree().get_first_node_in_group("gb_enemy")
	if foe:
		foe.wound(foe.health)


func _cue_lantern(index: int) -> void:
	var lanterns := get_tree().get_nodes_in_group("gb_checkpoint")
	_main.level.lantern_touched.emit(str(lanterns[index].name))


func _cue_bell() -> void:
	_main.level.bell_rung.emit()


func _cue_restart() -> void:
	_main.start_run()
