extends Node2D
## Passes the pedlar's commands to the satchel, and shows what is in it.

const Satchel := preload("satchel.gd")
const Pedlar := preload("pedlar.gd")
const SLOT := Vector2(140, 50)

var setup := {}
var command := {}
var torn := []
var report := {}
var _pedlar: Pedlar
var _satchel := Satchel.new()


func stage(scenario: Dictionary) -> void:
	setup = {"items": {}, "slots": scenario.slots, "max_weight": int(scenario.max_weight)}
	setup.slots.shuffle()
	for item: String in scenario.items:
		var plan: Dictionary = scenario.items[item]
		setup.items[item] = {
			"stack": randi_range(int(plan.stack[0]), int(plan.stack[1])),
			"weight": int(plan.weight),
			"family": plan.family,
		}
	_pedlar = Pedlar.new(setup, scenario.habits, int(scenario.largest))
	_satchel.open(setup.duplicate(true))


func _physics_process(_delta: float) -> void:
	if not _pedlar:
		return
	command = _pedlar.next_command()
	if command.type in ["tear", "mend"]:
		torn.erase(command.slot)
	if command.type == "tear":
		torn.append(command.slot)
	report = _satchel.apply(command.duplicate(true))
	queue_redraw()


func _draw() -> void:
	var slots: Array = report.get("slots", [])
	for slot in mini(slots.size(), setup.get("slots", []).size()):
		var corner := Vector2(25 + 150 * (slot % 4), 30 + 60 * floori(slot / 4.0))
		var colour := Color.DARK_OLIVE_GREEN if setup.slots[slot] else Color.SADDLE_BROWN
		draw_rect(Rect2(corner, SLOT), colour, slot not in torn)
		draw_string(ThemeDB.fallback_font, corner + Vector2(8, 30), str(slots[slot]))
	draw_string(ThemeDB.fallback_font, Vector2(25, 200), "Hand: %s" % [report.get("hand")])
	draw_string(ThemeDB.fallback_font, Vector2(25, 230), "Out: %s" % [report.get("out")])
	draw_string(ThemeDB.fallback_font, Vector2(25, 320), str(command))
