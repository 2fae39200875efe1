extends RefCounted


func act(observation: Dictionary) -> Dictionary:
	return {"sweeps": [observation.wish / 60.0]}
