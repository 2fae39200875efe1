extends RefCounted
## Keeps a pilgrim's quests and bag as plain data, so that records and saves are deep copies.

signal completed(id: String)
signal medal_won(id: String)

const NO_DEADLINE := 0

var _relics: Array
var _quests := {}  # By id, in the book's order.
var _medals: Array
var _clock := 0
var _deaths := 0
var _state := {}
var _record := {}
var _relic_finds := []


func begin(book: Dictionary, medals: Array) -> void:
	_relics = book.relics
	_medals = medals.duplicate()
	_clock = 0
	_deaths = 0
	_quests = {}
	_state = {"bag": {}, "looted": [], "shrine": "", "quests": {}}
	for quest: Dictionary in book.quests:
		_quests[quest.id] = quest
		_mark(_state, quest.id, "new")
	_make_record()


func step(event: Dictionary) -> Dictionary:
	_clock += 1
	_happen(event)
	for id in _active():
		var deadline: int = _state.quests[id].deadline
		if deadline != NO_DEADLINE and deadline < _clock:
			_mark(_state, id, "failed")
	for id in _settle():
		completed.emit(id)
		if id not in _medals:
			_medals.append(id)
			medal_won.emit(id)
	return _report()


func save() -> Dictionary:
	var data := {
		"clock": _clock,
		"deaths": _deaths,
		"state": _state,
		"record": _record,
		"relic_finds": _relic_finds,
	}
	return data.duplicate(true)


func load_game(data: Dictionary) -> void:
	var saved: Dictionary = _with_integers(data)
	_clock = saved.clock
	_deaths = saved.deaths
	_state = saved.state
	_record = saved.record
	_relic_finds = saved.relic_finds


func _with_integers(value: Variant) -> Variant:
	if value is Dictionary:
		var copy := {}
		for key: String in value:
			copy[key] = _with_integers(value[key])
		return copy
	if value is Array:
		return value.map(_with_integers)
	return int(value) if value is float else value


func _happen(event: Dictionary) -> void:
	match event.type:
		"accept":
			_accept(event.quest)
		"abandon":
			_abandon(event.quest)
		"find":
			if event.spot not in _state.looted:
				_loot(_state, event)
				if event.item in _relics:
					_relic_finds.append(event)
		"slay":
			for id in _active():
				if _stage(id).kind == "slay" and _stage(id).what == event.what:
					_state.quests[id].tally += 1
		"rest":
			_state.shrine = event.shrine
			_make_record()
		"die":
			_die()


func _status(id: String) -> String:
	return _state.quests[id].status if id in _quests else ""


func _active() -> Array[String]:
	var ids: Array[String] = []
	for id: String in _quests:
		if _status(id) == "active":
			ids.append(id)
	return ids


func _stage(id: String) -> Dictionary:
	return _quests[id].stages[_state.quests[id].stage]


func _mark(state: Dictionary, id: String, status: String) -> void:
	state.quests[id] = {"status": status, "stage": 0, "tally": 0, "deadline": NO_DEADLINE}


func _add(state: Dictionary, item: String, count: int) -> void:
	state.bag[item] = state.bag.get(item, 0) + count


func _loot(state: Dictionary, find: Dictionary) -> void:
	state.looted.append(find.spot)
	_add(state, find.item, find.count)


func _accept(id: String) -> void:
	if _status(id) != "new":
		return
	for need: String in _quests[id].needs:
		if _status(need) != "done":
			return
	_mark(_state, id, "active")
	if _quests[id].time > 0:
		_state.quests[id].deadline = _clock + _quests[id].time


func _abandon(id: String) -> void:
	if _status(id) != "active":
		return
	for stage: Dictionary in _quests[id].stages.slice(0, _state.quests[id].stage):
		if stage.kind == "bring":
			_add(_state, stage.what, stage.count)
	_mark(_state, id, "failed" if _quests[id].oath else "new")


func _make_record() -> void:
	_record = _state.duplicate(true)
	_relic_finds = []


func _die() -> void:
	_deaths += 1
	_add(_record, "gold", -ceili(_record.bag.get("gold", 0) / 4.0))
	for find: Dictionary in _relic_finds:
		_loot(_record, find)
	_relic_finds = []
	for id in _active():
		if _quests[id].oath:
			_mark(_record, id, "failed")
	_state = _record.duplicate(true)


func _first_met() -> String:
	for id in _active():
		var stage := _stage(id)
		var tally: int = _state.quests[id].tally
		var have: int = tally if stage.kind == "slay" else _state.bag.get(stage.what, 0)
		if have >= stage.count:
			return id
	return ""


## Returns the quests that became done, in order.
func _settle() -> Array[String]:
	var done: Array[String] = []
	var id := _first_met()
	while not id.is_empty():
		var stage := _stage(id)
		if stage.kind == "bring":
			_add(_state, stage.what, -stage.count)
		var entry: Dictionary = _state.quests[id]
		entry.stage += 1
		entry.tally = 0
		if entry.stage == _quests[id].stages.size():
			_finish(_quests[id])
			done.append(id)
		id = _first_met()
	return done


func _finish(quest: Dictionary) -> void:
	_mark(_state, quest.id, "done")
	for item: String in quest.reward:
		_add(_state, item, quest.reward[item])
	for rival: String in quest.rivals:
		if _status(rival) in ["new", "active"]:
			_mark(_state, rival, "failed")
	_accept(quest.next)


func _report() -> Dictionary:
	var report := _state.duplicate(true)
	report["deaths"] = _deaths
	for id: String in _quests:
		var entry: Dictionary = _state.quests[id]
		var left: int = 0 if entry.deadline == NO_DEADLINE else entry.deadline - _clock
		report.quests[id] = [entry.status, entry.stage, entry.tally, left]
	return report
