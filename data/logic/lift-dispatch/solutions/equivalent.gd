extends RefCounted
## Sweeps each car up and down. It counts heads from the buttons, and keeps all of it in `save`.

const TICK := 1.0 / 60.0
const DOOR_STEP := 0.125
const LEVEL := 0.05
const NOWHERE := -1

var _building: Dictionary
## For each floor, how many wait to go down and how many to go up.
var _waiting: Array


func act(observation: Dictionary) -> Dictionary:
	_building = observation
	var state: Dictionary = observation.saved
	if state.is_empty():
		state = {"waiting": [], "cars": []}
		for _storey: int in observation.floors.size():
			state.waiting.append([0, 0])
		for _index: int in observation.cars.size():
			state.cars.append({"way": 1, "goals": []})
	_waiting = state.waiting
	for press: Array in observation.calls:
		_waiting[press[0]][int(press[1] > 0)] += 1
	for index: int in observation.cars.size():
		_count_heads(observation.cars[index], state.cars[index].goals)
	var orders: Array[Dictionary] = []
	for index: int in observation.cars.size():
		orders.append(_command(observation.cars[index], state.cars[index]))
	return {"cars": orders, "save": state}


func _count_heads(car: Dictionary, goals: Array) -> void:
	var here := _nearest(car.height)
	for goal: int in car.pressed:
		goals.append(goal)
		_waiting[here][int(goal > here)] -= 1
	if goals.size() > car.load:
		goals.erase(here)


func _command(car: Dictionary, plan: Dictionary) -> Dictionary:
	if car.blocked:
		return {"speed": 0.0, "open": true, "arrow": 0}
	var here := _nearest(car.height)
	for goal: int in plan.goals:
		if goal != here:
			plan.way = signi(goal - here)
	var target := _next_stop(car, plan.goals, plan.way)
	if target == NOWHERE:
		target = _next_stop(car, plan.goals, -plan.way)
		if target == NOWHERE:
			return {"speed": 0.0, "open": false, "arrow": 0}
		plan.way = -plan.way
	var offset: float = _building.floors[target] - car.height
	var arrived: bool = absf(offset) <= LEVEL and absf(car.speed) <= _building.acceleration * TICK
	if arrived and plan.goals.is_empty() and not _called(target, plan.way):
		plan.way = -plan.way
	var order := {"speed": 0.0, "open": arrived, "arrow": 0}
	if car.load < _building.capacity:
		order.arrow = plan.way
	if not arrived and car.door <= DOOR_STEP:
		order.speed = signf(offset) * _stopping_speed(absf(offset), _building.acceleration * 0.97)
	return order


## The first floor this way with work that goes this way, or else the last with a call back.
func _next_stop(car: Dictionary, goals: Array, way: int) -> int:
	var storeys := range(_building.floors.size())
	if way < 0:
		storeys.reverse()
	var slowest: float = car.speed * way - _building.acceleration * TICK
	var turn := NOWHERE
	for storey: int in storeys:
		var distance: float = (_building.floors[storey] - car.height) * way
		if distance < -LEVEL:
			continue
		if storey in goals:
			return storey
		if _stopping_speed(maxf(distance, 0.0), _building.acceleration) < slowest:
			continue
		if car.load < _building.capacity and _called(storey, way):
			return storey
		if _called(storey, -way):
			turn = storey
	return turn


## The highest speed for this tick from which braking in whole ticks stops within the distance.
func _stopping_speed(distance: float, acceleration: float) -> float:
	var step := acceleration * TICK * TICK
	var ticks := floorf((sqrt(1.0 + 8.0 * distance / step) - 1.0) / 2.0)
	return (distance / (ticks + 1.0) + step * ticks / 2.0) / TICK


func _called(storey: int, way: int) -> bool:
	return _waiting[storey][int(way > 0)] > 0


func _nearest(height: float) -> int:
	var gaps: Array = _building.floors.map(func(at: float) -> float: return absf(at - height))
	return gaps.find(gaps.min())
