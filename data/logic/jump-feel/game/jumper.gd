extends RefCounted


func act(_observation: Dictionary) -> Dictionary:
	return {"speed": 0.0}
