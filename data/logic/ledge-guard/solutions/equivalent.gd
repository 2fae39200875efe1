extends RefCounted
## Works out its reach and its sight afresh on each tick, and steers to stop inside that reach.

const HALF_WIDTH := 10.0
const HEIGHT := 32.0
const EYE_HEIGHT := 24.0
const LEDGE_MARGIN := 4.0
const TURN_WITHIN := 14.0
const AT_POST := 11.9

var _mode := "patrol"
var _last_seen_x := 0.0
var _unseen_for := 0
var _way := 0


func act(observation: Dictionary) -> Dictionary:
	var reach := _reach(observation)
	_update_mode(observation, reach)
	var tuning: Dictionary = observation.tuning
	var goal: float = observation.post
	var pace: float = tuning.patrol_speed
	if _mode == "chase":
		goal = _last_seen_x
		pace = tuning.chase_speed
	elif _mode == "patrol":
		goal = _patrol_end(observation, reach)
	var offset: float = clampf(goal, reach.x + LEDGE_MARGIN, reach.y - LEDGE_MARGIN) - observation.x
	var stoppable := sqrt(tuning.acceleration * maxf(absf(offset) - 2.0, 0.0))
	return {"move": signf(offset) * minf(pace, stoppable), "mode": _mode}


func _update_mode(observation: Dictionary, reach: Vector2) -> void:
	_unseen_for += 1
	if _sees(observation):
		_mode = "chase"
		_last_seen_x = observation.intruder[0]
		_unseen_for = 0
	elif _mode == "chase" and _unseen_for >= observation.tuning.memory:
		_mode = "return"
	var post: float = observation.post
	var cut_off := post < reach.x or post > reach.y
	if _mode == "return" and not cut_off and absf(post - observation.x) <= AT_POST:
		_mode = "patrol"
		_way = 0


func _patrol_end(observation: Dictionary, reach: Vector2) -> float:
	var left := clampf(observation.stretch[0], reach.x, reach.y)
	var right := clampf(observation.stretch[1], reach.x, reach.y)
	if _way == 0:
		_way = observation.facing
	if observation.x >= right - TURN_WITHIN:
		_way = -1
	elif observation.x <= left + TURN_WITHIN:
		_way = 1
	return right if _way > 0 else left


## The least and the greatest x that the guard could walk to.
func _reach(observation: Dictionary) -> Vector2:
	var x: float = observation.x
	var y: float = observation.y
	var ground: Array[Vector2] = []
	var free := Vector2(-INF, INF)
	for box: Array in observation.solids:
		if absf(box[1] - y) <= 1.0:
			ground.append(Vector2(box[0], box[2]))
		elif box[1] < y and box[3] > y - HEIGHT:
			if box[0] > x:
				free.y = minf(free.y, box[0] - HALF_WIDTH)
			else:
				free.x = maxf(free.x, box[2] + HALF_WIDTH)
	ground.sort()
	var run := Vector2(-INF, -INF)
	for piece in ground:
		if piece.x <= run.y:
			run.y = maxf(run.y, piece.y)
		elif piece.x <= x:
			run = piece
	return Vector2(maxf(run.x, free.x), minf(run.y, free.y))


func _sees(observation: Dictionary) -> bool:
	var eye := Vector2(observation.x, observation.y - EYE_HEIGHT)
	var ray := Vector2(observation.intruder[0], observation.intruder[1]) - eye
	if ray.length() > observation.tuning.sight or ray.x * observation.facing < 0.0:
		return false
	for box: Array in observation.solids:
		var corner := Vector3(box[0], box[1], -1.0)
		var block := AABB(corner, Vector3(box[2], box[3], 1.0) - corner)
		var from := Vector3(eye.x, eye.y, 0.0)
		if block.intersects_segment(from, from + Vector3(ray.x, ray.y, 0.0)) != null:
			return false
	return true
