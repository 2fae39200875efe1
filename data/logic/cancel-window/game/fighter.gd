extends RefCounted


func learn(_moves: Array, _meter: int) -> void:
	pass


func step(_input: Dictionary) -> Dictionary:
	return {"move": "", "frame": 0, "meter": 0, "stun": 0, "freeze": 0}
