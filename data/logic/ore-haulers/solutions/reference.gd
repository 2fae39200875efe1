extends RefCounted
## Moves the crew a cell at a time, in step. Each hauler holds a timetable that ends on its dock,
## clears all the others and fits its battery, so it can keep the old one when no new one is found.

const CELL := 40.0
const STEP_TICKS := 5
const CLAIM_STEPS := 5
const PATIENCE := 10
const SPARE := 60.0
const LOADED_DRAIN := 1.5
const NONE := -1
const STORE := -2
const MOVES: Array[Vector2i] = [
	Vector2i.ZERO, Vector2i.LEFT, Vector2i.RIGHT, Vector2i.UP, Vector2i.DOWN
]

var _seen: Dictionary
var _crew := []
var _tick := 0
var _distances := {}


func act(observation: Dictionary) -> Array:
	_seen = observation
	if _crew.is_empty():
		for hauler: Dictionary in _seen.haulers:
			_crew.append({"path": [_cell(hauler.dock)], "node": NONE, "site": NONE, "since": 0})
	for index in _crew.size():
		_crew[index].merge(_seen.haulers[index], true)
	var working := _crew.filter(func(hauler: Dictionary) -> bool: return hauler.working)
	var on_cells := _tick % STEP_TICKS == 0
	if on_cells:
		_assign(working)
	var commands := _crew.map(_command.bind(on_cells))
	_tick += 1
	return commands


func _command(hauler: Dictionary, on_cells: bool) -> Dictionary:
	var command := {"claim": hauler.node}
	if on_cells and hauler.site != NONE:
		var here: Vector2i = hauler.path[0]
		if hauler.loaded and here == _site_cell(hauler.site):
			command.drop = true
			hauler.site = NONE
		elif hauler.node != NONE and here == _cell(_seen.nodes[hauler.node].position):
			command.take = _tick - hauler.since >= CLAIM_STEPS * STEP_TICKS
			hauler.node = NONE if command.take else hauler.node
	if on_cells and hauler.path.size() > 1:
		hauler.path.pop_front()
	command.move = (Vector2(hauler.path[0]) + Vector2(0.5, 0.5)) * CELL - hauler.position
	return command


## Ore that is already on its way has the first call on the orders.
func _assign(working: Array) -> void:
	var lacking: Array = _seen.sites.map(
		func(site: Dictionary) -> int: return site.wanted - site.delivered
	)
	var free: Array = _seen.nodes.map(func(node: Dictionary) -> int: return node.stock)
	for loaded: bool in [true, false]:
		for hauler: Dictionary in working:
			if hauler.loaded == loaded and hauler.site != NONE:
				_confirm(hauler, lacking, working)
			if not loaded and hauler.node != NONE:
				free[hauler.node] -= 1
	for hauler: Dictionary in working:
		if hauler.site == NONE:
			_hire(hauler, lacking, free, working)


func _confirm(hauler: Dictionary, lacking: Array, working: Array) -> void:
	var site: int = hauler.site
	if site == STORE or lacking[site] <= 0:
		site = _neediest(lacking)
	if site != NONE:
		lacking[site] -= 1
	elif hauler.loaded:
		site = STORE
	else:
		hauler.node = NONE
	hauler.site = site
	if hauler.routed_to != site:
		_route(hauler, hauler.node, site, working)


func _hire(hauler: Dictionary, lacking: Array, free: Array, working: Array) -> void:
	var site := _neediest(lacking)
	var stocked := range(free.size()).filter(func(node: int) -> bool: return free[node] > 0)
	if site == NONE or stocked.is_empty():
		return
	var steps: Array = stocked.map(
		func(node: int) -> int: return _steps_to(_cell(_seen.nodes[node].position))[hauler.path[0]]
	)
	var nearest: int = stocked[steps.find(steps.min())]
	if _route(hauler, nearest, site, working):
		hauler.merge({"node": nearest, "site": site, "since": _tick}, true)
		lacking[site] -= 1
		free[nearest] -= 1


func _neediest(lacking: Array) -> int:
	return lacking.find(lacking.max()) if lacking.max() > 0 else NONE


func _route(hauler: Dictionary, node: int, site: int, working: Array) -> bool:
	var stops: Array[Vector2i] = []
	if node != NONE:
		stops.append(_cell(_seen.nodes[node].position))
	if site != NONE:
		stops.append(_site_cell(site))
	stops.append(_cell(hauler.dock))
	var others := working.filter(func(other: Dictionary) -> bool: return other.dock != hauler.dock)
	var path := _search(hauler, stops, node != NONE, others)
	if path:
		hauler.path = path
		hauler.routed_to = site
	return not path.is_empty()


## Breadth first through time. A state is a cell and the number of stops made. The way home is
## priced as loaded, since the order may be cancelled.
func _search(hauler: Dictionary, stops: Array[Vector2i], fetching: bool, others: Array) -> Array:
	var tables := stops.map(_steps_to)
	var beyond := [0]
	for leg in range(stops.size() - 1, 0, -1):
		beyond.push_front(beyond[0] + tables[leg][stops[leg - 1]])
	var start: Vector2i = hauler.path[0]
	var horizon: int = tables[0][start] + beyond[0] + PATIENCE
	var budget: float = hauler.battery - SPARE
	var layer := {Vector3i(start.x, start.y, 0): {"cost": 0.0, "path": [start]}}
	for step in range(1, horizon + 1):
		var next := {}
		for state: Vector3i in layer:
			var from := Vector2i(state.x, state.y)
			var empty: bool = not hauler.loaded and (state.z == 0 or not fetching)
			var price := CELL * (1.0 if empty else LOADED_DRAIN)
			for move in MOVES:
				var to := from + move
				if to not in tables[0]:
					continue
				var cost: float = layer[state].cost + (price if move else 0.0)
				var near: int = tables[state.z][to]
				var least: float = cost + near * price + beyond[state.z] * CELL * LOADED_DRAIN
				if step + near + beyond[state.z] > horizon or least > budget:
					continue
				var arrived := near == 0 and not (fetching and state.z == 0 and step < CLAIM_STEPS)
				var key := Vector3i(to.x, to.y, state.z + int(arrived))
				if (key in next and next[key].cost <= cost) or _blocked(from, to, step, others):
					continue
				next[key] = {"cost": cost, "path": layer[state].path + [to]}
				if key.z == stops.size():
					return next[key].path
		layer = next
	return []


func _blocked(from: Vector2i, to: Vector2i, step: int, others: Array) -> bool:
	for other: Dictionary in others:
		var last: int = other.path.size() - 1
		var there: Vector2i = other.path[mini(step, last)]
		var head_on: bool = there == from and other.path[mini(step - 1, last)] == to
		if there == to or head_on or to == other.path[last]:
			return true
	return false


func _steps_to(goal: Vector2i) -> Dictionary:
	if goal not in _distances:
		var steps := {goal: 0}
		var queue: Array[Vector2i] = [goal]
		while queue:
			var cell: Vector2i = queue.pop_front()
			for move in MOVES:
				var to := cell + move
				if to not in steps and _seen.map[to.y][to.x] != "#":
					steps[to] = steps[cell] + 1
					queue.append(to)
		_distances[goal] = steps
	return _distances[goal]


func _site_cell(site: int) -> Vector2i:
	return _cell(_seen.store if site == STORE else _seen.sites[site].position)


func _cell(place: Vector2) -> Vector2i:
	return Vector2i(place / CELL)
