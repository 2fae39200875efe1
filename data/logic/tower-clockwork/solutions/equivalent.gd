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
var _timers: Array[int] = []
## By id: the way that a lift is bound, 1 or -1.
var _directions: Array[int] = []
## Whether each noted blow was heavy, by id.
var _blows: Dictionary[int, bool] = {}
var _note := {}


## Starts a level.
func install(devices: Array[Dictionary]) -> void:
	_devices = devices.duplicate(true)
	readings.clear()
	_timers.clear()
	_directions.clear()
	for device in _devices:
		readings.append(0)
		_timers.append(device.wait if device.kind == "lift" else 0)
		_directions.append(1)
	_blows.clear()
	tension = MAX_TENSION
	slack = false
	remember()


func report_blow(id: int, heavy: bool) -> void:
	_blows[id] = heavy or _blows.get(id, false)


## A lantern has been lit.
func remember() -> void:
	_note = {
		"readings": readings.duplicate(),
		"timers": _timers.duplicate(),
		"directions": _directions.duplicate(),
		"tension": tension,
	}


## The ringer is back from a death.
func rewind() -> void:
	for id in _devices.size():
		var kind: String = _devices[id].kind
		readings[id] = _note.readings[id] if kind in ["lever", "lift"] else 0
		_timers[id] = _note.timers[id] if kind == "lift" else 0
	_directions.assign(_note.directions)
	tension = maxi(_note.tension, TAUT)
	slack = false
	_blows.clear()
	for id in _ids_of("gate"):
		readings[id] = GATE_TOP if _is_live(_devices[id].circuit) else 0


## Settles one tick.
func step(occupied: Array[int], trodden: Array[int]) -> void:
	for id in _devices.size():
		match _devices[id].kind:
			"lever":
				_work_lever(id)
			"chime":
				_work_chime(id)
	var rising: Array[int] = []
	for id in _ids_of("gate"):
		if not _is_live(_devices[id].circuit):
			_lower_gate(id, id in occupied)
		elif readings[id] < GATE_TOP:
			rising.append(id)
	_drive(rising, trodden)
	_wind(SLACK_WINDING if slack else WINDING)
	if tension >= TAUT:
		slack = false
	_work_planks(occupied, trodden)
	_blows.clear()


func _ids_of(kind: String) -> Array[int]:
	var ids: Array[int] = []
	for id in _devices.size():
		if _devices[id].kind == kind:
			ids.append(id)
	return ids


func _is_live(circuit: String) -> bool:
	var is_active := func(id: int) -> bool:
		return _devices[id].circuit == circuit and readings[id] > 0
	var is_odd := _ids_of("lever").filter(is_active).size() % 2 == 1
	return is_odd != _ids_of("chime").any(is_active)


func _wind(units: int) -> void:
	tension = mini(tension + units, MAX_TENSION)


func _work_lever(id: int) -> void:
	_timers[id] = maxi(_timers[id] - 1, 0)
	if id in _blows and (_timers[id] == 0 or _blows[id]):
		readings[id] = 1 - readings[id]
		_timers[id] = JAM_STEPS
		happened.emit(id, "thrown")


func _work_chime(id: int) -> void:
	var is_ending := readings[id] == 1
	readings[id] = maxi(readings[id] - 1, 0)
	if id in _blows:
		readings[id] = maxi(readings[id], HEAVY_RING_STEPS if _blows[id] else RING_STEPS)
		happened.emit(id, "rang")
	elif is_ending:
		happened.emit(id, "faded")


func _lower_gate(id: int, is_occupied: bool) -> void:
	var before := readings[id]
	var was_open := before >= GATE_OPEN
	readings[id] = maxi(before - GATE_FALL, GATE_OPEN if was_open and is_occupied else 0)
	_wind(before - readings[id])
	if was_open and readings[id] < GATE_OPEN:
		happened.emit(id, "shut")


func _drive(rising_gates: Array[int], trodden: Array[int]) -> void:
	var laden: Array[int] = []
	var empty: Array[int] = []
	for id in _ids_of("lift"):
		if _timers[id] > 0:
			_timers[id] -= 1
		elif id in trodden:
			laden.append(id)
		else:
			empty.append(id)
	for id in laden:
		if _pay(id, LADEN_LIFT_COST):
			_move_lift(id)
	for id in rising_gates:
		if _pay(id, GATE_COST):
			readings[id] += 1
			if readings[id] == GATE_OPEN:
				happened.emit(id, "opened")
	for id in empty:
		if _pay(id, LIFT_COST):
			_move_lift(id)


## Takes a move's cost from the spring, and returns whether the device may move.
func _pay(id: int, cost: int) -> bool:
	if slack:
		return false
	if cost > tension:
		slack = true
		happened.emit(id, "stalled")
		return false
	tension -= cost
	return true


func _move_lift(id: int) -> void:
	readings[id] += _directions[id]
	if readings[id] == 0 or readings[id] == _devices[id].trip:
		_directions[id] *= -1
		_timers[id] = _devices[id].wait
		happened.emit(id, "arrived")


func _work_planks(occupied: Array[int], trodden: Array[int]) -> void:
	var planks := _ids_of("plank")
	var shaken := []
	for id in planks:
		_timers[id] = maxi(_timers[id] - 1, 0)
		if readings[id] == GONE:
			if _timers[id] == 0 and id not in occupied:
				_set_plank(id, WHOLE, 0, "mended")
		elif _blows.get(id, false) or (readings[id] == CREAKING and _timers[id] == 0):
			_set_plank(id, GONE, GONE_STEPS, "collapsed")
			shaken.append_array(_devices[id].neighbours)
		elif readings[id] == WHOLE and id in trodden:
			_set_plank(id, CREAKING, CREAK_STEPS, "creaked")
	for id in planks:
		if id not in shaken:
			continue
		if readings[id] == WHOLE:
			_set_plank(id, CREAKING, SHAKEN_STEPS, "creaked")
		elif readings[id] == CREAKING:
			_timers[id] = mini(_timers[id], SHAKEN_STEPS)


func _set_plank(id: int, state: int, steps: int, what: String) -> void:
	readings[id] = state
	_timers[id] = steps
	happened.emit(id, what)
