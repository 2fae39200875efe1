extends Node2D
## Tells the loadout what the shooter does, and shows what it reports.

const Loadout := preload("loadout.gd")
const Drill := preload("drill.gd")
const MUZZLE := Vector2(130, 90)
const TARGET := Vector2(560, 90)
const DISCARDED := [[{"type": "press"}], [{"type": "swap", "slot": 1}], [{"type": "reload"}]]

var kit := {}
var events := []
var report := {}
var restores := 0
var _tick := 0
var _drill: Drill
var _loadout := Loadout.new()


func stage(scenario: Dictionary) -> void:
	kit = {"weapons": [], "reserve": {}, "limit": {}}
	for kind: String in scenario.reserve:
		kit.reserve[kind] = _roll(scenario.reserve[kind])
		kit.limit[kind] = _roll(scenario.limit[kind])
	for plan: Dictionary in scenario.weapons:
		var weapon := {
			"ammo": plan.ammo,
			"automatic": plan.get("automatic", false),
			"by_shell": plan.get("by_shell", false),
			"interval": _roll(plan.interval) + plan.get("fraction", 0.0),
		}
		for key: String in ["capacity", "magazine", "chamber", "reload", "draw"]:
			weapon[key] = _roll(plan[key])
		kit.weapons.append(weapon)
	_drill = Drill.new(kit, scenario.get("drill", []), scenario.get("chances", {}))
	_loadout.equip(kit.duplicate(true))


func _physics_process(_delta: float) -> void:
	if not _drill:
		return
	var all := _drill.events_at(_tick)
	events = all.filter(func(event: Dictionary) -> bool: return event.type != "save")
	if events.size() < all.size():
		_save_and_restore()
	report = _loadout.step(events.duplicate(true))
	_tick += 1
	queue_redraw()


func _draw() -> void:
	draw_circle(MUZZLE - Vector2(50, 0), 18, Color.STEEL_BLUE)
	draw_line(MUZZLE - Vector2(40, 0), MUZZLE, Color.WHITE, 6)
	for ring in 3:
		draw_circle(TARGET, 30 - 10 * ring, Color.WHITE if ring == 1 else Color.INDIAN_RED)
	if report.get("fired"):
		draw_line(MUZZLE, TARGET, Color.GOLD, 2)
	var magazines: Array = report.get("magazines", [])
	var chambers: Array = report.get("chambers", [])
	for slot in mini(kit.get("weapons", []).size(), mini(magazines.size(), chambers.size())):
		var y := 170 + 40 * slot
		var weapon: Dictionary = kit.weapons[slot]
		_write(y, "%s %d  %s" % [">" if report.get("held") == slot else " ", slot, weapon.ammo])
		draw_circle(Vector2(180, y - 6), 7, Color.GOLD if chambers[slot] else Color.BLACK)
		for place: int in weapon.capacity:
			var colour := Color.GOLD if place < magazines[slot] else Color.BLACK
			draw_rect(Rect2(200 + 12 * place, y - 16, 8, 20), colour)
	_write(320, "Pouch: %s" % [report.get("reserve")])


func _write(y: float, text: String) -> void:
	draw_string(ThemeDB.fallback_font, Vector2(60, y), text)


func _save_and_restore() -> void:
	var text := JSON.stringify(_loadout.save())
	for discarded: Array in DISCARDED:
		_loadout.step(discarded.duplicate(true))
	_loadout = Loadout.new()
	_loadout.restore(JSON.parse_string(text))
	restores += 1


func _roll(value: Variant) -> int:
	return randi_range(int(value[0]), int(value[1])) if value is Array else int(value)
