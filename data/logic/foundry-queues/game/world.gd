extends Node2D
## Gives the foundry its power and its customers, restarts it from saves, and shows the queues.

const Foundry := preload("foundry.gd")
const Customers := preload("customers.gd")

var setup := {}
var supply := 0
var events := []
var report := {}
var restarts := 0
var _scenario := {}
var _customers: Customers
var _foundry := Foundry.new()


func stage(scenario: Dictionary) -> void:
	_scenario = scenario
	for key: String in ["priorities", "recipes", "room", "stock", "capacity", "rate"]:
		setup[key] = _whole(scenario[key])
	setup.priorities.shuffle()
	for recipe: Dictionary in setup.recipes.values():
		recipe.work += randi() % 2
	supply = int(scenario.supplies[0])
	_customers = Customers.new(scenario)
	_foundry.build(setup.duplicate(true))


func _physics_process(_delta: float) -> void:
	if not _customers:
		return
	if randf() < _scenario.get("restart", 0.0):
		var text := JSON.stringify(_foundry.save())
		_foundry = Foundry.new()
		_foundry.build(setup.duplicate(true))
		_foundry.restore(JSON.parse_string(text))
		restarts += 1
	if randf() < 0.25:
		supply = int(_scenario.supplies.pick_random())
	events = _customers.visit(report.get("queues", []))
	report = _foundry.step(supply, events.duplicate(true))
	queue_redraw()


func _draw() -> void:
	var font := ThemeDB.fallback_font
	var queues: Array = report.get("queues", [])
	for bench in queues.size():
		for place: int in queues[bench].size():
			var box := Rect2(10 + 208 * place, 15 + 50 * bench, 200, 40)
			draw_rect(box, Color.DIM_GRAY if place else Color.SIENNA)
			var text := str(queues[bench][place])
			draw_string(font, box.position + Vector2(5, 25), text, HORIZONTAL_ALIGNMENT_LEFT, 190, 11)
	draw_string(font, Vector2(10, 260), "Store: %s" % [report.get("store")])
	draw_string(font, Vector2(10, 290), "Floor: %s" % [report.get("floor")])
	draw_string(font, Vector2(10, 320), "Supply %d, charge %s" % [supply, report.get("charge")])


func _whole(value: Variant) -> Variant:
	if value is Dictionary:
		var copy := {}
		for key: String in value:
			copy[key] = _whole(value[key])
		return copy
	return value.map(_whole) if value is Array else int(value)
