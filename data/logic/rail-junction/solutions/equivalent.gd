extends RefCounted
## Lends each single track, with the points at both its ends, to one train at a time.
## The railway holds one train, or two short ones that run opposite ways.

const CLEAR := 30.0
const SHORT_BY := 70.0


## The way over one single track, from the track before it to the track after it.
class Leg:
	var from: String
	var near: String
	var single: String
	var far: String
	var to: String


var _seen: Dictionary
var _routes: Dictionary[int, Array] = {}
var _holders: Dictionary[String, int] = {}
var _admitted: Dictionary[int, bool] = {}


func act(observation: Dictionary) -> Dictionary:
	_seen = observation
	var trains: Dictionary[int, Dictionary] = {}
	for train: Dictionary in observation.trains:
		trains[train.id] = train
		if train.id not in _routes:
			_routes[train.id] = _route(train)
	var queue := trains.values().filter(_is_waiting)
	queue.sort_custom(_outranks)
	for id: int in _admitted.keys():
		if id not in trains or _must_yield(trains[id], queue):
			_admitted.erase(id)
	for single: String in _holders.keys():
		var id := _holders[single]
		if id not in _admitted or _has_cleared(trains[id], single):
			_holders.erase(single)
	for id in _admitted:
		var last: Leg = _routes[id][-1]
		if trains[id].track == last.from and last.single not in _holders:
			_holders[last.single] = id
	for train: Dictionary in queue:
		if _may_enter(train, queue, trains):
			_admitted[train.id] = true
			_holders[_routes[train.id][0].single] = train.id
	return _setting(trains)


func _setting(trains: Dictionary[int, Dictionary]) -> Dictionary:
	var green: Array[String] = []
	var points := {}
	for id in _admitted:
		var train := trains[id]
		for leg: Leg in _routes[id]:
			var held: bool = _holders.get(leg.single, -1) == id
			# A free track further on is set early, so that the train need not stop for it.
			if held or (leg.single not in _holders and leg == _routes[id][-1]):
				points[leg.near] = leg.from
				points[leg.far] = leg.to
			if held and _rests_at(leg.near, leg.from) and _approaches(train, leg.from):
				green.append(_signal_of(train, leg.from))
			if held and _rests_at(leg.far, leg.to):
				green.append(_signal_of(train, leg.single))
	return {"green": green, "points": points}


func _route(train: Dictionary) -> Array[Leg]:
	var ahead := "east" if train.direction > 0 else "west"
	var legs: Array[Leg] = []
	var track: String = train.entry
	while track != train.exit:
		var leg := Leg.new()
		leg.from = track
		leg.near = _seen.tracks[track][ahead]
		leg.single = _seen.points[leg.near].trunk
		leg.far = _seen.tracks[leg.single][ahead]
		var branches: Array = _seen.points[leg.far].branches.duplicate()
		branches.sort()
		leg.to = train.exit if train.exit in branches else branches[int(train.direction > 0)]
		legs.append(leg)
		track = leg.to
	return legs


func _may_enter(train: Dictionary, queue: Array, trains: Dictionary[int, Dictionary]) -> bool:
	if _routes[train.id][0].single in _holders or _is_outranked(train, queue):
		return false
	for id in _admitted:
		var other := trains[id]
		if other.direction == train.direction or not (_is_short(train) and _is_short(other)):
			return false
	return true


func _must_yield(train: Dictionary, queue: Array) -> bool:
	if not _is_waiting(train) or not _is_outranked(train, queue):
		return false
	var green: bool = _signal_of(train, train.entry) in _seen.green
	return not green or train.to_signal >= train.braking_distance + 1.0


func _is_outranked(train: Dictionary, queue: Array) -> bool:
	for other: Dictionary in queue:
		if _routes[other.id][0].single == _routes[train.id][0].single:
			return other.id != train.id
	return false


## The last leg needs no test: a train is gone as soon as it is clear of that.
func _has_cleared(train: Dictionary, single: String) -> bool:
	var leg: Leg = _routes[train.id][0]
	if leg.single != single or leg.from in train.spans or single in train.spans:
		return false
	if leg.to not in train.spans:
		return true
	var span: Array = train.spans[leg.to]
	return (span[0] if train.direction > 0 else _seen.tracks[leg.to].length - span[1]) >= CLEAR


func _is_short(train: Dictionary) -> bool:
	if _routes[train.id].size() == 1:
		return false
	return _seen.points[_routes[train.id][0].far].branches.all(
		func(track: String) -> bool: return train.length <= _seen.tracks[track].length - SHORT_BY
	)


func _outranks(a: Dictionary, b: Dictionary) -> bool:
	return a.priority > b.priority if a.priority != b.priority else a.id < b.id


func _is_waiting(train: Dictionary) -> bool:
	return _approaches(train, train.entry)


func _approaches(train: Dictionary, track: String) -> bool:
	return train.track == track and train.to_signal >= 0.0


func _rests_at(points: String, branch: String) -> bool:
	return _seen.points[points]["set"] == branch and _seen.points[points].moving == 0


func _signal_of(train: Dictionary, track: String) -> String:
	return track + (">" if train.direction > 0 else "<")
