extends RefCounted
## Keeps to the speed from which half of the thrust would stop the cart on the mark.


func act(observation: Dictionary) -> Dictionary:
	var gap: float = observation.mark - observation.x
	var thrust: float = observation.thrust
	var wanted := signf(gap) * minf(sqrt(thrust * absf(gap)), 8.0 * absf(gap))
	return {"push": (wanted - observation.speed) * 60.0 / thrust}
