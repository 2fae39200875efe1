extends RefCounted


func act(_observation: Dictionary) -> Dictionary:
	return {"move": 0.0, "mode": "patrol"}
