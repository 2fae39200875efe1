extends RefCounted
## Takes near and in front for seen, runs at the intruder, and probes for floor a step ahead.

var _mode := "patrol"
var _timer := 0


func act(observation: Dictionary) -> Dictionary:
	var tuning: Dictionary = observation.tuning
	var x: float = observation.x
	var way: float = observation.facing
	var offset := Vector2(observation.intruder[0] - x, observation.intruder[1] - observation.y + 24)
	_timer -= 1
	if offset.length() <= tuning.sight and offset.x * way >= 0.0:
		_mode = "chase"
		_timer = tuning.memory
	if _mode == "chase" and _timer <= 0:
		_mode = "return"
	if _mode == "return" and absf(x - observation.post) < 5.0:
		_mode = "patrol"
	if _mode == "chase":
		var clear := absf(offset.x) > 25.0 and _floor_at(observation, x + signf(offset.x) * 25.0)
		return {"move": signf(offset.x) * tuning.chase_speed if clear else 0.0, "mode": _mode}
	if _mode == "return":
		way = signf(observation.post - x)
	elif (observation.stretch[1 if way > 0.0 else 0] - x) * way < 10.0:
		way = -way
	elif not _floor_at(observation, x + way * 15.0):
		way = -way
	return {"move": way * tuning.patrol_speed, "mode": _mode}


func _floor_at(observation: Dictionary, x: float) -> bool:
	for box: Array in observation.solids:
		if box[0] <= x and x <= box[2] and absf(box[1] - observation.y) <= 1.0:
			return true
	return false
