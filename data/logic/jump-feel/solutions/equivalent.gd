extends RefCounted
## Keeps the tick at which each grace period ends, rather than counting down.

const NEVER := -1

var _tick := 0
var _speed := 0.0
var _buttons: Array = [false, false]
var _resting := false
var _air_jump := true
var _ground_jump := 0.0
var _coyote_until := NEVER
var _kept_until := NEVER
var _cut_from := NEVER


func act(observation: Dictionary) -> Dictionary:
	_tick += 1
	var tuning: Dictionary = observation.tuning
	var buttons: Array = observation.buttons
	var pressed: bool = (buttons[0] and not _buttons[0]) or (buttons[1] and not _buttons[1])
	_buttons = buttons.duplicate()
	if pressed:
		_kept_until = _tick + int(tuning.buffer)
	var lift := maxf(observation.floor_speed, 0.0)
	_resting = observation.on_floor and (_resting or _speed <= lift)
	if _resting:
		_air_jump = true
		_cut_from = NEVER
		_ground_jump = tuning.jump_speed + lift
		_coyote_until = _tick + int(tuning.coyote)
	if (_resting and _tick <= _kept_until) or (pressed and _tick <= _coyote_until):
		_jump(_ground_jump, tuning)
	elif _resting:
		_speed = observation.floor_speed
	elif pressed and _air_jump:
		_air_jump = false
		_jump(tuning.air_speed, tuning)
	else:
		_fly(observation.on_ceiling, tuning)
	return {"speed": _speed}


func _jump(speed: float, tuning: Dictionary) -> void:
	_speed = speed
	_resting = false
	_coyote_until = NEVER
	_kept_until = NEVER
	_cut_from = _tick + int(tuning.min_rise)


func _fly(on_ceiling: bool, tuning: Dictionary) -> void:
	if _cut_from != NEVER and _tick >= _cut_from and not _buttons.has(true):
		_cut_from = NEVER
		if _speed > 0.0:
			_speed *= tuning.cut
	if on_ceiling:
		_speed = minf(_speed, 0.0)
	var gravity: float = tuning.rise_gravity if _speed > 0.0 else tuning.fall_gravity
	_speed = maxf(_speed - gravity / 60.0, -tuning.max_fall)
