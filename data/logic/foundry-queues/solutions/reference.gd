extends RefCounted
## The state is one dictionary of plain data, so a save is a copy of it.

const QUEUE_LENGTH := 3
const COOLS_AT := 3

var _setup: Dictionary
var _state := {}


func build(setup: Dictionary) -> void:
	_setup = setup
	_state = {"store": setup.stock.duplicate(), "floor": {}, "scrap": 0, "charge": 0, "benches": []}
	for number in setup.priorities.size():
		_state.benches.append({"number": number, "queue": [], "hunger": 0, "warm_for": 0})


func step(supply: int, events: Array) -> Dictionary:
	for event: Dictionary in events:
		_happen(event)
	_sweep()
	_unload()
	_feed()
	_power(supply)
	var report := _state.duplicate(true)
	report.queues = []
	for bench: Dictionary in report.benches:
		report.queues.append(bench.queue.map(_row))
	report.erase("benches")
	return report


func save() -> Dictionary:
	return _state.duplicate(true)


func restore(data: Dictionary) -> void:
	_state = _as_integers(data)


func _as_integers(value: Variant) -> Variant:
	if value is Dictionary or value is Array:
		for key: Variant in value.keys() if value is Dictionary else range(value.size()):
			value[key] = _as_integers(value[key])
	return int(value) if value is float else value


func _row(order: Dictionary) -> Array:
	return [order.id, order.batches, order.progress, order.tray]


func _recipe(order: Dictionary) -> Dictionary:
	return _setup.recipes[order.recipe]


func _room(material: String) -> int:
	return _setup.room[material] - _state.store[material]


func _busy() -> Array:
	return _state.benches.filter(func(bench: Dictionary) -> bool: return not bench.queue.is_empty())


func _put_away(material: String, count: int) -> void:
	var stored := mini(count, _room(material))
	_state.store[material] += stored
	_state.floor[material] = _state.floor.get(material, 0) + count - stored


func _happen(event: Dictionary) -> void:
	match event.type:
		"deliver":
			_put_away(event.material, event.count)
		"collect":
			_state.store[event.material] = maxi(0, _state.store[event.material] - event.count)
		"order":
			var queue: Array = _state.benches[event.bench].queue
			if queue.size() < QUEUE_LENGTH:
				queue.append(event.merged({"progress": 0, "tray": {}}))
		"rush":
			for order: Dictionary in _pull("id", event.id):
				_state.benches[order.bench].queue.push_front(order)
		"cancel":
			_cancel(_pull("id", event.id))


func _pull(key: String, id: int) -> Array:
	var pulled := []
	for bench: Dictionary in _state.benches:
		for order: Dictionary in bench.queue.duplicate():
			if order[key] == id:
				bench.queue.erase(order)
				pulled.append(order)
	return pulled


func _cancel(orders: Array) -> void:
	for order: Dictionary in orders:
		_refund(order, _recipe(order))
		_cancel(_pull("parent", order.id))


func _refund(order: Dictionary, recipe: Dictionary) -> void:
	if order.progress == recipe.work:
		for material: String in recipe.outputs:
			_put_away(material, recipe.outputs[material])
		return
	for material: String in order.tray:
		var back: int = order.tray[material] * (recipe.work - order.progress) / recipe.work
		_put_away(material, back)
		_state.scrap += order.tray[material] - back


func _sweep() -> void:
	var lying: Dictionary = _state.floor
	_state.floor = {}
	for material: String in lying:
		_put_away(material, lying[material])


func _unload() -> void:
	for bench: Dictionary in _busy():
		var order: Dictionary = bench.queue[0]
		var outputs: Dictionary = _recipe(order).outputs
		var fits := func(material: String) -> bool: return outputs[material] <= _room(material)
		if order.progress == _recipe(order).work and outputs.keys().all(fits):
			for material: String in outputs:
				_put_away(material, outputs[material])
			order.merge({"progress": 0, "tray": {}, "batches": order.batches - 1}, true)
			if order.batches == 0:
				bench.queue.pop_front()


func _feed() -> void:
	var heads := _busy().map(func(bench: Dictionary) -> Dictionary: return bench.queue[0])
	heads.sort_custom(func(a: Dictionary, b: Dictionary) -> bool: return a.id < b.id)
	for order: Dictionary in heads:
		var inputs: Dictionary = _recipe(order).inputs
		for material: String in inputs:
			var has: int = order.tray.get(material, 0)
			var moved := mini(inputs[material] - has, _state.store[material])
			_state.store[material] -= moved
			order.tray[material] = has + moved


func _asks(bench: Dictionary) -> bool:
	if bench.queue.is_empty():
		return false
	var order: Dictionary = bench.queue[0]
	return order.tray == _recipe(order).inputs and order.progress < _recipe(order).work


func _turn(bench: Dictionary) -> Vector3i:
	return Vector3i(-_setup.priorities[bench.number], -bench.hunger, bench.number)


func _power(supply: int) -> void:
	var benches: Array = _state.benches.duplicate()
	benches.sort_custom(func(a: Dictionary, b: Dictionary) -> bool: return _turn(a) < _turn(b))
	var granted := 0
	for bench: Dictionary in benches:
		var allowance := supply
		if _setup.priorities[bench.number] > 0:
			allowance += mini(_state.charge, _setup.rate)
		if _asks(bench):
			granted += _serve(bench, bench.queue[0], allowance - granted)
		else:
			bench.merge({"hunger": 0, "warm_for": 0}, true)
	if granted > supply:
		_state.charge -= granted - supply
	else:
		_state.charge = mini(_setup.capacity, _state.charge + (supply - granted) / 2)


func _serve(bench: Dictionary, order: Dictionary, available: int) -> int:
	var need: int = _recipe(order).power
	if bench.warm_for != order.id:
		need += _recipe(order).surge
	if need <= available:
		order.progress += 1
		bench.hunger = 0
		bench.warm_for = order.id
		return need
	bench.hunger += 1
	bench.warm_for = 0
	if bench.hunger >= COOLS_AT and order.progress > 1:
		order.progress -= 1
	return 0
