extends RefCounted
## Three modes, each of which picks a place within reach and brakes in time for it.

const MARGIN := 4.0

var _mode := "patrol"
var _unseen := 0
var _last_seen := 0.0
var _way := 0


func act(observation: Dictionary) -> Dictionary:
	var tuning: Dictionary = observation.tuning
	var x: float = observation.x
	_unseen += 1
	if _sees(observation):
		_mode = "chase"
		_unseen = 0
		_last_seen = observation.intruder[0]
	if _mode == "chase" and _unseen >= tuning.memory:
		_mode = "return"
	if _mode == "return" and absf(x - observation.post) < MARGIN:
		_mode = "patrol"
	if _way == 0:
		_way = observation.facing
	var goal: float = observation.post
	if _mode == "chase":
		goal = _last_seen
	elif _mode == "patrol":
		goal = observation.stretch[1 if _way > 0 else 0]
	var reach := _reach(observation)
	var gap := clampf(goal, reach.x + MARGIN, reach.y - MARGIN) - x
	if _mode == "patrol" and gap * _way < MARGIN:
		_way = -_way
	var top: float = tuning.chase_speed if _mode == "chase" else tuning.patrol_speed
	var speed := minf(top, sqrt(tuning.acceleration * maxf(absf(gap) - 2.0, 0.0)))
	return {"move": signf(gap) * speed, "mode": _mode}


func _sees(observation: Dictionary) -> bool:
	var eye := Vector2(observation.x, observation.y - 24.0)
	var intruder := Vector2(observation.intruder[0], observation.intruder[1])
	if eye.distance_to(intruder) > observation.tuning.sight:
		return false
	if (intruder.x - eye.x) * observation.facing < 0.0:
		return false
	for box: Array in observation.solids:
		var solid := AABB(Vector3(box[0], box[1], -1), Vector3(box[2] - box[0], box[3] - box[1], 2))
		var from := Vector3(eye.x, eye.y, 0)
		if solid.intersects_segment(from, Vector3(intruder.x, intruder.y, 0)) != null:
			return false
	return true


func _reach(observation: Dictionary) -> Vector2:
	var x: float = observation.x
	var y: float = observation.y
	var solids: Array = observation.solids
	var reach := Vector2(x, x)
	for _pass in solids.size():
		for box: Array in solids:
			if absf(box[1] - y) <= 1.0 and box[0] <= reach.y and box[2] >= reach.x:
				reach = Vector2(minf(reach.x, box[0]), maxf(reach.y, box[2]))
	for box: Array in solids:
		if box[1] < y - 1.0 and box[3] > y - 32.0:
			if box[0] > x:
				reach.y = minf(reach.y, box[0] - 10.0)
			else:
				reach.x = maxf(reach.x, box[2] + 10.0)
	return reach
