extends RefCounted


func open_yard(_size: Vector2i, _walls: Array) -> void:
	pass


func resolve(_pieces: Array) -> Dictionary:
	return {}
