extends Node2D
## Brings trains in by the timetable, and asks the dispatcher once a tick what to set.

const Dispatcher := preload("dispatcher.gd")
const Network := preload("network.gd")
const Train := preload("train.gd")

var tracks := {}
var observed := {}
var setting := {}
var touching := []
var derailed := []
var departures := []
var remaining := 0
var _network: Network
var _timetable := []
var _trains: Array[Train] = []
var _tick := 0
var _dispatcher := Dispatcher.new()


func stage(scenario: Dictionary) -> void:
	_network = Network.new(scenario.tracks, randf_range(1.0, 1.1))
	add_child(_network)
	tracks = _network.tracks
	for entry: Dictionary in scenario.trains:
		var plan := {"entry": entry.entry, "exit": entry.exit}
		plan.priority = int(entry.get("priority", 0))
		plan.direction = 1 if tracks[entry.entry].east else -1
		for key: String in ["due", "length", "speed", "braking"]:
			plan[key] = randf_range(entry[key][0], entry[key][1])
		_timetable.append(plan)
	remaining = _timetable.size()


func _physics_process(_delta: float) -> void:
	if not _network:
		return
	for plan: Dictionary in _timetable.duplicate():
		if plan.due <= _tick and not _occupied(plan.entry):
			_timetable.erase(plan)
			plan.id = _trains.size() + departures.size()
			_trains.append(Train.new(_network, plan, plan.speed, plan.braking))
			add_child(_trains[-1])
	observed = {
		"points": _network.points.duplicate(true),
		"green": _network.green,
		"trains": _trains.map(func(train: Train) -> Dictionary: return train.describe()),
	}
	_network.obey(_dispatcher.act(observed.merged({"tracks": tracks}).duplicate(true)))
	setting = {"points": _network.points, "green": _network.green}
	touching = []
	derailed = []
	for train: Train in _trains.duplicate():
		_run(train)
	_tick += 1


func _run(train: Train) -> void:
	train.drive()
	if train.has_overlapping_areas():
		touching.append(train.plan.id)
	if train.derailed:
		derailed.append(train.plan.id)
	if train.has_left():
		departures.append(
			{"id": train.plan.id, "exit": train.plan.exit, "by": train.describe().track}
		)
		remaining -= 1
		_trains.erase(train)
		train.queue_free()


func _occupied(track: String) -> bool:
	return _trains.any(func(train: Train) -> bool: return track in train.describe().spans)
