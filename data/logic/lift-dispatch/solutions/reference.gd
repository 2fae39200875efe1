extends RefCounted
## Sweeps each car up and down, and counts who waits and who rides. All that it knows is saved.

const LEVEL := 0.5

var _building: Dictionary
var _waiting: Dictionary


func act(observation: Dictionary) -> Dictionary:
	_building = observation
	var memory: Dictionary = observation.saved
	if memory.is_empty():
		memory = {"waiting": {}, "cars": []}
		for _car: Dictionary in observation.cars:
			memory.cars.append({"way": 1, "goals": []})
	_waiting = memory.waiting
	for hall: Array in observation.calls:
		_count(hall[0], hall[1], 1)
	for index: int in observation.cars.size():
		_note_riders(observation.cars[index], memory.cars[index].goals)
	var orders := []
	for index: int in observation.cars.size():
		orders.append(_order(observation.cars[index], memory.cars[index]))
	return {"cars": orders, "save": memory}


func _count(storey: int, way: int, change := 0) -> int:
	var key := "%d %d" % [storey, way]
	_waiting[key] = _waiting.get(key, 0) + change
	return _waiting[key]


func _stopped_at(car: Dictionary) -> int:
	for storey: int in _building.floors.size():
		if absf(_building.floors[storey] - car.height) <= LEVEL and car.speed == 0.0:
			return storey
	return -1


func _note_riders(car: Dictionary, goals: Array) -> void:
	var here := _stopped_at(car)
	for goal: int in car.pressed:
		goals.append(goal)
		_count(here, signi(goal - here), -1)
	if car.load < goals.size():
		goals.erase(here)


func _order(car: Dictionary, plan: Dictionary) -> Dictionary:
	var here := _stopped_at(car)
	var boarding: bool = _count(here, plan.way) > 0 and car.load < _building.capacity
	var open: bool = car.blocked or boarding or plan.goals.has(here)
	var target := _next_stop(car, plan)
	var speed := 0.0
	if target < 0 and car.speed == 0.0 and not open:
		plan.way = -plan.way
	elif target >= 0 and not open and car.door == 0.0:
		var gap: float = _building.floors[target] - car.height
		speed = signf(gap) * _safe_speed(absf(gap)) if absf(gap) > 0.01 else 0.0
	return {"speed": speed, "open": open, "arrow": plan.way if boarding else 0}


## The nearest stop on the car's way, or else the farthest call for the other way.
func _next_stop(car: Dictionary, plan: Dictionary) -> int:
	var storeys := range(_building.floors.size())
	if plan.way < 0:
		storeys.reverse()
	var farthest := -1
	for storey: int in storeys:
		var gap: float = (_building.floors[storey] - car.height) * plan.way
		if gap < -LEVEL:
			continue
		var can_stop: bool = absf(car.speed) - _building.acceleration / 60.0 <= _safe_speed(gap)
		var has_room: bool = car.load < _building.capacity
		if plan.goals.has(storey) or (_count(storey, plan.way) > 0 and has_room and can_stop):
			return storey
		if _count(storey, -plan.way) > 0 and gap > LEVEL:
			farthest = storey
	return farthest


## The speed from which braking a tick at a time, with some in hand, ends on the mark.
func _safe_speed(gap: float) -> float:
	var step: float = 0.85 * _building.acceleration / 60.0
	var room := maxf(gap, 0.0) * 60.0
	return minf(sqrt(2.0 * step * room + step * step / 4.0) - step / 2.0, room)
