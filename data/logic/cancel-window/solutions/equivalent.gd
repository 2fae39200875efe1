extends RefCounted
## Turns a pad's input into moves, through a buffer of presses.

const MIRRORED: Array[int] = [0, 3, 2, 1, 6, 5, 4, 9, 8, 7]
const MOTION_TICKS := 12
const BUFFER_TICKS := 5
const CANCEL_FRAMES := 3
const ARMOUR_FREEZE := 4
const FULL_METER := 100
const GAINS := {"hit": 10, "block": 4}


## The presses of one tick, which age and leave the buffer together.
class Press:
	var tick := 0
	var age := 0
	var candidates: Array[Dictionary] = []


var _moves: Array
var _meter := 0
var _stun := 0
var _freeze := 0
var _tick := 0
var _stick := 5
var _held := []
var _entries := {}  # From tick to direction, oldest first.
var _buffer: Array[Press] = []
var _waiting_blow := 0
var _move := {}
var _frame := 0
var _contact := ""
var _armoured := false
var _string: Array[String] = []


func learn(moves: Array, meter: int) -> void:
	_moves = moves
	_meter = meter


func step(input: Dictionary) -> Dictionary:
	_tick += 1
	_read_stick(input.stick)
	_read_buttons(input.held, input.facing)
	_waiting_blow = maxi(_waiting_blow, input.blow)
	if _freeze > 0:
		_freeze -= 1
	else:
		_advance()
		_touch(input.touch)
		_land_blow()
		if _freeze == 0 and _stun == 0:
			_start_best()
		_age_buffer()
	return {
		"move": _move.get("name", ""),
		"frame": _frame,
		"meter": _meter,
		"stun": _stun,
		"freeze": _freeze,
	}


func _read_stick(stick: int) -> void:
	if stick != _stick:
		_entries[_tick] = stick
	_stick = stick
	_erase_entries(_tick - MOTION_TICKS)


func _erase_entries(last_tick: int) -> void:
	for tick: int in _entries.keys():
		if tick <= last_tick:
			_entries.erase(tick)


func _read_buttons(held: Array, facing: int) -> void:
	var press := Press.new()
	press.tick = _tick
	for move: Dictionary in _moves:
		if move.button in held and move.button not in _held and _entered(move.motion, facing):
			press.candidates.append(move)
	if press.candidates:
		_buffer.append(press)
	_held = held


func _entered(motion: Array, facing: int) -> bool:
	var matched := 0
	for entry: int in _entries.values():
		var direction := entry if facing > 0 else MIRRORED[entry]
		if matched < motion.size() and direction == motion[matched]:
			matched += 1
	return matched == motion.size()


func _advance() -> void:
	_stun = maxi(0, _stun - 1)
	if _move:
		_frame += 1
		if _frame > _last_active() + _move.recovery:
			_end_move()


func _last_active() -> int:
	return _move.startup + _move.active


func _end_move() -> void:
	_move = {}
	_frame = 0
	_string.clear()


func _gain(amount: int) -> void:
	_meter = mini(FULL_METER, _meter + amount)


func _touch(touch: String) -> void:
	if _move.is_empty() or touch.is_empty() or not _contact.is_empty():
		return
	if _frame > _move.startup and _frame <= _last_active():
		_contact = touch
		_gain(GAINS[touch])
		_freeze = _move.stop


func _land_blow() -> void:
	var blow := _waiting_blow
	_waiting_blow = 0
	if blow == 0:
		return
	if _move and _armoured and _frame <= _last_active():
		_armoured = false
		_freeze = maxi(_freeze, ARMOUR_FREEZE)
		return
	if _move and _frame <= _move.startup:
		_gain(floori(_move.cost / 2.0))
	_end_move()
	_buffer.clear()
	_stun = blow


func _can_start(candidate: Dictionary) -> bool:
	if candidate.cost > _meter:
		return false
	if _move.is_empty():
		return true
	var higher: bool = candidate.rank > _move.rank
	if higher and _move.rank == 0 and _frame in [2, 3]:
		return true
	if _contact.is_empty() or _frame > _last_active() + CANCEL_FRAMES:
		return false
	var chained: bool = candidate.name in _move.chains and candidate.name not in _string
	return higher or (chained and _contact == "hit")


func _start_best() -> void:
	var best := {}
	var pressed_at := 0
	for press in _buffer:
		for candidate in press.candidates:
			if candidate.rank > best.get("rank", -1) and _can_start(candidate):
				best = candidate
				pressed_at = press.tick
	if best.is_empty():
		return
	_move = best
	_frame = 1
	_contact = ""
	_armoured = best.armour
	_meter -= best.cost
	_string.append(best.name)
	while _buffer and _buffer[0].tick <= pressed_at:
		_buffer.pop_front()
	if best.motion:
		_erase_entries(pressed_at)


func _age_buffer() -> void:
	for press in _buffer:
		press.age += 1
	while _buffer and _buffer[0].age >= BUFFER_TICKS:
		_buffer.pop_front()
