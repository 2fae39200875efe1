extends RefCounted


func begin(_roster: Array) -> void:
	pass


func step(_orders: Array) -> Dictionary:
	return {"health": [], "gauge": [], "events": [], "outcome": ""}


func save() -> Dictionary:
	return {}


func restore(_saved: Dictionary) -> void:
	pass
