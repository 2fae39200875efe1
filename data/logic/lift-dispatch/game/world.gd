extends Node2D
## Brings people and power cuts on schedule, and does what the dispatcher says.

const Dispatcher := preload("dispatcher.gd")
const Car := preload("car.gd")
const Person := preload("person.gd")
const GROUND := 330.0

var building := {}
var cars := []
var power := true
var longest_wait := 0.0
var longest_ride := 0.0
var _dispatcher := Dispatcher.new()
var _saved := {}
var _clock := 0
var _cars: Array[Car] = []
var _coming: Array[Person] = []
var _waiting: Array[Person] = []
var _cuts := []
var _dark_for := 0


func stage(scenario: Dictionary) -> void:
	var floors := [0.0]
	while floors.size() < scenario.floors:
		floors.append(floors[-1] + randf_range(38.0, 54.0))
	building = {
		"floors": floors,
		"capacity": int(scenario.capacity),
		"max_speed": randf_range(220.0, 260.0),
		"acceleration": randf_range(750.0, 1000.0),
	}
	for storey: int in scenario.cars:
		_cars.append(Car.new())
		_cars[-1].height = floors[storey]
	for plan: Dictionary in scenario.people:
		for index in int(plan.get("count", 1)):
			var arrives: float = plan.at + index * plan.get("every", 0) + randf_range(0.0, 8.0)
			_coming.append(Person.new(plan, arrives))
	_coming.sort_custom(func(a: Person, b: Person) -> bool: return a.since < b.since)
	for at: float in scenario.get("cuts", []):
		_cuts.append(at + randf_range(0.0, 10.0))


func _physics_process(delta: float) -> void:
	if building.is_empty():
		return
	if _cuts and _clock >= _cuts[0]:
		_cuts.pop_front()
		_dark_for = randi_range(30, 90)
	power = _dark_for == 0
	var reports := []
	if power:
		reports = _dispatch(delta)
	else:
		for car in _cars:
			car.drive(0.0, building.acceleration, delta)
		_dark_for -= 1
		if _dark_for == 0:
			_dispatcher = Dispatcher.new()
	_measure(reports)
	queue_redraw()


func _draw() -> void:
	for height: float in building.get("floors", []):
		draw_line(Vector2(60, GROUND - height), Vector2(520, GROUND - height), Color.GRAY)
	var queues := {}
	for person in _waiting:
		queues[person.origin] = queues.get(person.origin, 0) + 1
		var rise: float = building.floors[person.origin]
		_draw_person(person, Vector2(330 - 12 * queues[person.origin], GROUND - rise))
	for index in _cars.size():
		var car := _cars[index]
		var corner := Vector2(350 + 85 * index, GROUND - car.height - 32)
		draw_rect(Rect2(corner, Vector2(76, 32)), Color.STEEL_BLUE if power else Color.BLACK)
		draw_rect(Rect2(corner, Vector2(4, 32 * (1.0 - car.door))), Color.WHITE)
		for place in car.riders.size():
			_draw_person(car.riders[place], corner + Vector2(13 + 11 * place, 32))


func _draw_person(person: Person, feet: Vector2) -> void:
	var colour := Color.LIME_GREEN if person.way > 0 else Color.ORANGE
	draw_rect(Rect2(feet - Vector2(4, 14), Vector2(8, 14)), colour)
	draw_circle(feet - Vector2(0, 18), 4.0, colour)


func _dispatch(delta: float) -> Array:
	var calls := []
	while _coming and _coming[0].since <= _clock:
		_waiting.append(_coming.pop_front())
		calls.append([_waiting[-1].origin, _waiting[-1].way])
	var reports := _cars.map(func(car: Car) -> Dictionary: return car.report())
	var action := _dispatcher.act(building.merged({"calls": calls, "cars": reports, "saved": _saved}))
	_saved = action.get("save", _saved)
	var orders: Array = action.get("cars", [])
	for index in _cars.size():
		var car := _cars[index]
		var order: Dictionary = orders[index] if index < orders.size() else {}
		var wanted := clampf(order.get("speed", 0.0), -building.max_speed, building.max_speed)
		car.drive(wanted, building.acceleration, delta)
		car.work_door(bool(order.get("open", false)))
		car.arrow = signi(order.get("arrow", 0))
		car.exchange(building.floors, _waiting, _clock)
	_clock += 1
	return reports


func _measure(reports: Array) -> void:
	longest_wait = _clock - _waiting[0].since if _waiting else 0.0
	longest_ride = 0.0
	cars = []
	for index in _cars.size():
		var car := _cars[index]
		if car.riders:
			longest_ride = maxf(longest_ride, _clock - car.riders[0].since)
		var facts := {"height": car.height, "speed": car.speed, "door": car.door}
		facts["was_blocked"] = power and reports[index].blocked
		facts["goals"] = car.riders.map(func(rider: Person) -> int: return rider.goal)
		cars.append(facts)
