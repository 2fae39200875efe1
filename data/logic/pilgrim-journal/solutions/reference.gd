extends RefCounted
## Three layers: what a death puts back, what a load puts back, and the medals.

signal completed(id: String)
signal medal_won(id: String)

const SAVED := ["_live", "_record", "_relic_finds", "_clock", "_deaths"]

var _book := {}
var _relics: Array
var _medals: Array
var _live := {}
var _record := {}
var _relic_finds := []
var _clock := 0
var _deaths := 0


func begin(book: Dictionary, medals: Array) -> void:
	_relics = book.relics
	_medals = medals
	_book = {}
	_live = {"bag": {}, "looted": [], "shrine": "", "quests": {}}
	for quest: Dictionary in book.quests:
		_book[quest.id] = quest
		_live.quests[quest.id] = _entry("new")
	_clock = 0
	_deaths = 0
	_rest("")


func step(event: Dictionary) -> Dictionary:
	_clock += 1
	_happen(event)
	_fail_overdue()
	for id: String in _settle():
		completed.emit(id)
		if id not in _medals:
			_medals.append(id)
			medal_won.emit(id)
	return _report()


func save() -> Dictionary:
	var data := {}
	for key: String in SAVED:
		data[key] = get(key)
	return data.duplicate(true)


func load_game(data: Dictionary) -> void:
	for key: String in data:
		set(key, _whole(data[key]))


func _whole(value: Variant) -> Variant:
	if value is Array:
		return value.map(_whole)
	if value is Dictionary:
		for key: String in value:
			value[key] = _whole(value[key])
	return int(value) if value is float else value


func _entry(status: String) -> Dictionary:
	return {"status": status, "stage": 0, "tally": 0, "deadline": 0}


func _status(id: String) -> String:
	return _live.quests[id].status


func _active() -> Array:
	return _book.keys().filter(func(id: String) -> bool: return _status(id) == "active")


func _stage(id: String) -> Dictionary:
	return _book[id].stages[_live.quests[id].stage]


func _give(state: Dictionary, item: String, count: int) -> void:
	state.bag[item] = state.bag.get(item, 0) + count


func _happen(event: Dictionary) -> void:
	match event.type:
		"accept":
			_accept(event.quest)
		"abandon":
			_abandon(event.quest)
		"find":
			if _loot(_live, event) and event.item in _relics:
				_relic_finds.append(event)
		"slay":
			for id: String in _active():
				if _stage(id).kind == "slay" and _stage(id).what == event.what:
					_live.quests[id].tally += 1
		"rest":
			_rest(event.shrine)
		"die":
			_die()


func _accept(id: String) -> void:
	var ready: bool = _book[id].needs.all(func(need: String) -> bool: return _status(need) == "done")
	if ready and _status(id) == "new":
		_live.quests[id] = _entry("active")
		if _book[id].time > 0:
			_live.quests[id].deadline = _clock + _book[id].time


func _abandon(id: String) -> void:
	if _status(id) != "active":
		return
	for stage: Dictionary in _book[id].stages.slice(0, _live.quests[id].stage):
		if stage.kind == "bring":
			_give(_live, stage.what, stage.count)
	_live.quests[id] = _entry("failed" if _book[id].oath else "new")


func _loot(state: Dictionary, find: Dictionary) -> bool:
	if find.spot in state.looted:
		return false
	state.looted.append(find.spot)
	_give(state, find.item, find.count)
	return true


func _rest(shrine: String) -> void:
	_live.shrine = shrine
	_record = _live.duplicate(true)
	_relic_finds = []


func _die() -> void:
	_deaths += 1
	_give(_record, "gold", -ceili(_record.bag.get("gold", 0) / 4.0))
	while _relic_finds:
		_loot(_record, _relic_finds.pop_back())
	for id: String in _active():
		if _book[id].oath:
			_record.quests[id] = _entry("failed")
	_live = _record.duplicate(true)


func _fail_overdue() -> void:
	for id: String in _active():
		if _book[id].time > 0 and _live.quests[id].deadline < _clock:
			_live.quests[id] = _entry("failed")


func _is_met(id: String) -> bool:
	var stage := _stage(id)
	var has: int = _live.quests[id].tally if stage.kind == "slay" else _live.bag.get(stage.what, 0)
	return has >= stage.count


func _settle() -> Array:
	var done := []
	while _active().any(_is_met):
		var id: String = _active().filter(_is_met)[0]
		if _stage(id).kind == "bring":
			_give(_live, _stage(id).what, -_stage(id).count)
		_live.quests[id].stage += 1
		_live.quests[id].tally = 0
		if _live.quests[id].stage == _book[id].stages.size():
			_complete(_book[id])
			done.append(id)
	return done


func _complete(quest: Dictionary) -> void:
	_live.quests[quest.id] = _entry("done")
	for item: String in quest.reward:
		_give(_live, item, quest.reward[item])
	for rival: String in quest.rivals:
		if _status(rival) != "done":
			_live.quests[rival] = _entry("failed")
	if quest.next:
		_accept(quest.next)


func _report() -> Dictionary:
	var report := _live.duplicate(true)
	report.deaths = _deaths
	for id: String in _book:
		var entry: Dictionary = _live.quests[id]
		report.quests[id] = [entry.status, entry.stage, entry.tally, maxi(0, entry.deadline - _clock)]
	return report
