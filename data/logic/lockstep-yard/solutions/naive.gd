extends RefCounted
## Moves the drivers one after another, as they are listed, each with the cargo in its way.

var _yard: Rect2i
var _walls: Array


func open_yard(size: Vector2i, walls: Array) -> void:
	_yard = Rect2i(Vector2i.ZERO, size)
	_walls = walls


func resolve(pieces: Array) -> Dictionary:
	var moves := {}
	for driver: Dictionary in pieces:
		var group := []
		if driver.order != Vector2i.ZERO and _push(driver, driver.order, pieces, group, moves):
			var weight := 0
			for piece: Dictionary in group.slice(1):
				weight += piece.weight
			for piece: Dictionary in group if weight <= driver.strength else []:
				piece.rect.position += driver.order
				moves[piece.id] = driver.order
	return moves


func _push(piece: Dictionary, way: Vector2i, all: Array, group: Array, moves: Dictionary) -> bool:
	group.append(piece)
	var rect := Rect2i(piece.rect.position + way, piece.rect.size)
	if piece.id in moves or not _yard.encloses(rect) or _walls.any(rect.has_point):
		return false
	for other: Dictionary in all:
		if other not in group and rect.intersects(other.rect):
			if other.order != Vector2i.ZERO or not _push(other, way, all, group, moves):
				return false
	return true
