extends RefCounted
## Keeps all state in the members named by SAVED, with times as absolute ticks.

const NEVER := -1
const PRESS_MEMORY := 5
const SAVED: Array[String] = [
	"_kit", "_tick", "_held", "_trigger", "_drawn_at", "_loaded_at", "_press_until"
]

var _kit := {}
var _tick := 0
var _held := 0
var _trigger := false
var _drawn_at := 0
var _loaded_at := NEVER
var _press_until := NEVER


func equip(kit: Dictionary) -> void:
	_kit = kit.duplicate(true)
	for weapon: Dictionary in _kit.weapons:
		weapon["ready_at"] = 0.0


func step(events: Array) -> Dictionary:
	var by_type := {}
	for event: Dictionary in events:
		by_type[event.type] = event
	var taken := _pick_up(by_type.pickup) if by_type.has("pickup") else 0
	if by_type.has("swap"):
		_swap(int(by_type.swap.slot))
	var weapon: Dictionary = _kit.weapons[_held]
	if _loaded_at == _tick:
		_finish_reload(weapon)
	if by_type.has("reload") or (by_type.has("press") and weapon.chamber == 0):
		_request_reload(weapon)
	if by_type.has("press"):
		_trigger = true
		_press_until = _tick + PRESS_MEMORY
	var fired := _can_fire(weapon)
	if fired:
		_fire(weapon)
	if by_type.has("release"):
		_trigger = false
	_tick += 1
	return _report(fired, taken)


func save() -> Dictionary:
	var data := {}
	for member in SAVED:
		data[member] = get(member)
	return data.duplicate(true)


func restore(data: Dictionary) -> void:
	for member in SAVED:
		set(member, type_convert(data[member], typeof(get(member))))


func _pick_up(event: Dictionary) -> int:
	if not _kit.reserve.has(event.ammo):
		return 0
	var taken := mini(int(event.rounds), int(_kit.limit[event.ammo] - _kit.reserve[event.ammo]))
	_kit.reserve[event.ammo] += taken
	return taken


func _swap(slot: int) -> void:
	if slot == _held:
		return
	_held = slot
	_drawn_at = _tick + int(_kit.weapons[slot].draw)
	_loaded_at = NEVER
	_press_until = NEVER


func _loadable(weapon: Dictionary) -> int:
	return mini(int(weapon.capacity - weapon.magazine), int(_kit.reserve[weapon.ammo]))


func _request_reload(weapon: Dictionary) -> void:
	if _tick >= _drawn_at and _loaded_at == NEVER and _loadable(weapon) > 0:
		_loaded_at = _tick + int(weapon.reload)


func _finish_reload(weapon: Dictionary) -> void:
	_loaded_at = NEVER
	var rounds := mini(_loadable(weapon), 1) if weapon.by_shell else _loadable(weapon)
	_kit.reserve[weapon.ammo] -= rounds
	weapon.magazine += rounds
	_feed(weapon)
	if weapon.by_shell:
		_request_reload(weapon)


func _feed(weapon: Dictionary) -> void:
	if weapon.chamber == 0 and weapon.magazine > 0:
		weapon.chamber = 1
		weapon.magazine -= 1


func _can_fire(weapon: Dictionary) -> bool:
	var wanted: bool = _tick <= _press_until or (weapon.automatic and _trigger)
	var able: bool = _tick >= _drawn_at and weapon.chamber > 0 and _tick >= weapon.ready_at
	return wanted and able and (_loaded_at == NEVER or weapon.by_shell)


func _fire(weapon: Dictionary) -> void:
	_press_until = NEVER
	_loaded_at = NEVER
	weapon.chamber = 0
	_feed(weapon)
	var from: float = weapon.ready_at if _tick - weapon.ready_at < 1.0 else _tick
	weapon.ready_at = from + weapon.interval


func _report(fired: bool, taken: int) -> Dictionary:
	var reserve := {}
	for kind: String in _kit.reserve:
		reserve[kind] = int(_kit.reserve[kind])
	var weapons: Array = _kit.weapons
	return {
		"fired": fired,
		"taken": taken,
		"held": _held,
		"reserve": reserve,
		"magazines": weapons.map(func(weapon: Dictionary) -> int: return int(weapon.magazine)),
		"chambers": weapons.map(func(weapon: Dictionary) -> int: return int(weapon.chamber)),
	}
