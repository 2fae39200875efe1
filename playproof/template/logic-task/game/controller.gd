extends RefCounted


func act(_observation: Dictionary) -> Dictionary:
	return {"push": 0.0}
