extends RefCounted
## Remembers one press, reads the last few directions, and drops all input during a freeze.

var _moves: Array
var _state := {"move": "", "frame": 0, "meter": 0, "stun": 0, "freeze": 0}
var _move := {}
var _wanted := {}
var _ways := [5]
var _held := []
var _connected := false


func learn(moves: Array, meter: int) -> void:
	_moves = moves
	_state.meter = meter


func step(input: Dictionary) -> Dictionary:
	if _state.freeze > 0:
		_state.freeze -= 1
		return _state
	_read(input)
	_state.stun = maxi(input.blow, maxi(0, _state.stun - 1))
	_state.frame += 1
	if _move and (input.blow or _state.frame > _move.startup + _move.active + _move.recovery):
		_move = {}
	if _move and input.touch and not _connected and _state.frame > _move.startup:
		_connected = true
		_state.freeze = _move.stop
		_state.meter = mini(100, _state.meter + (10 if input.touch == "hit" else 4))
	elif _wanted and not _state.stun and (not _move or _connected and _wanted.rank > _move.rank):
		_move = _wanted
		_wanted = {}
		_connected = false
		_state.frame = 1
		_state.meter -= _move.cost
	_state.move = _move.get("name", "")
	if not _move:
		_state.frame = 0
	return _state


func _read(input: Dictionary) -> void:
	if input.stick != _ways[-1]:
		_ways.append(input.stick)
	for move: Dictionary in _moves:
		var entered: bool = _ways.slice(_ways.size() - move.motion.size()) == move.motion
		var pressed: bool = move.button in input.held and move.button not in _held
		if entered and pressed and move.cost <= _state.meter:
			_wanted = move
	_held = input.held
