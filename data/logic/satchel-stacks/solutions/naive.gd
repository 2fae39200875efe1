extends RefCounted
## Puts loot in the first slots that will have it, at a rounded price each, and swaps on a click.

var _setup: Dictionary
var _slots := []
var _hand := []


func open(setup: Dictionary) -> void:
	_setup = setup
	for _slot in setup.slots.size():
		_slots.append([])


func apply(command: Dictionary) -> Dictionary:
	var out := []
	if command.type == "loot":
		out = _add(command.stack)
	elif command.type == "close" and _hand:
		out = _add(_hand)
		_hand = []
	elif command.type == "click":
		var held := _hand
		_hand = _slots[command.slot]
		_slots[command.slot] = held
	return {"slots": _slots, "hand": _hand, "out": out}


func _add(stack: Array) -> Array:
	var left: int = stack[1]
	var price: int = stack[2] / stack[1]
	for held: Array in _slots:
		if left > 0 and held.is_empty():
			held.append_array([stack[0], 0, 0])
		if held and held[0] == stack[0]:
			var count := clampi(_setup.items[stack[0]].stack - held[1], 0, left)
			held[1] += count
			held[2] += count * price
			left -= count
	return [[stack[0], left, left * price]] if left else []
