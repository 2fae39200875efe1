extends RefCounted
## Sends one hauler to and fro, so that it meets nobody, and ignores its battery.

const CELL := 40.0

var _grid: AStarGrid2D
var _next: Vector2
var _claimed_for := 0


func act(observation: Dictionary) -> Array:
	var hauler: Dictionary = observation.haulers[0]
	if not _grid:
		_survey(observation)
		_next = hauler.position
	var open: Array = observation.sites.filter(
		func(site: Dictionary) -> bool: return site.delivered < site.wanted
	)
	var node: int = observation.nodes.find_custom(
		func(each: Dictionary) -> bool: return each.stock > 0
	)
	if open.is_empty() or (node < 0 and not hauler.loaded):
		return []
	var goal: Vector2 = (open[0] if hauler.loaded else observation.nodes[node]).position
	if hauler.position.distance_to(_next) < 1:
		var path := _grid.get_point_path(Vector2i(_next / CELL), Vector2i(goal / CELL))
		_next = path[1] if path.size() > 1 else _next
	_claimed_for = 0 if hauler.loaded else _claimed_for + 1
	return [
		{
			"move": _next - hauler.position,
			"claim": -1 if hauler.loaded else node,
			"take": _claimed_for > 21,
			"drop": hauler.position.distance_to(goal) < 1,
		}
	]


func _survey(observation: Dictionary) -> void:
	_grid = AStarGrid2D.new()
	_grid.region = Rect2i(0, 0, 15, 9)
	_grid.cell_size = Vector2(CELL, CELL)
	_grid.offset = _grid.cell_size / 2
	_grid.diagonal_mode = AStarGrid2D.DIAGONAL_MODE_NEVER
	_grid.update()
	for y in 9:
		for x in 15:
			_grid.set_point_solid(Vector2i(x, y), observation.map[y][x] == "#")
	for parked: Dictionary in observation.haulers.slice(1):
		_grid.set_point_solid(Vector2i(parked.dock / CELL))
