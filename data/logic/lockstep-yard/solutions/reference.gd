extends RefCounted
## Builds every plan, and then narrows the list down rule by rule.

var _yard: Rect2i
var _walls: Array
var _grievance := {}
var _at := {}


class Plan:
	var order: Vector2i
	var pieces := {}
	var covers := {}
	var spare := 0
	var grievance := 0
	var waits := []


func open_yard(size: Vector2i, walls: Array) -> void:
	_yard = Rect2i(Vector2i.ZERO, size)
	_walls = walls
	_grievance.clear()


func resolve(pieces: Array) -> Dictionary:
	_at.clear()
	for piece: Dictionary in pieces:
		for cell: Vector2i in _cells(piece, Vector2i.ZERO):
			_at[cell] = piece
	var plans := _plans(pieces)
	var left := range(plans.size()).filter(_is_possible.bind(plans))
	left = _not_held_up(left, plans)
	left = _not_held_up(_winners(left, plans), plans)
	var moves := {}
	for index: int in left:
		for id: int in plans[index].pieces:
			moves[id] = plans[index].order
	for piece: Dictionary in pieces:
		var thwarted: bool = _drives(piece) and piece.id not in moves
		_grievance[piece.id] = _grievance.get(piece.id, 0) + 1 if thwarted else 0
	return moves


func _drives(piece: Dictionary) -> bool:
	return piece.order != Vector2i.ZERO


func _cells(piece: Dictionary, step: Vector2i) -> Array:
	var cells := []
	for x in range(piece.rect.position.x, piece.rect.end.x):
		for y in range(piece.rect.position.y, piece.rect.end.y):
			cells.append(Vector2i(x, y) + step)
	return cells


func _share(one: Dictionary, other: Dictionary) -> bool:
	return one.keys().any(func(key: Variant) -> bool: return key in other)


func _plans(pieces: Array) -> Array:
	var plans := []
	for driver: Dictionary in pieces.filter(_drives):
		var plan := Plan.new()
		plan.order = driver.order
		_take_on(plan, driver)
		for other: Plan in plans.duplicate():
			if other.order == plan.order and _share(other.pieces, plan.pieces):
				plan.pieces.merge(other.pieces)
				plan.covers.merge(other.covers)
				plans.erase(other)
		plans.append(plan)
	for plan: Plan in plans:
		_measure(plan, plans)
	return plans


func _take_on(plan: Plan, piece: Dictionary) -> void:
	plan.pieces[piece.id] = piece
	for cell: Vector2i in _cells(piece, plan.order):
		plan.covers[cell] = true
		if cell in _at and not _drives(_at[cell]) and _at[cell].id not in plan.pieces:
			_take_on(plan, _at[cell])


func _measure(plan: Plan, plans: Array) -> void:
	for piece: Dictionary in plan.pieces.values():
		if _drives(piece):
			plan.spare += piece.strength
			plan.grievance = maxi(plan.grievance, _grievance.get(piece.id, 0))
		else:
			plan.spare -= piece.weight
	for cell: Vector2i in plan.covers:
		if cell in _at and _at[cell].id not in plan.pieces:
			for index in plans.size():
				if _at[cell].id in plans[index].pieces:
					plan.waits.append(index)


func _is_possible(index: int, plans: Array) -> bool:
	var plan: Plan = plans[index]
	for cell: Vector2i in plan.covers:
		if cell in _walls or not _yard.has_point(cell):
			return false
	for other: int in plan.waits:
		if plans[other].order == -plan.order:
			return false
	return plan.spare >= 0


func _not_held_up(left: Array, plans: Array) -> Array:
	var free := []
	for index: int in left:
		if _awaited(index, plans).all(left.has):
			free.append(index)
	return free


func _awaited(index: int, plans: Array) -> Array:
	var found := []
	var open: Array = plans[index].waits.duplicate()
	while open:
		var next: int = open.pop_back()
		if next not in found:
			found.append(next)
			open.append_array(plans[next].waits)
	return found


func _rank(index: int, plans: Array) -> Vector3i:
	var on_ring := index in _awaited(index, plans)
	return Vector3i(int(on_ring), plans[index].spare, plans[index].grievance)


func _winners(left: Array, plans: Array) -> Array:
	var winners := left.duplicate()
	for index: int in left:
		for rival: int in left:
			if rival != index and _clash(plans[index], plans[rival]):
				if _rank(rival, plans) >= _rank(index, plans):
					winners.erase(index)
	return winners


func _clash(one: Plan, other: Plan) -> bool:
	return _share(one.pieces, other.pieces) or _share(one.covers, other.covers)
