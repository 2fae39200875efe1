extends Node
## Plays the game by a scenario's cues and habits, and publishes each tick's traffic with its
## PackMind. The game itself never uses it.

const Recorder := preload("res://drill/recorder.gd")
const HORIZON_TICKS := 1200
const OUT_OF_THE_WAY := [18, 0, 18]

## This tick's calls, each [method, arguments...].
var calls: Array = []
## What this tick's step returned.
var goals: Array = []
## This tick's signals, each [name, arguments...].
var heard: Array = []

var _mind := Recorder.new()
var _homes: Array = []
var _agenda: Dictionary[int, Array] = {}
var _tick := 0

@onready var _main: Main = $Main


func _enter_tree() -> void:
	# Before the game's _ready, which connects to the signals.
	$Main/World/Pack.mind = _mind


func _physics_process(_delta: float) -> void:
	for cue: Array in _agenda.get(_tick, []):
		callv("_cue_" + cue[0], cue.slice(1).map(_settle))
	_tick += 1


func _process(_delta: float) -> void:
	calls = _mind.calls
	goals = _mind.goals
	heard = _mind.heard
	_mind.turn_page()


func stage(options: Dictionary) -> void:
	_homes = options.homes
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
	var things := [["relay/cell", OUT_OF_THE_WAY]]
	for home: Array in _homes:
		things.append(["enemies/chaser", [_settle(home[0]), 0, _settle(home[1])]])
	$Main/Stage.start({"place": things, "lives": 99})


func _cue_go(x: int, z: int) -> void:
	_main.player.place_at(Vector3(x, 0, z))


func _cue_shove(id: int, x: int, z: int) -> void:
	if id in _main.pack.chasers:
		var chaser := _main.pack.chasers[id]
		chaser.global_position = chaser.home + Vector3(x, 0, z)
		chaser.goal = chaser.global_position


func _cue_load() -> void:
	if not _main.relay.ledger.take(0):
		_main.relay.drop()


func _cue_touch(id: int) -> void:
	_mind.report_touch(id)


func _cue_parry(id: int) -> void:
	_mind.report_parry(id)


func _cue_destroy(id: int) -> void:
	if id in _main.pack.chasers:
		_main.pack.chasers[id].queue_free()
		_main.pack.chasers.erase(id)
	_mind.report_gone(id)


func _cue_blast(x: int, z: int) -> void:
	_main.pack.hear_blast(Vector3(x, 0, z))


func _cue_die() -> void:
	_main.player.vitals.kill()
