extends RefCounted
## The usual recipe: two countdowns, trust in the floor sensor, and a cut on release.

var _speed := 0.0
var _was_down := false
var _coyote := 0
var _buffer := 0
var _air_jump := true


func act(observation: Dictionary) -> Dictionary:
	var tuning: Dictionary = observation.tuning
	var down: bool = observation.buttons.has(true)
	_coyote -= 1
	_buffer = tuning.buffer if down and not _was_down else _buffer - 1
	if _was_down and not down and _speed > 0.0:
		_speed *= tuning.cut
	if observation.on_ceiling:
		_speed = 0.0
	_speed -= (tuning.rise_gravity if _speed > 0.0 else tuning.fall_gravity) / 60.0
	_speed = maxf(_speed, -tuning.max_fall)
	if observation.on_floor:
		_speed = observation.floor_speed
		_coyote = tuning.coyote
		_air_jump = true
	if _buffer > 0 and (_coyote > 0 or _air_jump):
		_speed = tuning.jump_speed if _coyote > 0 else tuning.air_speed
		_air_jump = _coyote > 0
		_coyote = 0
		_buffer = 0
	_was_down = down
	return {"speed": _speed}
