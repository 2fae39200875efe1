extends RefCounted


func equip(_kit: Dictionary) -> void:
	pass


func step(_events: Array) -> Dictionary:
	return {"fired": false, "taken": 0, "held": 0, "reserve": {}, "magazines": [], "chambers": []}


func save() -> Dictionary:
	return {}


func restore(_data: Dictionary) -> void:
	pass
