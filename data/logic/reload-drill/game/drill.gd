extends RefCounted
## The shooter's events: the written lines first, and then random ones.

var _kit: Dictionary
var _chances: Dictionary
var _written := {}
var _last := -1


func _init(kit: Dictionary, lines: Array, chances: Dictionary) -> void:
	_kit = kit
	_chances = chances
	var weapon: Dictionary = kit.weapons[0]
	for line: String in lines:
		var words := line.split(" ")
		var span := words[0].split("-")
		_last += (
			weapon[words[0]] if words[0] in weapon else randi_range(int(span[0]), int(span[-1]))
		)
		_written[_last] = Array(words.slice(1)).map(_event)
		for event: Dictionary in _written[_last]:
			if event.type == "swap":
				weapon = kit.weapons[event.slot]


func events_at(tick: int) -> Array:
	var events: Array = _written.get(tick, [])
	if tick > _last:
		for type: String in _chances:
			if randf() < _chances[type]:
				events.append(_event(type))
	events.shuffle()
	return events


func _event(word: String) -> Dictionary:
	var parts := word.split(":")
	var event := {"type": parts[0]}
	if event.type == "swap":
		event.slot = int(parts[1]) if parts.size() > 1 else randi() % _kit.weapons.size()
	elif event.type == "pickup":
		event.ammo = parts[1] if parts.size() > 1 else _kit.reserve.keys().pick_random()
		event.rounds = randi_range(2, 9)
	return event
