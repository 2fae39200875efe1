extends RefCounted
## Block by block: a train gets the next track if nothing stands on it and nobody has booked it.

var _next := {}


func act(observation: Dictionary) -> Dictionary:
	var action := {"green": [], "points": {}}
	var taken := []
	for train: Dictionary in observation.trains:
		taken += train.spans.keys() + [_next.get(train.id)]
	for train: Dictionary in observation.trains:
		var ahead := "east" if train.direction > 0 else "west"
		var joint: String = observation.tracks[train.track][ahead]
		if joint.is_empty():
			continue
		var points: Dictionary = observation.points[joint]
		var facing: bool = train.track == points.trunk
		if _next.get(train.id, train.track) == train.track and not _fouled(observation, joint):
			_next.erase(train.id)
			for track: String in points.branches if facing else [points.trunk]:
				if track not in taken and (track == train.exit or observation.tracks[track][ahead]):
					if train.exit not in points.branches or track == train.exit:
						_next[train.id] = track
						taken.append(track)
						break
		if _next.get(train.id, train.track) != train.track:
			action.points[joint] = _next[train.id] if facing else train.track
			if points.set == action.points[joint] and points.moving == 0:
				action.green.append(train.track + (">" if train.direction > 0 else "<"))
	return action


func _fouled(observation: Dictionary, joint: String) -> bool:
	for train: Dictionary in observation.trains:
		for name: String in train.spans:
			var track: Dictionary = observation.tracks[name]
			if track.west == joint and train.spans[name][0] < 25:
				return true
			if track.east == joint and train.spans[name][1] > track.length - 25:
				return true
	return false
