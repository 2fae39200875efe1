extends Node2D
## Afflicts the patients at random, on a clock that may stutter, and shows their charts.

const Ward := preload("ward.gd")
const EFFECTS := ["poison", "burn", "salve", "chill", "frozen", "immune", "shields"]

var healths := []
var elapsed := 0
var events := []
var report := {}
var _scenario := {}
var _ward := Ward.new()


func stage(scenario: Dictionary) -> void:
	_scenario = scenario
	for _patient in int(scenario.patients):
		healths.append(_roll(scenario.health))
	_ward.admit(healths.duplicate())


func _physics_process(_delta: float) -> void:
	if _scenario.is_empty():
		return
	elapsed = int(_scenario.steps.pick_random())
	events = []
	for type: String in _scenario.events:
		var plan: Dictionary = _scenario.events[type]
		for target in healths.size():
			while randf() < plan.chance:
				events.append(_event(type, target, plan))
	events.shuffle()
	report = _ward.step(elapsed, events.duplicate(true))
	queue_redraw()


func _draw() -> void:
	var patients: Array = report.get("patients", [])
	for bed in mini(patients.size(), healths.size()):
		var left := 10 + 158 * bed
		var share: float = patients[bed].get("health", 0) / float(healths[bed])
		draw_rect(Rect2(left, 30, 145, 18), Color.BLACK)
		draw_rect(Rect2(left, 30, 145 * share, 18), Color.SEA_GREEN)
		for row in EFFECTS.size():
			var text := "%s %s" % [EFFECTS[row], patients[bed].get(EFFECTS[row])]
			var place := Vector2(left, 80 + 24 * row)
			draw_string(ThemeDB.fallback_font, place, text, HORIZONTAL_ALIGNMENT_LEFT, 150, 11)


func _event(type: String, target: int, plan: Dictionary) -> Dictionary:
	var grain := int(_scenario.grain)
	return {
		"type": type,
		"target": target,
		"power": _roll(plan.get("power", [1, 1])),
		"duration": maxi(grain, snappedi(_roll(plan.get("duration", [1, 1])), grain)),
	}


func _roll(span: Array) -> int:
	return randi_range(int(span[0]), int(span[1]))
