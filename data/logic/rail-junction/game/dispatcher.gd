extends RefCounted


func act(_observation: Dictionary) -> Dictionary:
	return {"green": [], "points": {}}
