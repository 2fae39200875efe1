extends RefCounted
## Follows the shortest way between points ringed round the walls' ends, planned again whenever
## a door changes.

const MARGIN := 1.5
const RING := 16

var _reach := 0.0
var _blocked: Array = []
var _path: Array[Vector2] = []


func act(observation: Dictionary) -> Dictionary:
	var here: Vector2 = observation.position
	_reach = observation.radius + 4.0 + MARGIN
	var blocked: Array = observation.walls.duplicate()
	for door: Dictionary in observation.doors:
		if not door.open or door.shuts_in > 0:
			blocked.append({"a": door.a, "b": door.b})
			var away := here - Geometry2D.get_closest_point_to_segment(here, door.a, door.b)
			if door.open and away.length() < _reach:
				_blocked = []
				var out: Vector2 = away.normalized() if away else (door.b - door.a).orthogonal()
				return {"velocity": out * observation.speed}
	if blocked != _blocked:
		_blocked = blocked
		_path = _plan(here, observation.goal)
	while _path and here.distance_to(_path[0]) < 0.05:
		_path.pop_front()
	return {"velocity": (_path[0] - here) * 60.0 if _path else Vector2.ZERO}


func _plan(start: Vector2, goal: Vector2) -> Array[Vector2]:
	var waiting := _corners()
	waiting.append(goal)
	var cost := {start: 0.0}
	var parent := {}
	var current := start
	while current != goal:
		var best := INF
		var next := current
		for point in waiting:
			var through: float = cost[current] + current.distance_to(point)
			if through < cost.get(point, INF) and _is_clear(current, point):
				cost[point] = through
				parent[point] = current
			var estimate: float = cost.get(point, INF) + point.distance_to(goal)
			if estimate < best:
				best = estimate
				next = point
		if best == INF:
			return []
		waiting.erase(next)
		current = next
	var path: Array[Vector2] = []
	while current != start:
		path.push_front(current)
		current = parent[current]
	return path


func _corners() -> Array[Vector2]:
	var corners: Array[Vector2] = []
	for wall: Dictionary in _blocked:
		for end: Vector2 in [wall.a, wall.b]:
			var outward: float = (end - (wall.a + wall.b) / 2).angle()
			for index in range(-RING / 4, RING / 4 + 1):
				var spoke := Vector2.from_angle(outward + TAU * index / RING)
				var point := end + spoke * _reach / cos(PI / RING)
				if Rect2(8, 8, 624, 344).has_point(point) and _is_clear(point, point):
					corners.append(point)
	return corners


func _is_clear(from: Vector2, to: Vector2) -> bool:
	for wall: Dictionary in _blocked:
		var pair := Geometry2D.get_closest_points_between_segments(from, to, wall.a, wall.b)
		if pair[0].distance_to(pair[1]) < _reach - 0.2:
			return false
	return true
