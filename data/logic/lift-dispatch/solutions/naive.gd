extends RefCounted
## Serves riders and then calls in the order they came, with one car, and holds the door on a timer.

var _calls := []
var _goals := []
var _dwell := 0
var _arrow := 0


func act(observation: Dictionary) -> Dictionary:
	var car: Dictionary = observation.cars[0]
	_calls.append_array(observation.calls)
	_goals.append_array(car.pressed)
	_dwell = 4 if car.blocked else _dwell - 1
	var speed := 0.0
	if _dwell <= 0 and car.door == 0.0 and (_goals or _calls):
		var storey: int = _goals[0] if _goals else _calls[0][0]
		var gap: float = observation.floors[storey] - car.height
		speed = signf(gap) * minf(sqrt(observation.acceleration * absf(gap)), 15.0 * absf(gap))
		if absf(gap) < 0.5:
			speed = 0.0
			_dwell = 12
			_arrow = 0 if _goals else _calls[0][1]
			_goals = _goals.filter(func(goal: int) -> bool: return goal != storey)
			_calls = _calls.filter(func(hall: Array) -> bool: return hall != [storey, _arrow])
	return {"cars": [{"speed": speed, "open": _dwell > 0, "arrow": _arrow}]}
