extends Node
## Plays the game by a scenario's cues and habits, and publishes each tick's traffic with its
## RelayLedger. The game itself never uses it.

const Recorder := preload("res://drill/recorder.gd")
const YARD := preload("res://levels/yard.tscn")
const LIVES := 99
const TIME_UNIT := 1.0 / 64.0
const HORIZON_TICKS := 1200
## Open ground, heat, frost, and both.
const CLIMES: Array[Vector3] = [
	Vector3(0, 0, 0), Vector3(-10, 0, 0), Vector3(10, 0, 0), Vector3(0, 0, 10)
]

## This tick's calls, each [method, arguments...].
var calls: Array = []
## What those calls returned, each [method, result].
var answers: Array = []
## This tick's signals, each [name, arguments...].
var heard: Array = []
var fuses: Array = []

var _ledger := Recorder.new()
var _options := {}
var _agenda: Dictionary[int, Array] = {}
var _tick := 0

@onready var _main: Main = $Main


func _enter_tree() -> void:
	# Before the game's _ready, which connects to the signals.
	$Main/World/Relay.ledger = _ledger


func _physics_process(_delta: float) -> void:
	_ledger.pace = _settle(_options.get("pace", 1)) * TIME_UNIT
	for cue: Array in _agenda.get(_tick, []):
		callv("_cue_" + cue[0], cue.slice(1).map(_settle))
	_tick += 1


func _process(_delta: float) -> void:
	fuses = range(_main.relay.cells.size()).map(_ledger.fuse_of)
	calls = _ledger.calls
	answers = _ledger.answers
	heard = _ledger.heard
	_ledger.turn_page()


func stage(options: Dictionary) -> void:
	_options = options
	_cue_new_level()
	_main.player.vitals.lives = LIVES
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


func _put(yard: Level, scene: String, spot: Vector3) -> Node3D:
	var thing: Node3D = load("res://relay/%s.tscn" % scene).instantiate()
	thing.position = spot
	yard.add_child(thing, true)
	return thing


func _cue_take(cell: int) -> void:
	_ledger.take(cell)


func _cue_drop() -> void:
	_main.relay.drop()


func _cue_deliver(cell: int, beacon: int) -> void:
	_ledger.deliver(cell, beacon)


func _cue_lose(cell: int) -> void:
	_ledger.lose(cell)


func _cue_coolant() -> void:
	_ledger.add_coolant()


func _cue_go(clime: int) -> void:
	_main.player.place_at(CLIMES[clime])


func _cue_sprint(ticks: int) -> void:
	Input.action_press("sprint")
	Input.action_press("move_forward")
	_agenda.get_or_add(_tick + maxi(ticks, 1), []).append(["halt"])


func _cue_halt() -> void:
	Input.action_release("sprint")
	Input.action_release("move_forward")


func _cue_die() -> void:
	_main.player.vitals.kill()


func _cue_new_level() -> void:
	var yard: Level = YARD.instantiate()
	for zone: Array in [["heat", 1], ["frost", 2], ["heat", 3], ["frost", 3]]:
		_put(yard, zone[0], CLIMES[zone[1]])
	for index in int(_options.cells):
		_put(yard, "cell", Vector3(2 * index - 8, 0, -12))
	for index: int in _options.needs.size():
		var beacon: Beacon = _put(yard, "beacon", Vector3(8 * index - 16, 0, -18))
		beacon.cells_needed = _settle(_options.needs[index])
	_main.play_level(0, yard)
