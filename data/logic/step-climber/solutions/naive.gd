extends RefCounted
## Up, along and down again on every tick, without looking.


func act(observation: Dictionary) -> Dictionary:
	var lift: Vector3 = Vector3.UP * observation.step_height
	return {"sweeps": [lift, observation.wish / 60.0, Vector3.DOWN * 0.1 - lift]}
