extends RefCounted
## Makes a plan for each driver, and strikes plans out until the rest can all move.


## Drivers with one order, and their load. Other plans are named by their index.
class Plan:
	var order: Vector2i
	var drivers: Array[int] = []
	var cargo := {}
	var covered := {}
	var waits: Array[int] = []
	var spare := 0
	var grievance := 0
	var struck := false


var _bounds: Rect2i
var _walls: Array
var _grievances := {}
var _pieces := {}
var _occupants := {}
var _plans: Array[Plan] = []


func open_yard(size: Vector2i, walls: Array) -> void:
	_bounds = Rect2i(Vector2i.ZERO, size)
	_walls = walls
	_grievances.clear()


func resolve(pieces: Array) -> Dictionary:
	_survey(pieces)
	_make_plans()
	for plan in _plans:
		_measure(plan)
	for plan in _plans:
		plan.struck = _impossible(plan)
	_strike_waiters()
	_strike_losers()
	_strike_waiters()
	var moves := {}
	for plan in _plans:
		if not plan.struck:
			for id: int in _members(plan):
				moves[id] = plan.order
	for id: int in _pieces:
		var held_up := _is_driver(id) and id not in moves
		_grievances[id] = _grievances.get(id, 0) + 1 if held_up else 0
	return moves


func _survey(pieces: Array) -> void:
	_pieces.clear()
	_occupants.clear()
	for piece: Dictionary in pieces:
		_pieces[piece.id] = piece
		for cell in _cells(piece.id, Vector2i.ZERO):
			_occupants[cell] = piece.id


func _cells(id: int, shift: Vector2i) -> Array[Vector2i]:
	var rect: Rect2i = _pieces[id].rect
	var cells: Array[Vector2i] = []
	for y in rect.size.y:
		for x in rect.size.x:
			cells.append(rect.position + shift + Vector2i(x, y))
	return cells


func _is_driver(id: int) -> bool:
	return _pieces[id].order != Vector2i.ZERO


func _members(plan: Plan) -> Array:
	return plan.cargo.keys() + plan.drivers


func _overlap(first: Dictionary, second: Dictionary) -> bool:
	return first.keys().any(func(key: Variant) -> bool: return key in second)


func _make_plans() -> void:
	_plans.clear()
	for id: int in _pieces:
		if not _is_driver(id):
			continue
		var plan := Plan.new()
		plan.order = _pieces[id].order
		plan.drivers.append(id)
		_add_load(plan, id)
		for other: Plan in _plans.duplicate():
			if other.order == plan.order and _overlap(plan.cargo, other.cargo):
				plan.drivers.append_array(other.drivers)
				plan.cargo.merge(other.cargo)
				_plans.erase(other)
		_plans.append(plan)


func _add_load(plan: Plan, pusher: int) -> void:
	for cell in _cells(pusher, plan.order):
		if cell not in _occupants:
			continue
		var id: int = _occupants[cell]
		if not _is_driver(id) and id not in plan.cargo:
			plan.cargo[id] = true
			_add_load(plan, id)


func _measure(plan: Plan) -> void:
	for id in plan.drivers:
		plan.spare += _pieces[id].strength
		plan.grievance = maxi(plan.grievance, _grievances.get(id, 0))
	for id: int in plan.cargo:
		plan.spare -= _pieces[id].weight
	for id: int in _members(plan):
		for cell in _cells(id, plan.order):
			plan.covered[cell] = true
	for index in _plans.size():
		if _plans[index] == plan:
			continue
		for id in _plans[index].drivers:
			if _pieces[id].rect.position in plan.covered:
				plan.waits.append(index)


func _impossible(plan: Plan) -> bool:
	for cell: Vector2i in plan.covered:
		if cell in _walls or not _bounds.has_point(cell):
			return true
	for index in plan.waits:
		if _plans[index].order == -plan.order:
			return true
	return plan.spare < 0


func _strike_waiters() -> void:
	var changed := true
	while changed:
		changed = false
		for plan in _plans:
			for index in plan.waits:
				if _plans[index].struck and not plan.struck:
					plan.struck = true
					changed = true


func _on_ring(plan: Plan) -> bool:
	var seen := {}
	var pending := plan.waits.duplicate()
	while pending:
		var index: int = pending.pop_back()
		if _plans[index] == plan:
			return true
		if index not in seen:
			seen[index] = true
			pending.append_array(_plans[index].waits)
	return false


func _strike_losers() -> void:
	var ranks := {}
	for plan in _plans:
		if not plan.struck:
			# Vectors compare by x, then y, then z.
			ranks[plan] = Vector3i(int(_on_ring(plan)), plan.spare, plan.grievance)
	for plan: Plan in ranks:
		for rival: Plan in ranks:
			if rival == plan or ranks[plan] > ranks[rival]:
				continue
			if _overlap(plan.cargo, rival.cargo) or _overlap(plan.covered, rival.covered):
				plan.struck = true
