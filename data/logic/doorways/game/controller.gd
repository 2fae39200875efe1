extends RefCounted


func act(_observation: Dictionary) -> Dictionary:
	return {"velocity": Vector2.ZERO}
