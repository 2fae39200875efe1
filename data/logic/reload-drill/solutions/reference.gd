extends RefCounted
## Keeps every time as a tick of its own clock, and saves the clock with them.

const NEVER := -1
const MEMORY := 5
const SAVED: Array[String] = [
	"_kit", "_now", "_held", "_drawn_at", "_loaded_at", "_pressed_until", "_down"
]

var _kit: Dictionary
var _now := -1
var _held := 0
var _drawn_at := 0
var _loaded_at := NEVER
var _pressed_until := NEVER
var _down := false


func equip(kit: Dictionary) -> void:
	_kit = kit
	for weapon: Dictionary in kit.weapons:
		weapon.ready_at = 0.0


func step(events: Array) -> Dictionary:
	_now += 1
	var came := {}
	for event: Dictionary in events:
		came[event.type] = event
	var taken := _pick_up(came.get("pickup", {}))
	_swap(came.get("swap", {}))
	_finish_reload()
	if "reload" in came:
		_start_reload()
	if "press" in came:
		_press()
	var fired := _fire()
	if "release" in came:
		_down = false
	return {
		"fired": fired,
		"taken": taken,
		"held": _held,
		"reserve": _kit.reserve,
		"magazines": _kit.weapons.map(func(weapon: Dictionary) -> int: return weapon.magazine),
		"chambers": _kit.weapons.map(func(weapon: Dictionary) -> int: return weapon.chamber),
	}


func save() -> Dictionary:
	var data := {}
	for key in SAVED:
		data[key] = get(key)
	return data


func restore(data: Dictionary) -> void:
	for key in SAVED:
		set(key, data[key])


func _pick_up(event: Dictionary) -> int:
	if event.is_empty():
		return 0
	var taken := mini(event.rounds, _kit.limit[event.ammo] - _kit.reserve[event.ammo])
	_kit.reserve[event.ammo] += taken
	return taken


func _swap(event: Dictionary) -> void:
	if event.is_empty() or event.slot == _held:
		return
	_held = event.slot
	_drawn_at = _now + int(_kit.weapons[_held].draw)
	_loaded_at = NEVER
	_pressed_until = NEVER


func _start_reload() -> void:
	var weapon: Dictionary = _kit.weapons[_held]
	var of_use: bool = weapon.magazine < weapon.capacity and _kit.reserve[weapon.ammo] > 0
	if of_use and _now >= _drawn_at and _loaded_at == NEVER:
		_loaded_at = _now + int(weapon.reload)


func _finish_reload() -> void:
	if _now != _loaded_at:
		return
	var weapon: Dictionary = _kit.weapons[_held]
	var wanted: int = 1 if weapon.by_shell else weapon.capacity - weapon.magazine
	var moved := mini(wanted, _kit.reserve[weapon.ammo])
	_kit.reserve[weapon.ammo] -= moved
	weapon.magazine += moved
	_feed(weapon)
	_loaded_at = NEVER
	if weapon.by_shell:
		_start_reload()


func _press() -> void:
	_down = true
	_pressed_until = _now + MEMORY
	if not _kit.weapons[_held].chamber:
		_start_reload()


func _fire() -> bool:
	var weapon: Dictionary = _kit.weapons[_held]
	var wanted: bool = _now <= _pressed_until or (weapon.automatic and _down)
	var busy: bool = _now < _drawn_at or (_loaded_at != NEVER and not weapon.by_shell)
	if not wanted or busy or not weapon.chamber or _now < weapon.ready_at:
		return false
	var from: float = weapon.ready_at if _now - weapon.ready_at < 1 else _now
	weapon.ready_at = from + weapon.interval
	_pressed_until = NEVER
	_loaded_at = NEVER
	weapon.chamber = 0
	_feed(weapon)
	return true


func _feed(weapon: Dictionary) -> void:
	if not weapon.chamber and weapon.magazine > 0:
		weapon.magazine -= 1
		weapon.chamber = 1
