extends RefCounted
## Moves the crew in step, a cell at a time. Each hauler books a whole trip in space and time that
## avoids the others' trips and ends on its dock, so there is always a safe way to go on.

const CELL := 40.0
const COLUMNS := 15
const CELLS := 135
const STEP_TICKS := 5
const CLAIM_STEPS := 4
const HORIZON := 70
const FULL := 2400.0
const STEP_CHARGE := 300.0
const RESERVE := 20.0
const LAST_ORDER_TICKS_LEFT := 445
const NONE := -1


class Trip:
	## The cells for this step and those to come. The hauler stays on the last one.
	var path: Array[int] = []
	var node := NONE
	var claimed_for := 0
	var drop_at := NONE

	func at(step: int) -> int:
		return path[mini(step, path.size() - 1)]


var _seen: Dictionary
var _moves: Dictionary[int, Array] = {}
var _trips: Dictionary[int, Trip] = {}
var _tick := 0


func act(observation: Dictionary) -> Array:
	_seen = observation
	if _tick == 0:
		_survey()
	for index: int in _trips.keys():
		if not _seen.haulers[index].working:
			_trips.erase(index)
	var phase := _tick % STEP_TICKS
	if phase == 0:
		_assign()
	var commands: Array[Dictionary] = []
	for index: int in _seen.haulers.size():
		commands.append(_command(index, phase) if index in _trips else {})
	_tick += 1
	return commands


func _survey() -> void:
	for cell in CELLS:
		if _is_open(_centre(cell)):
			_moves[cell] = []
			for way: Vector2 in [Vector2.ZERO, Vector2.LEFT, Vector2.RIGHT, Vector2.UP, Vector2.DOWN]:
				if _is_open(_centre(cell) + way * CELL):
					_moves[cell].append(_cell(_centre(cell) + way * CELL))
	for index: int in _seen.haulers.size():
		_trips[index] = Trip.new()
		_trips[index].path.append(_cell(_seen.haulers[index].position))


func _command(index: int, phase: int) -> Dictionary:
	var trip := _trips[index]
	var hauler: Dictionary = _seen.haulers[index]
	var command := {"move": _centre(trip.at(1)) - hauler.position, "claim": trip.node}
	if phase == 0:
		if hauler.loaded and trip.at(0) == trip.drop_at:
			command.drop = true
			trip.drop_at = NONE
		elif trip.node != NONE and trip.claimed_for >= CLAIM_STEPS:
			if trip.at(0) == _cell(_seen.nodes[trip.node].position):
				command.take = true
				trip.node = NONE
	elif phase == STEP_TICKS - 1:
		trip.claimed_for += 1
		if trip.path.size() > 1:
			trip.path.pop_front()
	return command


## Shares out what the sites lack: first to ore on its way, then to claims, then to new trips.
func _assign() -> void:
	var lacks: Array[int] = []
	for site: Dictionary in _seen.sites:
		for _unit: int in site.wanted - site.delivered:
			lacks.append(_cell(site.position))
	var astray: Array[int] = []
	for index in _trips:
		if _seen.haulers[index].loaded and not _use(lacks, _trips[index].drop_at):
			astray.append(index)
	for index in astray:
		_redirect(index, lacks)
	for index in _trips:
		var trip := _trips[index]
		if trip.node != NONE and not _use(lacks, trip.drop_at):
			trip.node = NONE
			trip.drop_at = NONE
			_book(index, [])
	var idle := _trips.keys().filter(_is_idle)
	idle.sort_custom(
		func(a: int, b: int) -> bool: return _seen.haulers[a].battery > _seen.haulers[b].battery
	)
	for index: int in idle:
		if lacks:
			_send(index, lacks)


func _redirect(index: int, lacks: Array[int]) -> void:
	var goal := NONE
	if lacks:
		goal = lacks.pop_back()
	elif _seen.ticks_left < LAST_ORDER_TICKS_LEFT:
		# Until then, spare ore is kept in case an order rises.
		goal = _cell(_seen.store)
	var trip := _trips[index]
	if goal != trip.drop_at:
		trip.drop_at = goal if _book(index, [] if goal == NONE else [goal]) else NONE


func _send(index: int, lacks: Array[int]) -> void:
	var trip := _trips[index]
	var best := NONE
	var shortest := INF
	for node: int in _seen.nodes.size():
		var claims := _trips.values().filter(func(other: Trip) -> bool: return other.node == node)
		var distance: float = _centre(lacks[0]).distance_to(_seen.nodes[node].position)
		if claims.size() < _seen.nodes[node].stock and distance < shortest:
			best = node
			shortest = distance
	if best != NONE and _book(index, [_cell(_seen.nodes[best].position), lacks[0]]):
		trip.node = best
		trip.claimed_for = 0
		trip.drop_at = lacks.pop_front()


## Books a trip by way of the stops. Haulers with no work step aside, if they can.
func _book(index: int, stops: Array) -> bool:
	var aside := _trips.keys().filter(
		func(other: int) -> bool: return other != index and _is_idle(other)
	)
	return (not aside.is_empty() and _book_all(index, stops, aside)) or _book_all(index, stops, [])


func _book_all(index: int, stops: Array, aside: Array) -> bool:
	var booked: Dictionary[int, Array] = {}
	for other in _trips:
		if other != index and other not in aside:
			booked[other] = _trips[other].path
	for mover: int in [index] + aside:
		var own_stops := stops if mover == index else []
		var battery: float = _seen.haulers[mover].battery
		booked[mover] = _search(mover, [_trips[mover].at(0)], battery, own_stops, booked.values())
		if booked[mover].is_empty():
			return false
	for mover: int in [index] + aside:
		_trips[mover].path.assign(booked[mover])
	return true


## Extends `start` by the quickest way through the stops and then home, or returns nothing.
## A state is a cell and the stops made, and keeps the best battery with which it can be reached.
## The way home is costed as loaded, since a cancelled order may leave the hauler so.
func _search(index: int, start: Array, battery: float, stops: Array, others: Array) -> Array:
	var dock := _cell(_seen.haulers[index].dock)
	var layer: Dictionary[int, float] = {start[-1]: battery}
	var parents: Array[Dictionary] = []
	var last: int = dock if stops.is_empty() else stops[-1] + (stops.size() - 1) * CELLS
	for step in range(start.size() - 1, start.size() + HORIZON):
		if last in layer and (stops or _stays_free(dock, step, others)):
			var path := start + _trace(parents, last)
			if stops:
				path = _search(index, path, layer[last], [], others)
			if path:
				return path
		var taken := {}
		for other: Array in others:
			taken[other[mini(step + 1, other.size() - 1)]] = other[mini(step, other.size() - 1)]
		var next: Dictionary[int, float] = {}
		parents.append({})
		for state in layer:
			var cell := state % CELLS
			var fetching := stops.size() == 2 and state < CELLS
			for to: int in _moves[cell]:
				if to in taken or taken.get(cell, NONE) == to:
					continue
				var left := layer[state]
				if to != cell:
					left -= CELL if fetching else CELL * 1.5
				elif cell == dock:
					left = minf(FULL, left + STEP_CHARGE)
				var reached := state - cell + to
				if fetching and to == stops[0] and step + 1 >= CLAIM_STEPS:
					reached += CELLS
				if left > next.get(reached, RESERVE):
					next[reached] = left
					parents[-1][reached] = state
		layer = next
	return []


func _trace(parents: Array[Dictionary], state: int) -> Array:
	var cells := []
	for step in range(parents.size() - 1, -1, -1):
		cells.push_front(state % CELLS)
		state = parents[step][state]
	return cells


func _stays_free(cell: int, step: int, others: Array) -> bool:
	return others.all(func(path: Array) -> bool: return path.rfind(cell) < step)


func _is_idle(index: int) -> bool:
	return not _seen.haulers[index].loaded and _trips[index].node == NONE


func _use(lacks: Array[int], site: int) -> bool:
	var lacking := site in lacks
	lacks.erase(site)
	return lacking


func _is_open(place: Vector2) -> bool:
	var inside := Rect2(0, 0, COLUMNS * CELL, _seen.map.size() * CELL).has_point(place)
	return inside and _seen.map[int(place.y / CELL)][int(place.x / CELL)] != "#"


func _cell(place: Vector2) -> int:
	return int(place.y / CELL) * COLUMNS + int(place.x / CELL)


func _centre(cell: int) -> Vector2:
	return Vector2(cell % COLUMNS + 0.5, floorf(cell / float(COLUMNS)) + 0.5) * CELL
