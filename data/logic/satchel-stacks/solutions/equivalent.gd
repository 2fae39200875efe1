extends RefCounted
## A pedlar's inventory, in which every transfer is one split between two piles.


## A slot, the hand, or a stack outside the satchel.
class Pile:
	var item := ""
	var count := 0
	var worth := 0
	var family := ""
	var torn := false

	func _init(stack: Array = []) -> void:
		fill(stack)

	func fill(stack: Array) -> void:
		item = stack[0] if stack else ""
		count = stack[1] if stack else 0
		worth = stack[2] if stack else 0

	func to_stack() -> Array:
		return [item, count, worth] if count > 0 else []

	func give(target: Pile, most: int) -> void:
		var moved := mini(most, count)
		if moved <= 0:
			return
		@warning_ignore("integer_division")
		var coins := worth * moved / count
		target.fill([item, target.count + moved, target.worth + coins])
		fill([item, count - moved, worth - coins] if moved < count else [])


var _items: Dictionary
var _max_weight: int
var _slots: Array[Pile] = []
var _hand := Pile.new()


func open(setup: Dictionary) -> void:
	_items = setup.items
	_max_weight = setup.max_weight
	for family: String in setup.slots:
		var slot := Pile.new()
		slot.family = family
		_slots.append(slot)


func apply(command: Dictionary) -> Dictionary:
	var out: Array[Pile] = []
	match command.type:
		"loot":
			out.append(_loot(command.stack))
		"close":
			out.append(_empty_out(_hand))
		"tear":
			_slots[command.slot].torn = true
			out.append(_empty_out(_slots[command.slot]))
		"mend":
			_slots[command.slot].torn = false
		"click":
			_click(_slots[command.slot])
		"half":
			_half(_slots[command.slot])
		"spread":
			_spread(command.slots)
		"gather":
			_gather()
		"trade":
			out = _trade(command.costs, command.gains)
	return {
		"slots": _stacks(_slots),
		"hand": _hand.to_stack(),
		"out": _stacks(out).filter(func(stack: Array) -> bool: return not stack.is_empty()),
	}


func _stacks(piles: Array[Pile]) -> Array:
	var stacks := []
	for pile in piles:
		stacks.append(pile.to_stack())
	return stacks


func _limit(pile: Pile, item: String) -> int:
	if pile.torn or item.is_empty():
		return 0
	if pile.family.is_empty():
		return _items[item].stack
	return 2 * _items[item].stack if pile.family == _items[item].family else 0


func _room(pile: Pile, item: String) -> int:
	if pile.count > 0 and pile.item != item:
		return 0
	return _limit(pile, item) - pile.count


func _weight() -> int:
	var total := 0
	for pile: Pile in _slots + [_hand]:
		if pile.count > 0:
			total += pile.count * _items[pile.item].weight
	return total


func _stow(source: Pile, most: int) -> void:
	var started: Array[Pile] = []
	var pockets: Array[Pile] = []
	var ordinary: Array[Pile] = []
	for slot in _slots:
		if slot.count > 0:
			started.append(slot)
		elif slot.family:
			pockets.append(slot)
		else:
			ordinary.append(slot)
	var kept := maxi(0, source.count - most)
	for slot: Pile in started + pockets + ordinary:
		source.give(slot, mini(source.count - kept, _room(slot, source.item)))


func _loot(stack: Array) -> Pile:
	var offered := Pile.new(stack)
	if offered.count > 0:
		var each: int = _items[offered.item].weight
		@warning_ignore("integer_division")
		_stow(offered, (_max_weight - _weight()) / each if each > 0 else offered.count)
	return offered


func _empty_out(pile: Pile) -> Pile:
	var loose := Pile.new()
	pile.give(loose, pile.count)
	_stow(loose, loose.count)
	return loose


func _click(slot: Pile) -> void:
	if _hand.count == 0:
		slot.give(_hand, _room(_hand, slot.item))
	elif slot.count == 0 or slot.item == _hand.item:
		_hand.give(slot, _room(slot, _hand.item))
	elif _hand.count <= _limit(slot, _hand.item) and slot.count <= _limit(_hand, slot.item):
		var held := _hand.to_stack()
		_hand.fill(slot.to_stack())
		slot.fill(held)


func _half(slot: Pile) -> void:
	if _hand.count == 0:
		slot.give(_hand, ceili(slot.count / 2.0))
	else:
		_hand.give(slot, mini(1, _room(slot, _hand.item)))


func _spread(numbers: Array) -> void:
	var takers: Array[Pile] = []
	for number: int in numbers:
		var slot := _slots[number]
		if slot not in takers and _room(slot, _hand.item) > 0:
			takers.append(slot)
	if takers.is_empty():
		return
	@warning_ignore("integer_division")
	var share := maxi(1, _hand.count / takers.size())
	for slot in takers:
		_hand.give(slot, mini(share, _room(slot, _hand.item)))


## Draws until `target` holds `goal` items, or no slot is left to draw from.
func _draw_into(target: Pile, item: String, goal: int, spare_full: bool) -> void:
	while target.count < goal:
		var fewest: Pile = null
		for slot in _slots:
			if slot.item != item or (spare_full and _room(slot, item) == 0):
				continue
			if fewest == null or slot.count <= fewest.count:
				fewest = slot
		if fewest == null:
			return
		fewest.give(target, goal - target.count)


func _gather() -> void:
	_draw_into(_hand, _hand.item, _limit(_hand, _hand.item), true)


func _trade(costs: Array, gains: Array) -> Array[Pile]:
	var before := _stacks(_slots)
	var paid: Array[Pile] = []
	var agreed := true
	for cost: Array in costs:
		var payment := Pile.new()
		_draw_into(payment, cost[0], cost[1], false)
		paid.append(payment)
		agreed = agreed and payment.count == cost[1]
	for gain: Array in gains:
		agreed = agreed and _loot(gain).count == 0
	if not agreed:
		paid.clear()
		for number in _slots.size():
			_slots[number].fill(before[number])
	return paid
