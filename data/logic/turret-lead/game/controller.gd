extends RefCounted


func act(_observation: Dictionary) -> Dictionary:
	return {"turn": 0.0, "fire": false}
