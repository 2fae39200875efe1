extends RefCounted
## Pushes towards the mark until the braking distance reaches it.


func act(observation: Dictionary) -> Dictionary:
	var speed: float = observation.speed
	var stops_at: float = observation.x + speed * (absf(speed) / observation.thrust / 2.0 + 0.1)
	return {"push": (observation.mark - stops_at) / 4.0}
