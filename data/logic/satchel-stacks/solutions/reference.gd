extends RefCounted
## Every change is a move between two stacks, which are edited in place.

var _setup: Dictionary
var _slots := []
var _hand := []
var _torn := {}


func open(setup: Dictionary) -> void:
	_setup = setup
	for _slot in setup.slots.size():
		_slots.append([])


func apply(command: Dictionary) -> Dictionary:
	var out := []
	match command.type:
		"loot":
			out = [_loot(command.stack)]
		"close":
			out = [_stow_all(_hand)]
		"tear":
			_torn[command.slot] = true
			out = [_stow_all(_slots[command.slot])]
		"mend":
			_torn.erase(command.slot)
		"click":
			_click(command.slot)
		"half":
			_half(command.slot)
		"spread":
			_spread(command.slots)
		"gather":
			_gather()
		"trade":
			out = _trade(command.costs, command.gains)
	out = out.filter(func(stack: Array) -> bool: return not stack.is_empty())
	return {"slots": _slots.duplicate(true), "hand": _hand.duplicate(), "out": out}


func _count(stack: Array) -> int:
	return stack[1] if stack else 0


func _size(item: String) -> int:
	return _setup.items[item].stack


func _limit(slot: int, item: String) -> int:
	if slot in _torn:
		return 0
	if _setup.slots[slot] == "":
		return _size(item)
	return 2 * _size(item) if _setup.slots[slot] == _setup.items[item].family else 0


func _room(slot: int, item: String) -> int:
	var stack: Array = _slots[slot]
	return 0 if stack and stack[0] != item else _limit(slot, item) - _count(stack)


func _move(from: Array, to: Array, most: int) -> int:
	var count := mini(most, _count(from))
	if count <= 0:
		return 0
	var worth: int = from[2] * count / from[1]
	if to.is_empty():
		to.append_array([from[0], 0, 0])
	to[1] += count
	to[2] += worth
	from[1] -= count
	from[2] -= worth
	if from[1] == 0:
		from.clear()
	return count


func _stow(stack: Array, most: int) -> void:
	var item: String = stack[0]
	var groups := [[], [], []]
	for slot in _slots.size():
		var group := 0 if _slots[slot] else (1 if _setup.slots[slot] else 2)
		groups[group].append(slot)
	for slot: int in groups[0] + groups[1] + groups[2]:
		most -= _move(stack, _slots[slot], mini(most, _room(slot, item)))


func _stow_all(place: Array) -> Array:
	var stack := place.duplicate()
	place.clear()
	if stack:
		_stow(stack, stack[1])
	return stack


func _loot(stack: Array) -> Array:
	var spare: int = _setup.max_weight
	for held: Array in _slots + [_hand]:
		if held:
			spare -= held[1] * _setup.items[held[0]].weight
	var weight: int = _setup.items[stack[0]].weight
	_stow(stack, spare / weight if weight else stack[1])
	return stack


func _click(slot: int) -> void:
	var stack: Array = _slots[slot]
	if _hand.is_empty():
		if stack:
			_move(stack, _hand, _size(stack[0]))
	elif stack.is_empty() or stack[0] == _hand[0]:
		_move(_hand, stack, _room(slot, _hand[0]))
	elif _hand[1] <= _limit(slot, _hand[0]) and stack[1] <= _size(stack[0]):
		_slots[slot] = _hand
		_hand = stack


func _half(slot: int) -> void:
	if _hand:
		_move(_hand, _slots[slot], mini(1, _room(slot, _hand[0])))
	else:
		_move(_slots[slot], _hand, ceili(_count(_slots[slot]) / 2.0))


func _spread(listed: Array) -> void:
	if _hand.is_empty():
		return
	var item: String = _hand[0]
	var takers := []
	for slot: int in listed:
		if slot not in takers and _room(slot, item) > 0:
			takers.append(slot)
	var share := maxi(1, _hand[1] / maxi(1, takers.size()))
	for slot: int in takers:
		_move(_hand, _slots[slot], mini(share, _room(slot, item)))


func _fewest_first(item: String) -> Array:
	var keys := []
	for slot in _slots.size():
		if _slots[slot] and _slots[slot][0] == item:
			keys.append(Vector2i(_slots[slot][1], -slot))
	keys.sort()
	return keys.map(func(key: Vector2i) -> int: return absi(key.y))


func _gather() -> void:
	if _hand.is_empty():
		return
	for slot: int in _fewest_first(_hand[0]):
		if _room(slot, _hand[0]) > 0:
			_move(_slots[slot], _hand, _size(_hand[0]) - _hand[1])


func _trade(costs: Array, gains: Array) -> Array:
	var before := _slots.duplicate(true)
	var paid := []
	var fair := true
	for cost: Array in costs:
		var drawn := []
		for slot: int in _fewest_first(cost[0]):
			_move(_slots[slot], drawn, cost[1] - _count(drawn))
		fair = fair and _count(drawn) == cost[1]
		paid.append(drawn)
	for gain: Array in gains:
		fair = fair and _loot(gain).is_empty()
	if fair:
		return paid
	_slots = before
	return []
