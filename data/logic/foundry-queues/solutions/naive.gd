extends RefCounted
## Runs each bench in turn from start to finish, and refunds a cancelled order in full.

var _setup: Dictionary
var _state := {}
var _recipes := {}


func build(setup: Dictionary) -> void:
	_setup = setup
	_state = {"store": setup.stock, "floor": {}, "scrap": 0, "charge": 0, "queues": []}
	for _bench in setup.priorities.size():
		_state.queues.append([])


func step(supply: int, events: Array) -> Dictionary:
	for event: Dictionary in events:
		_happen(event)
	for queue: Array in _state.queues:
		if queue:
			supply -= _run(queue, supply)
	_state.charge = mini(_setup.capacity, _state.charge + supply / 2)
	return _state


func save() -> Dictionary:
	return {"state": _state, "recipes": _recipes}


func restore(data: Dictionary) -> void:
	_state = data.state
	_recipes = data.recipes


func _add(goods: Dictionary, times: int) -> void:
	for material: String in goods:
		var count: int = _state.store[material] + times * goods[material]
		_state.store[material] = clampi(count, 0, _setup.room[material])


func _happen(event: Dictionary) -> void:
	if event.type in ["deliver", "collect"]:
		_add({event.material: event.count}, 1 if event.type == "deliver" else -1)
	elif event.type == "order" and _state.queues[event.bench].size() < 3:
		_recipes[str(event.id)] = event.recipe
		_state.queues[event.bench].append([event.id, event.batches, 0, {}])
	elif event.type == "cancel":
		for queue: Array in _state.queues:
			for order: Array in queue.duplicate():
				if order[0] == event.id:
					_add(order[3], 1)
					queue.erase(order)


func _run(queue: Array, supply: int) -> int:
	var order: Array = queue[0]
	var recipe: Dictionary = _setup.recipes[_recipes[str(int(order[0]))]]
	var stocked := func(key: String) -> bool: return _state.store[key] >= recipe.inputs[key]
	if order[3].is_empty() and recipe.inputs.keys().all(stocked):
		order[3] = recipe.inputs
		_add(recipe.inputs, -1)
	if order[3].is_empty() or recipe.power > supply:
		return 0
	order[2] += 1
	if order[2] >= recipe.work:
		_add(recipe.outputs, 1)
		queue[0] = [order[0], order[1] - 1, 0, {}]
		if order[1] == 1:
			queue.pop_front()
	return recipe.power
