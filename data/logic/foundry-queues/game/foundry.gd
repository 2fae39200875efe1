extends RefCounted


func build(_setup: Dictionary) -> void:
	pass


func step(_supply: int, _events: Array) -> Dictionary:
	return {"store": {}, "floor": {}, "scrap": 0, "charge": 0, "queues": []}


func save() -> Dictionary:
	return {}


func restore(_data: Dictionary) -> void:
	pass
