extends RefCounted
## Makes up commands, by picking short habits such as "click spread close" at random.

var _setup: Dictionary
var _habits: Array
var _largest: int
var _planned := []


func _init(setup: Dictionary, habits: Array, largest: int) -> void:
	_setup = setup
	_habits = habits
	_largest = largest


func next_command() -> Dictionary:
	if _planned.is_empty():
		_planned = Array(_habits.pick_random().split(" "))
	var command := {"type": _planned.pop_front()}
	match command.type:
		"loot":
			command.stack = _stack()
		"click", "half", "tear", "mend":
			command.slot = _slot()
		"spread":
			command.slots = _several(_slot, 1, 6)
		"trade":
			command.costs = _several(_cost, 1, 2)
			command.gains = _several(_stack, 0, 2)
	return command


func _several(make: Callable, least: int, most: int) -> Array:
	var made := []
	for _each in randi_range(least, most):
		made.append(make.call())
	return made


func _slot() -> int:
	return randi() % _setup.slots.size()


func _cost() -> Array:
	return [_setup.items.keys().pick_random(), randi_range(1, _largest)]


func _stack() -> Array:
	return _cost() + [randi_range(0, 99)]
