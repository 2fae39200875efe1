extends RefCounted
## Places, hurries and cancels orders, brings raw materials and takes goods away.

var _scenario: Dictionary
var _last_id := 0


func _init(scenario: Dictionary) -> void:
	_scenario = scenario


func visit(queues: Array) -> Array:
	var types := []
	for type: String in _scenario.chances:
		while randf() < _scenario.chances[type]:
			types.append(type)
	types.shuffle()
	var queued := []
	for queue: Array in queues:
		queued.append_array(queue.map(func(order: Array) -> int: return int(order[0])))
	return types.map(_event.bind(queued))


func _event(type: String, queued: Array) -> Dictionary:
	var event := {"type": type}
	match type:
		"deliver", "collect":
			event.material = _scenario[type].pick_random()
			event.count = randi_range(1, 5)
		"rush", "cancel":
			event.id = _some_id(queued)
		"order":
			event.parent = _some_id(queued) if randf() < 0.5 else 0
			_last_id += 1
			event.id = _last_id
			event.bench = randi() % _scenario.priorities.size()
			event.recipe = _scenario.recipes.keys().pick_random()
			event.batches = randi_range(1, 3)
	return event


func _some_id(queued: Array) -> int:
	if queued and randf() < 0.7:
		return queued.pick_random()
	return maxi(0, _last_id - randi() % 8)
