extends RefCounted


func act(_observation: Dictionary) -> Dictionary:
	return {"cars": [{"speed": 0.0, "open": false, "arrow": 0}]}
