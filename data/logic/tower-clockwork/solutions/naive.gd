class_name Clockwork
extends RefCounted
## The mechanism behind a level's levers, chimes, gates, lifts and planks, and its one spring.
## Times are in steps.

signal happened(id: int, what: String)

const JAM_STEPS := 12
const RING_STEPS := 60
const HEAVY_RING_STEPS := 120
const GATE_TOP := 12
const GATE_OPEN := 8
const GATE_FALL := 2
const GATE_COST := 5
const LIFT_COST := 1
const LADEN_LIFT_COST := 2
const MAX_TENSION := 60
const TAUT := 30
const WINDING := 2
const SLACK_WINDING := 4
const WHOLE := 0
const CREAKING := 1
const GONE := 2
const CREAK_STEPS := 30
const SHAKEN_STEPS := 10
const GONE_STEPS := 90

## By id.
var readings: Array[int] = []
var tension := MAX_TENSION
var slack := false

var _devices: Array[Dictionary] = []
var _live := {}
var _note: Array[int] = []


func install(devices: Array[Dictionary]) -> void:
	_devices = devices
	_live = {}
	for device in devices:
		device.merge({"time": device.get("wait", 0), "heading": 1})
	readings.resize(devices.size())
	readings.fill(0)
	tension = MAX_TENSION
	remember()


func report_blow(id: int, heavy: bool) -> void:
	var device := _devices[id]
	if device.kind == "lever":
		_change(id, 1 - readings[id], "thrown")
		_live[device.circuit] = readings[id] == 1
	elif device.kind == "chime":
		_change(id, HEAVY_RING_STEPS if heavy else RING_STEPS, "rang")
		_live[device.circuit] = true


func remember() -> void:
	_note = readings.duplicate()


func rewind() -> void:
	readings = _note.duplicate()


func step(occupied: Array[int], trodden: Array[int]) -> void:
	for id in _devices.size():
		var device := _devices[id]
		device.time -= 1
		if device.kind == "chime" and readings[id] > 0:
			_change(id, readings[id] - 1, "faded" if readings[id] == 1 else "")
			_live[device.circuit] = readings[id] > 0
		elif device.kind == "gate":
			_work_gate(id, _live.get(device.circuit, false), id in occupied)
		elif device.kind == "lift" and device.time < 0:
			_work_lift(id, LADEN_LIFT_COST if id in trodden else LIFT_COST)
		elif device.kind == "plank":
			_work_plank(id, id in trodden)
	tension = mini(tension + WINDING, MAX_TENSION)


func _work_gate(id: int, is_live: bool, is_occupied: bool) -> void:
	if is_live and readings[id] < GATE_TOP and tension >= GATE_COST:
		tension -= GATE_COST
		_change(id, readings[id] + 1, "opened" if readings[id] + 1 == GATE_OPEN else "")
	elif not is_live and not is_occupied:
		_change(id, maxi(readings[id] - GATE_FALL, 0), "shut" if readings[id] == GATE_OPEN else "")


func _work_lift(id: int, cost: int) -> void:
	var lift := _devices[id]
	if tension < cost:
		return
	tension -= cost
	readings[id] += lift.heading
	if readings[id] in [0, lift.trip]:
		lift.merge({"time": lift.wait, "heading": -lift.heading}, true)
		happened.emit(id, "arrived")


func _work_plank(id: int, is_trodden: bool) -> void:
	if is_trodden if readings[id] == WHOLE else _devices[id].time == 0:
		_devices[id].time = CREAK_STEPS if readings[id] == WHOLE else GONE_STEPS
		_change(id, (readings[id] + 1) % 3, ["creaked", "collapsed", "mended"][readings[id]])


func _change(id: int, reading: int, what: String) -> void:
	readings[id] = reading
	if what:
		happened.emit(id, what)
