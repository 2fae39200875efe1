extends RefCounted
## Keeps a deadline for each grace period, and clears it when it is used.

var _tick := 0
var _speed := 0.0
var _buttons := [false, false]
var _resting := false
var _lift := 0.0
var _air_jump := true
var _coyote_until := -1
var _kept_until := -1
var _cut_from := INF


func act(observation: Dictionary) -> Dictionary:
	_tick += 1
	var tuning: Dictionary = observation.tuning
	var down: Array = observation.buttons
	var pressed: bool = (down[0] and not _buttons[0]) or (down[1] and not _buttons[1])
	_buttons = down
	if pressed:
		_kept_until = _tick + tuning.buffer
	var lift := maxf(observation.floor_speed, 0.0)
	_resting = observation.on_floor and (_resting or _speed <= lift)
	if _resting:
		_lift = lift
		_air_jump = true
		_coyote_until = _tick + tuning.coyote
		_cut_from = INF
	if _tick <= _kept_until and _tick <= _coyote_until:
		_jump(tuning.jump_speed + _lift, tuning)
	elif pressed and _air_jump:
		_air_jump = false
		_jump(tuning.air_speed, tuning)
	elif _resting:
		_speed = observation.floor_speed
	else:
		_fly(observation, tuning)
	return {"speed": _speed}


func _jump(speed: float, tuning: Dictionary) -> void:
	_speed = speed
	_resting = false
	_kept_until = -1
	_coyote_until = -1
	_cut_from = _tick + tuning.min_rise


func _fly(observation: Dictionary, tuning: Dictionary) -> void:
	if observation.on_ceiling:
		_speed = minf(_speed, 0.0)
	if _tick >= _cut_from and _speed > 0.0 and not _buttons.has(true):
		_speed *= tuning.cut
		_cut_from = INF
	var gravity: float = tuning.rise_gravity if _speed > 0.0 else tuning.fall_gravity
	_speed = maxf(_speed - gravity / 60.0, -tuning.max_fall)
