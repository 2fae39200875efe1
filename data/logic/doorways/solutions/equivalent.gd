extends RefCounted
## Follows the shortest way in a visibility graph whose nodes ring the ends of the walls.

const HALF_THICKNESS := 4.0
const RING_GAP := 1.0
const LEAST_GAP := 0.6
const RING_NODES := 12
const EXIT_DIRECTIONS := 24
const NO_WAY := 1e6

var _reach := 0.0
var _goal := Vector2.ZERO
var _walls: Array = []
var _closed: Array = []
var _nodes := PackedVector2Array()
var _links: Array[Array] = []
var _cost := PackedFloat64Array()
var _next := PackedInt32Array()
var _path: Array[Vector2] = []


func act(observation: Dictionary) -> Dictionary:
	var here: Vector2 = observation.position
	var stride: float = observation.speed / 60.0
	var closed: Array = observation.doors.filter(_is_closed).map(
		func(door: Dictionary) -> Dictionary: return {"a": door.a, "b": door.b}
	)
	var first := _nodes.is_empty()
	if first:
		_build(observation)
	if first or closed != _closed:
		_closed = closed
		_flood()
		_plan(here, stride, observation.doors)
	return {"velocity": (_advance(here, stride) - here) * 60.0}


func _is_closed(door: Dictionary) -> bool:
	return not door.open or door.shuts_in > 0


func _build(observation: Dictionary) -> void:
	_reach = observation.radius + HALF_THICKNESS
	_walls = observation.walls
	_goal = _resting_place(observation.goal)
	var ends := {}
	for wall: Dictionary in _walls:
		ends[wall.a] = true
		ends[wall.b] = true
	_nodes.append(_goal)
	var outward := PackedVector2Array([Vector2.ZERO])
	for end: Vector2 in ends:
		for index in RING_NODES:
			var out := Vector2.from_angle(TAU * index / RING_NODES)
			var node := end + out * (_reach + RING_GAP) / cos(PI / RING_NODES)
			if _is_clear(node, node, _walls):
				_nodes.append(node)
				outward.append(out)
	# A shortest way only ever touches a ring, so links that point into one are left out.
	var slant := sin(PI / RING_NODES) + 0.02
	for i in _nodes.size():
		_links.append([])
		for j in i:
			var along := _nodes[i].direction_to(_nodes[j])
			if j > 0 and maxf(absf(along.dot(outward[i])), absf(along.dot(outward[j]))) > slant:
				continue
			if _is_clear(_nodes[i], _nodes[j], _walls):
				_links[i].append(j)
				_links[j].append(i)


func _resting_place(goal: Vector2) -> Vector2:
	if not _is_clear(goal, goal, _walls):
		for index in EXIT_DIRECTIONS:
			var place := goal + Vector2.from_angle(TAU * index / EXIT_DIRECTIONS) * 3.5
			if _is_clear(place, place, _walls):
				return place
	return goal


func _is_clear(from: Vector2, to: Vector2, solids: Array) -> bool:
	for solid: Dictionary in solids:
		var pair := Geometry2D.get_closest_points_between_segments(from, to, solid.a, solid.b)
		if pair[0].distance_to(pair[1]) < _reach + LEAST_GAP:
			return false
	return true


## Finds each node's distance to the goal, and its next node, with the doors as they are now.
func _flood() -> void:
	_cost.resize(_nodes.size())
	_cost.fill(NO_WAY)
	_next.resize(_nodes.size())
	_cost[0] = 0.0
	var queue: Array[int] = [0]
	while not queue.is_empty():
		var node: int = queue.pop_front()
		for other: int in _links[node]:
			var cost := _cost[node] + _nodes[node].distance_to(_nodes[other])
			if cost < _cost[other] - 0.001 and _is_clear(_nodes[node], _nodes[other], _closed):
				_cost[other] = cost
				_next[other] = node
				queue.append(other)


## The best node to head for from a place, and the length of the whole way.
func _entry(from: Vector2) -> Dictionary:
	var best := {"node": -1, "cost": NO_WAY}
	var solids := _closed + _walls
	for node in _nodes.size():
		var cost := from.distance_to(_nodes[node]) + _cost[node]
		if cost < best.cost and _is_clear(from, _nodes[node], solids):
			best = {"node": node, "cost": cost}
	return best


func _plan(here: Vector2, stride: float, doors: Array) -> void:
	var start := here
	if not _is_clear(here, here, _closed + _walls):
		start = _way_out(here, stride, doors)
	_path = [start]
	var node: int = _entry(start).node
	while node >= 0:
		_path.append(_nodes[node])
		node = _next[node] if node > 0 else -1


## The best free place that a straight dash reaches before the door around the body shuts.
func _way_out(here: Vector2, stride: float, doors: Array) -> Vector2:
	var ticks := 30
	for door: Dictionary in doors:
		if door.shuts_in > 0 and not _is_clear(here, here, [door]):
			ticks = mini(ticks, door.shuts_in)
	var solids := _closed + _walls
	var others := solids.filter(
		func(solid: Dictionary) -> bool: return _is_clear(here, here, [solid])
	)
	var best := here
	var least := INF
	for index in EXIT_DIRECTIONS:
		var step := Vector2.from_angle(TAU * index / EXIT_DIRECTIONS) * stride
		for moves in range(1, ticks + 1):
			var place := here + step * moves
			if not _is_clear(here, place, others):
				break
			if _is_clear(place, place, solids):
				var cost: float = stride * moves + _entry(place).cost
				if cost < least:
					least = cost
					best = place
				break
	return best


func _advance(from: Vector2, distance: float) -> Vector2:
	while not _path.is_empty():
		var leg := from.distance_to(_path[0])
		if leg > distance:
			return from.move_toward(_path[0], distance)
		distance -= leg
		from = _path.pop_front()
	return from
