extends RefCounted
## One state, copied whole for a shrine or a save, and one pass over the quests on each step.

signal completed(id: String)
signal medal_won(id: String)

var _quests: Array
var _state := {}
var _record := {}


func begin(book: Dictionary, _medals: Array) -> void:
	_quests = book.quests
	_state = {"bag": {}, "looted": [], "shrine": "", "deaths": 0, "quests": {}}
	for quest: Dictionary in _quests:
		_state.quests[quest.id] = ["new", 0, 0, 0]
	_record = _state.duplicate(true)


func step(event: Dictionary) -> Dictionary:
	if event.type == "accept" and _state.quests[event.quest][0] == "new":
		_state.quests[event.quest][0] = "active"
	elif event.type == "find" and event.spot not in _state.looted:
		_state.looted.append(event.spot)
		_give(event.item, event.count)
	elif event.type == "rest":
		_state.shrine = event.shrine
		_record = _state.duplicate(true)
	elif event.type == "die":
		_record.deaths += 1
		_state = _record.duplicate(true)
	for quest: Dictionary in _quests:
		if _state.quests[quest.id][0] == "active":
			_advance(quest, event)
	return _state


func save() -> Dictionary:
	return _state


func load_game(data: Dictionary) -> void:
	_state = data
	_record = data.duplicate(true)


func _give(item: String, count: int) -> void:
	_state.bag[item] = _state.bag.get(item, 0) + count


func _advance(quest: Dictionary, event: Dictionary) -> void:
	var entry: Array = _state.quests[quest.id]
	var stage: Dictionary = quest.stages[int(entry[1])]
	if event.get("what") == stage.what:
		entry[2] += 1
	if maxi(entry[2], _state.bag.get(stage.what, 0)) < stage.count:
		return
	if stage.kind == "bring":
		_give(stage.what, -stage.count)
	_state.quests[quest.id] = ["active", entry[1] + 1, 0, 0]
	if entry[1] + 1 == quest.stages.size():
		_state.quests[quest.id] = ["done", 0, 0, 0]
		for item: String in quest.reward:
			_give(item, quest.reward[item])
		completed.emit(quest.id)
		medal_won.emit(quest.id)
