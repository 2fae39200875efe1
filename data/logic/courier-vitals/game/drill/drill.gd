extends Node
## Plays the game through a list of cues, and publishes each tick's traffic with its Vitals.
## The game itself never uses it.

const Recorder := preload("res://drill/recorder.gd")
const REPAIR := preload("res://world/repair.tscn")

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
	$Main/World/Player.vitals = _recorder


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
	$Main/Stage.start({"place": options.get("place", [])})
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


func _cue_hit(amount: int) -> void:
	_main.player.take_hit(amount, _main.player.global_position)


func _cue_pierce(amount: int) -> void:
	_main.player.take_hit(amount, _main.player.global_position, null, true)


func _cue_repair(amount: int) -> void:
	var kit: Pickup = REPAIR.instantiate()
	kit.amount = amount
	_main.level.pickup_touched.emit(kit)
	kit.queue_free()


func _cue_fall() -> void:
	_main.player.place_at(Vector3.UP * (Level.VOID_HEIGHT - 1.0))


func _cue_new_level() -> void:
	$Main/Stage.start({"place": []})
