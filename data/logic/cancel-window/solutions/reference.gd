extends RefCounted
## Motions are timed by the real clock, and presses by one that stands still in a freeze.

const MIRRORED := [0, 3, 2, 1, 6, 5, 4, 9, 8, 7]
const MOTION_TICKS := 12
const BUFFER_TICKS := 5
const ARMOUR_FREEZE := 4
const FULL := 100

var _moves: Array
var _meter := 0
var _now := 0
var _last := {"stick": 5, "held": []}
var _entries := []
var _buffer := []
var _move := {}
var _frame := 0
var _connected := ""
var _armour := false
var _string := []
var _stun := 0
var _freeze := 0
var _blow := 0


func learn(moves: Array, meter: int) -> void:
	_moves = moves
	_meter = meter


func step(input: Dictionary) -> Dictionary:
	_now += 1
	_read(input)
	_blow = maxi(_blow, input.blow)
	if _freeze > 0:
		_freeze -= 1
	else:
		_advance()
		_touch(input.touch)
		_take_blow()
		if _freeze == 0 and _stun == 0:
			_choose()
		_age()
	return {
		"move": _move.get("name", ""),
		"frame": _frame if _move else 0,
		"meter": _meter,
		"stun": _stun,
		"freeze": _freeze,
	}


func _read(input: Dictionary) -> void:
	if input.stick != _last.stick:
		_entries.append({"tick": _now, "stick": input.stick})
	_entries = _after(_entries, _now - MOTION_TICKS)
	for button: String in input.held:
		if button not in _last.held:
			var candidates := _moves.filter(_matches.bind(button, input.facing))
			_buffer.append({"tick": _now, "age": 0, "candidates": candidates})
	_last = input


func _after(items: Array, tick: int) -> Array:
	return items.filter(func(item: Dictionary) -> bool: return item.tick > tick)


func _matches(move: Dictionary, button: String, facing: int) -> bool:
	var wanted: Array = move.motion.duplicate()
	for entry: Dictionary in _entries:
		var way: int = entry.stick if facing > 0 else MIRRORED[entry.stick]
		if wanted and wanted[0] == way:
			wanted.pop_front()
	return move.button == button and wanted.is_empty()


func _advance() -> void:
	_stun = maxi(0, _stun - 1)
	_frame += 1
	if _move and _frame > _last_active() + _move.recovery:
		_move = {}


func _last_active() -> int:
	return _move.startup + _move.active


func _touch(touch: String) -> void:
	if _move.is_empty() or touch == "" or _connected != "":
		return
	if _frame > _move.startup and _frame <= _last_active():
		_connected = touch
		_meter = mini(FULL, _meter + (10 if touch == "hit" else 4))
		_freeze = _move.stop


func _take_blow() -> void:
	if _blow == 0:
		return
	if _move and _armour and _frame <= _last_active():
		_armour = false
		_freeze = maxi(_freeze, ARMOUR_FREEZE)
	else:
		if _move and _frame <= _move.startup:
			_meter = mini(FULL, _meter + _move.cost / 2)
		_move = {}
		_buffer.clear()
		_stun = _blow
	_blow = 0


func _choose() -> void:
	var options := []
	for press: Dictionary in _buffer:
		for move: Dictionary in press.candidates:
			if move.cost <= _meter and (_move.is_empty() or _cancels(move)):
				options.append(Vector3i(-move.rank, press.tick, _moves.find(move)))
	if options:
		options.sort()
		_start(_moves[options[0].z], options[0].y)


func _cancels(move: Dictionary) -> bool:
	var in_window := _connected != "" and _frame <= _last_active() + 3
	var slips: bool = _move.rank == 0 and _frame <= 3
	if move.rank > _move.rank and (in_window or slips):
		return true
	var chains: bool = _connected == "hit" and move.name in _move.chains
	return in_window and chains and move.name not in _string


func _start(move: Dictionary, pressed: int) -> void:
	if _move.is_empty():
		_string.clear()
	_string.append(move.name)
	_move = move
	_frame = 1
	_connected = ""
	_armour = move.armour
	_meter -= move.cost
	_buffer = _after(_buffer, pressed)
	if move.motion:
		_entries = _after(_entries, pressed)


func _age() -> void:
	for press: Dictionary in _buffer:
		press.age += 1
	_buffer = _buffer.filter(func(press: Dictionary) -> bool: return press.age < BUFFER_TICKS)
