extends RefCounted
## A damped spring, which swings past the mark before it settles.


func act(observation: Dictionary) -> Dictionary:
	var gap: float = observation.mark - observation.x
	return {"push": (gap * 40.0 - observation.speed * 5.0) / observation.thrust}
