extends RefCounted
## A lift car, its door, and the people who pass through that.

const Person := preload("person.gd")
const DOOR_STEP := 0.125
const LEVEL := 2.0

var height := 0.0
var speed := 0.0
var door := 0.0
var arrow := 0
var riders: Array[Person] = []
var _pressed := []
var _closing := false
var _blocked_for := 0
var _crossing: Person


## Each press is reported once.
func report() -> Dictionary:
	var presses := _pressed
	_pressed = []
	return {
		"height": height,
		"speed": speed,
		"door": door,
		"load": riders.size(),
		"blocked": _blocked_for > 0,
		"pressed": presses,
	}


func drive(wanted: float, acceleration: float, delta: float) -> void:
	speed = move_toward(speed, wanted, acceleration * delta)
	height += speed * delta


func work_door(open: bool) -> void:
	_closing = not open and door > 0.0
	door = move_toward(door, float(open), DOOR_STEP)


func exchange(floors: Array, waiting: Array[Person], clock: int) -> void:
	if _blocked_for > 0:
		_blocked_for -= 1
		if _blocked_for == 0 and _crossing:
			_finish_crossing(waiting, clock)
		return
	for storey in floors.size():
		if door >= 0.5 and absf(floors[storey] - height) <= LEVEL:
			_admit(storey, waiting)


func _admit(storey: int, waiting: Array[Person]) -> void:
	var next := riders.filter(func(rider: Person) -> bool: return rider.goal == storey)
	for person in waiting:
		if person.origin == storey and person.way == arrow and not person.served:
			next.append(person)
	if next:
		_crossing = next[0]
		_crossing.served = true
		_blocked_for = _crossing.crossing
	elif _closing and door <= 0.625:
		for rider in riders:
			if rider.arm > 0:
				_blocked_for = rider.arm
				rider.arm = 0
				return


func _finish_crossing(waiting: Array[Person], clock: int) -> void:
	if riders.has(_crossing):
		riders.erase(_crossing)
	else:
		waiting.erase(_crossing)
		riders.append(_crossing)
		_crossing.since = clock
		_pressed.append(_crossing.goal)
	_crossing = null
