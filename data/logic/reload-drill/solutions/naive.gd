extends RefCounted
## Handles events as they are listed, with one timer for everything, and saves only the rounds.

var _kit: Dictionary
var _held := 0
var _wait := 0.0
var _reloading := false
var _down := false


func equip(kit: Dictionary) -> void:
	_kit = kit


func step(events: Array) -> Dictionary:
	var taken := 0
	var pressed := false
	_wait -= 1
	for event: Dictionary in events:
		match event.type:
			"press", "release":
				_down = event.type == "press"
				pressed = _down
			"reload":
				_reloading = true
				_wait = _kit.weapons[_held].reload
			"swap":
				_held = event.slot
				_reloading = false
				_wait = _kit.weapons[_held].draw
			"pickup":
				taken = mini(event.rounds, _kit.limit[event.ammo] - _kit.reserve[event.ammo])
				_kit.reserve[event.ammo] += taken
	var weapon: Dictionary = _kit.weapons[_held]
	if _reloading and _wait <= 0:
		var moved := mini(weapon.capacity - weapon.magazine, _kit.reserve[weapon.ammo])
		_kit.reserve[weapon.ammo] -= moved
		weapon.magazine += moved
		_reloading = false
	var fired: bool = (pressed or _down and weapon.automatic) and _wait <= 0 and weapon.chamber > 0
	if fired:
		weapon.chamber = 0
		_wait = weapon.interval
	if not weapon.chamber and weapon.magazine > 0:
		weapon.magazine -= 1
		weapon.chamber = 1
	return {
		"fired": fired,
		"taken": taken,
		"held": _held,
		"reserve": _kit.reserve,
		"magazines": _kit.weapons.map(func(each: Dictionary) -> int: return each.magazine),
		"chambers": _kit.weapons.map(func(each: Dictionary) -> int: return each.chamber),
	}


func save() -> Dictionary:
	return {"kit": _kit, "held": _held}


func restore(data: Dictionary) -> void:
	_kit = data.kit
	_held = data.held
