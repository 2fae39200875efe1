extends RefCounted


func admit(_healths: Array) -> void:
	pass


func step(_elapsed: int, _events: Array) -> Dictionary:
	return {"patients": [], "log": []}
