class_name Beat
extends RefCounted
## A guard's round: its post, the points after it, and the wait at each.

const WAIT_TICKS := 60

var _guard: Guard
var _walker: Walker
var _points: Array[Vector3] = []
var _post_heading := 0.0
var _next := 0
var _wait_left := 0


func _init(guard: Guard, walker: Walker) -> void:
	_guard = guard
	_walker = walker
	_post_heading = guard.rotation.y
	_points.append(guard.position)
	for point in guard.route:
		_points.append(Vector3(point.x, 0.0, point.y))


func restart() -> void:
	_guard.position = _points[0]
	_guard.rotation.y = _post_heading
	_walker.drop_path()
	_next = 1 % _points.size()
	_wait_left = 0


func walk(speed: float, delta: float) -> void:
	if _points.size() == 1:
		_walker.turn_to(_post_heading, delta)
	elif _wait_left > 0:
		_wait_left -= 1
		if _wait_left == 0:
			_next = (_next + 1) % _points.size()
	else:
		rejoin(speed, delta)


## Heads for the point that is due, and says whether it is there.
func rejoin(speed: float, delta: float) -> bool:
	var has_arrived := _walker.approach(_points[_next], speed, delta)
	if has_arrived:
		_wait_left = WAIT_TICKS
	return has_arrived
