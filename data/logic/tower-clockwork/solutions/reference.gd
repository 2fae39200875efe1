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
## By id: a lever's jam, a lift's wait, or a plank's time.
var _times: Array[int] = []
## By id: the way that a lift is bound.
var _headings: Array[int] = []
## Whether each struck device's blow was heavy.
var _blows: Dictionary[int, bool] = {}
var _note := {}


## Starts a level.
func install(devices: Array[Dictionary]) -> void:
	_devices = devices
	_blows.clear()
	readings.resize(devices.size())
	readings.fill(0)
	_times.assign(devices.map(func(device: Dictionary) -> int: return device.get("wait", 0)))
	_headings.resize(devices.size())
	_headings.fill(1)
	tension = MAX_TENSION
	slack = false
	remember()


func report_blow(id: int, heavy: bool) -> void:
	_blows[id] = heavy or _blows.get(id, false)


## A lantern has been lit.
func remember() -> void:
	_note = {"readings": readings, "times": _times, "headings": _headings, "tension": tension}
	_note = _note.duplicate(true)


## The ringer is back from a death.
func rewind() -> void:
	readings.fill(0)
	_times.fill(0)
	for id in _ids(["lever", "lift"]):
		readings[id] = _note.readings[id]
	for id in _ids(["lift"]):
		_times[id] = _note.times[id]
		_headings[id] = _note.headings[id]
	for id in _ids(["gate"]):
		readings[id] = GATE_TOP if _is_live(id) else 0
	tension = maxi(_note.tension, TAUT)
	slack = false
	_blows.clear()


## Settles one tick.
func step(occupied: Array[int], trodden: Array[int]) -> void:
	for id in _ids(["lever", "chime"]):
		if _devices[id].kind == "lever":
			_work_lever(id)
		else:
			_work_chime(id)
	for id in _ids(["gate"]):
		if not _is_live(id):
			_lower_gate(id, id in occupied)
	_drive(trodden)
	_wind(SLACK_WINDING if slack else WINDING)
	slack = slack and tension < TAUT
	_work_planks(occupied, trodden)
	_blows.clear()


func _ids(kinds: Array[String]) -> Array[int]:
	var ids: Array[int] = []
	for id in _devices.size():
		if _devices[id].kind in kinds:
			ids.append(id)
	return ids


func _work_lever(id: int) -> void:
	_times[id] = maxi(_times[id] - 1, 0)
	if id in _blows and (_times[id] == 0 or _blows[id]):
		readings[id] = 1 - readings[id]
		_times[id] = JAM_STEPS
		happened.emit(id, "thrown")


func _work_chime(id: int) -> void:
	var fades := readings[id] == 1
	readings[id] = maxi(readings[id] - 1, 0)
	if id in _blows:
		readings[id] = maxi(readings[id], HEAVY_RING_STEPS if _blows[id] else RING_STEPS)
		happened.emit(id, "rang")
	elif fades:
		happened.emit(id, "faded")


func _is_live(gate: int) -> bool:
	var odd := false
	var ringing := false
	for id in _ids(["lever", "chime"]):
		if readings[id] == 0 or _devices[id].circuit != _devices[gate].circuit:
			continue
		if _devices[id].kind == "lever":
			odd = not odd
		else:
			ringing = true
	return odd != ringing


func _lower_gate(id: int, is_occupied: bool) -> void:
	var before := readings[id]
	var was_open := before >= GATE_OPEN
	readings[id] = maxi(before - GATE_FALL, GATE_OPEN if was_open and is_occupied else 0)
	_wind(before - readings[id])
	if was_open and readings[id] < GATE_OPEN:
		happened.emit(id, "shut")


func _wind(amount: int) -> void:
	tension = mini(tension + amount, MAX_TENSION)


func _drive(trodden: Array[int]) -> void:
	var queue := {LADEN_LIFT_COST: [], GATE_COST: [], LIFT_COST: []}
	for id in _ids(["lift"]):
		if _times[id] > 0:
			_times[id] -= 1
		else:
			queue[LADEN_LIFT_COST if id in trodden else LIFT_COST].append(id)
	for id in _ids(["gate"]):
		if readings[id] < GATE_TOP and _is_live(id):
			queue[GATE_COST].append(id)
	for cost: int in queue:
		for id: int in queue[cost]:
			if slack:
				return
			_move(id, cost)


func _move(id: int, cost: int) -> void:
	if cost > tension:
		slack = true
		happened.emit(id, "stalled")
		return
	tension -= cost
	readings[id] += _headings[id]
	if _devices[id].kind == "gate":
		if readings[id] == GATE_OPEN:
			happened.emit(id, "opened")
	elif readings[id] in [0, _devices[id].trip]:
		_times[id] = _devices[id].wait
		_headings[id] = -_headings[id]
		happened.emit(id, "arrived")


func _work_planks(occupied: Array[int], trodden: Array[int]) -> void:
	var shaken := []
	for id in _ids(["plank"]):
		_times[id] = maxi(_times[id] - 1, 0)
		if readings[id] == GONE:
			if _times[id] == 0 and id not in occupied:
				_set_plank(id, WHOLE, 0, "mended")
		elif _blows.get(id, false) or (readings[id] == CREAKING and _times[id] == 0):
			_set_plank(id, GONE, GONE_STEPS, "collapsed")
			shaken.append_array(_devices[id].neighbours)
		elif readings[id] == WHOLE and id in trodden:
			_set_plank(id, CREAKING, CREAK_STEPS, "creaked")
	shaken.sort()
	for id: int in shaken:
		if readings[id] == WHOLE:
			_set_plank(id, CREAKING, SHAKEN_STEPS, "creaked")
		elif readings[id] == CREAKING:
			_times[id] = mini(_times[id], SHAKEN_STEPS)


func _set_plank(id: int, state: int, time: int, what: String) -> void:
	readings[id] = state
	_times[id] = time
	happened.emit(id, what)
