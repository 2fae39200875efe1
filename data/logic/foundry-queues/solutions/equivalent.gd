extends RefCounted
## Benches that share a store and a power line. All that changes is plain data, ready to save.

const QUEUE_LENGTH := 3
const STARVING := 3
const NO_ORDER := 0

var _setup: Dictionary
var _store := {}
var _floor := {}
var _scrap := 0
var _charge := 0
var _benches := []


func build(setup: Dictionary) -> void:
	_setup = setup
	for material: String in setup.room:
		_store[material] = setup.stock.get(material, 0)
		_floor[material] = 0
	for priority: int in setup.priorities:
		var number := _benches.size()
		_benches.append(
			{"number": number, "priority": priority, "queue": [], "hunger": 0, "warm": NO_ORDER}
		)


func step(supply: int, events: Array) -> Dictionary:
	for event: Dictionary in events:
		_happen(event)
	for material: String in _floor:
		var lying: int = _floor[material]
		_floor[material] = 0
		_put_away(material, lying)
	for bench: Dictionary in _benches:
		_unload(bench.queue)
	_feed()
	_share_power(supply)
	var queues := []
	for bench: Dictionary in _benches:
		queues.append(bench.queue.map(_describe))
	var report := {
		"store": _store, "floor": _floor, "scrap": _scrap, "charge": _charge, "queues": queues
	}
	return report.duplicate(true)


func save() -> Dictionary:
	var data := {
		"store": _store, "floor": _floor, "scrap": _scrap, "charge": _charge, "benches": _benches
	}
	return data.duplicate(true)


func restore(data: Dictionary) -> void:
	var saved: Dictionary = _with_integers(data)
	_store = saved.store
	_floor = saved.floor
	_scrap = saved.scrap
	_charge = saved.charge
	_benches = saved.benches


func _with_integers(value: Variant) -> Variant:
	if value is Dictionary:
		var copy := {}
		for key: String in value:
			copy[key] = _with_integers(value[key])
		return copy
	if value is Array:
		return value.map(_with_integers)
	return int(value) if value is float else value


func _describe(order: Dictionary) -> Array:
	return [order.id, order.batches, order.progress, order.tray]


func _recipe(order: Dictionary) -> Dictionary:
	return _setup.recipes[order.recipe]


func _room(material: String) -> int:
	return _setup.room[material] - _store[material]


func _put_away(material: String, count: int) -> void:
	var stored := clampi(_room(material), 0, count)
	_store[material] += stored
	_floor[material] += count - stored


func _happen(event: Dictionary) -> void:
	match event.type:
		"deliver":
			_put_away(event.material, event.count)
		"collect":
			_store[event.material] = maxi(0, _store[event.material] - event.count)
		"order":
			var queue: Array = _benches[event.bench].queue
			if queue.size() < QUEUE_LENGTH:
				queue.append(event.merged({"progress": 0, "tray": {}}))
		"rush":
			var order := _take_out(event.id)
			if order:
				_benches[order.bench].queue.push_front(order)
		"cancel":
			_cancel(event.id)


## Removes an order from its queue and returns it, or an empty dictionary if it is in none.
func _take_out(id: int) -> Dictionary:
	for bench: Dictionary in _benches:
		for place: int in bench.queue.size():
			if bench.queue[place].id == id:
				return bench.queue.pop_at(place)
	return {}


func _cancel(id: int) -> void:
	var order := _take_out(id)
	if order.is_empty():
		return
	_salvage(order)
	for bench: Dictionary in _benches:
		for other: Dictionary in bench.queue.duplicate():
			if other.parent == id:
				_cancel(other.id)


func _salvage(order: Dictionary) -> void:
	var recipe := _recipe(order)
	var work: int = recipe.work
	var undone: int = work - order.progress
	if undone <= 0:
		for material: String in recipe.outputs:
			_put_away(material, recipe.outputs[material])
		return
	for material: String in order.tray:
		var count: int = order.tray[material]
		@warning_ignore("integer_division")
		var saved := count * undone / work
		_put_away(material, saved)
		_scrap += count - saved


func _unload(queue: Array) -> void:
	if queue.is_empty() or queue[0].progress < _recipe(queue[0]).work:
		return
	var head: Dictionary = queue[0]
	var outputs: Dictionary = _recipe(head).outputs
	for material: String in outputs:
		if outputs[material] > _room(material):
			return
	for material: String in outputs:
		_put_away(material, outputs[material])
	head.tray.clear()
	head.progress = 0
	head.batches -= 1
	if head.batches == 0:
		queue.pop_front()


func _feed() -> void:
	var heads: Array[Dictionary] = []
	for bench: Dictionary in _benches:
		if bench.queue:
			heads.append(bench.queue[0])
	heads.sort_custom(func(a: Dictionary, b: Dictionary) -> bool: return a.id < b.id)
	for head in heads:
		var inputs: Dictionary = _recipe(head).inputs
		for material: String in inputs:
			var held: int = head.tray.get(material, 0)
			var moved := mini(inputs[material] - held, _store[material])
			_store[material] -= moved
			head.tray[material] = held + moved


func _asks(bench: Dictionary) -> bool:
	if bench.queue.is_empty():
		return false
	var head: Dictionary = bench.queue[0]
	var recipe := _recipe(head)
	for material: String in recipe.inputs:
		if head.tray.get(material, 0) < recipe.inputs[material]:
			return false
	return head.progress < recipe.work


func _served_before(a: Dictionary, b: Dictionary) -> bool:
	return Vector3i(a.priority, a.hunger, -a.number) > Vector3i(b.priority, b.hunger, -b.number)


func _share_power(supply: int) -> void:
	var reserve := mini(_charge, _setup.rate)
	var granted := 0
	var line := _benches.duplicate()
	line.sort_custom(_served_before)
	for bench: Dictionary in line:
		if _asks(bench):
			granted += _serve(bench, supply + (reserve if bench.priority > 0 else 0) - granted)
		else:
			bench.hunger = 0
			bench.warm = NO_ORDER
	if granted > supply:
		_charge -= granted - supply
	else:
		_charge = mini(_setup.capacity, _charge + floori((supply - granted) / 2.0))


## Works or refuses a bench that asks, and returns the power that it took.
func _serve(bench: Dictionary, available: int) -> int:
	var head: Dictionary = bench.queue[0]
	var recipe := _recipe(head)
	var need: int = recipe.power + (0 if bench.warm == head.id else recipe.surge)
	if need <= available:
		head.progress += 1
		bench.hunger = 0
		bench.warm = head.id
		return need
	bench.hunger += 1
	bench.warm = NO_ORDER
	if bench.hunger >= STARVING and head.progress > 1:
		head.progress -= 1
	return 0
