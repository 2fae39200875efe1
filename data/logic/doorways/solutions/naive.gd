extends RefCounted
## Plans once, on a grid whose cells near a wall or a shut door are solid.

const CELL := 10.0

var _path: Array = []


func act(observation: Dictionary) -> Dictionary:
	var here: Vector2 = observation.position
	if _path.is_empty():
		_path = _plan(observation) + [observation.goal]
	if _path.size() > 1 and here.distance_to(_path[0]) < 3.0:
		_path.pop_front()
	return {"velocity": (_path[0] - here) * 60.0}


func _plan(observation: Dictionary) -> Array:
	var grid := AStarGrid2D.new()
	grid.region = Rect2i(0, 0, 64, 36)
	grid.cell_size = Vector2(CELL, CELL)
	grid.update()
	var shut: Array = observation.doors.filter(func(door: Dictionary) -> bool: return not door.open)
	for wall: Dictionary in observation.walls + shut:
		for x in 64:
			for y in 36:
				var point := Vector2(x, y) * CELL
				var nearest := Geometry2D.get_closest_point_to_segment(point, wall.a, wall.b)
				if point.distance_to(nearest) < observation.radius + CELL:
					grid.set_point_solid(Vector2i(x, y))
	return Array(grid.get_point_path(observation.position / CELL, observation.goal / CELL))
