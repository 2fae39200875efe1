extends RefCounted
## Leads the first target, and fires when it is lined up and the last shot has landed.


func act(observation: Dictionary) -> Dictionary:
	if observation.targets.is_empty():
		return {}
	var target: Dictionary = observation.targets[0]
	var offset: Vector2 = target.position - observation.position
	var ahead := offset
	for attempt in 8:
		var seconds: float = (ahead.length() - 16.0) / observation.shot_speed
		var drift: Vector2 = target.velocity + Vector2.UP * observation.gravity * seconds / 2.0
		ahead = offset + drift * seconds
	var turn := angle_difference(observation.angle, ahead.angle())
	var lined_up: bool = absf(turn) < observation.turn_rate / 60.0
	return {"turn": turn, "fire": lined_up and observation.shots.is_empty()}
