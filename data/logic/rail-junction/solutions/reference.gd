extends RefCounted
## Books each train all the way to the next place where it can stand clear of every set of points:
## a loop track that it fits, or its exit. The booking is given up behind the tail.

const CLEARANCE := 30.0
const BERTH_MARGIN := 70.0
const RECALL_MARGIN := 8.0

var _seen: Dictionary
var _routes := {}


func act(observation: Dictionary) -> Dictionary:
	_seen = observation
	var ranked: Array = observation.trains.duplicate()
	ranked.sort_custom(_outranks)
	for train: Dictionary in ranked:
		var route: Array = _routes.get_or_add(train.id, [train.entry])
		while route[0] not in train.spans:
			route.pop_front()
		if _must_yield(train) and _can_stop(train):
			route.resize(1)
	for train: Dictionary in ranked:
		var route: Array = _routes[train.id]
		if route[-1] == train.track and train.track != train.exit and not _must_yield(train):
			route.append_array(_free_leg(train, train.track, _taken_from(train)))
	var action := {"green": [], "points": {}}
	for train: Dictionary in ranked:
		_set_route(train, action)
	return action


func _outranks(one: Dictionary, other: Dictionary) -> bool:
	return one.priority > other.priority if one.priority != other.priority else one.id < other.id


func _waiting(train: Dictionary) -> bool:
	return train.track == train.entry and train.to_signal >= 0


func _must_yield(train: Dictionary) -> bool:
	for other: Dictionary in _seen.trains:
		var rival := _first_single(other) == _first_single(train)
		if rival and _waiting(train) and _waiting(other) and _outranks(other, train):
			return true
	return false


func _can_stop(train: Dictionary) -> bool:
	var red: bool = _signal_name(train) not in _seen.green
	return red or train.to_signal > train.braking_distance + RECALL_MARGIN


func _first_single(train: Dictionary) -> String:
	return _seen.points[_end(train.entry, train.direction)].trunk


func _end(track: String, direction: int) -> String:
	return _seen.tracks[track]["east" if direction > 0 else "west"]


func _signal_name(train: Dictionary) -> String:
	return train.track + (">" if train.direction > 0 else "<")


## The tracks and points that the other trains hold.
func _taken_from(train: Dictionary) -> Dictionary:
	var taken := {"tracks": [], "points": []}
	for other: Dictionary in _seen.trains:
		if other.id == train.id:
			continue
		var route: Array = _routes[other.id]
		taken.tracks += route
		for track: String in route.slice(1):
			taken.points.append(_end(track, -other.direction))
		var span: Array = other.spans[route[0]]
		var tail: float = (
			span[0] if other.direction > 0 else _seen.tracks[route[0]].length - span[1]
		)
		if tail < CLEARANCE:
			taken.points.append(_end(route[0], -other.direction))
	return taken


func _free_leg(train: Dictionary, from: String, taken: Dictionary) -> Array:
	var joint := _end(from, train.direction)
	if joint in taken.points:
		return []
	var points: Dictionary = _seen.points[joint]
	var facing: bool = from == points.trunk
	var choices: Array = points.branches if facing else [points.trunk]
	choices = choices.filter(func(track: String) -> bool: return track not in taken.tracks)
	if train.exit in choices:
		return [train.exit]
	choices = choices.filter(func(track: String) -> bool: return _end(track, train.direction) != "")
	for track: String in choices:
		if facing and train.length <= _seen.tracks[track].length - BERTH_MARGIN:
			return [track]
	for track: String in choices:
		var rest := _free_leg(train, track, taken)
		if rest:
			return [track] + rest
	return []


func _set_route(train: Dictionary, action: Dictionary) -> void:
	var route: Array = _routes[train.id]
	for index in range(route.find(train.track), route.size() - 1):
		var joint := _end(route[index], train.direction)
		var points: Dictionary = _seen.points[joint]
		var branch: String = route[index + 1] if route[index] == points.trunk else route[index]
		action.points[joint] = branch
		var locked: bool = points.set == branch and points.moving == 0
		if locked and route[index] == train.track and train.to_signal >= 0:
			action.green.append(_signal_name(train))
