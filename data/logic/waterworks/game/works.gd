extends RefCounted


func build(_plan: Dictionary) -> void:
	pass


func step(_day: Dictionary) -> Dictionary:
	return {"levels": [], "flows": [], "pumps": [], "pipes": [], "served": 0, "lost": 0}


func save() -> Dictionary:
	return {}


func restore(_saved: Dictionary) -> void:
	pass
