extends RefCounted


func open(_setup: Dictionary) -> void:
	pass


func apply(_command: Dictionary) -> Dictionary:
	return {"slots": [], "hand": [], "out": []}
