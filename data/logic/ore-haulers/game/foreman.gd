extends RefCounted


func act(_observation: Dictionary) -> Array:
	return []
