extends Node2D
## Lays out the works, brings each step's weather and demands, and shows the tanks.

const Works := preload("works.gd")
const DEFAULTS := {
	"tanks": {"capacity": 100, "level": 0, "floor": 0, "spill": -1, "weir": 0},
	"valves": {"from": 0, "to": 1, "bore": 8, "one_way": false},
	"pumps": {"from": 0, "to": 1, "rate": 8, "draw": 2, "length": 3, "low": 999, "high": 1000},
}
## The chance, each tick, that one of the day's figures is drawn again.
const FICKLENESS := 0.12

## This tick's calls, each [method, arguments...].
var calls := []
var report := {}

var _scenario := {}
var _plan := {}
var _day := {}
var _saved := ""
var _works: Works


func stage(scenario: Dictionary) -> void:
	_scenario = scenario.merged({"valves": [], "pumps": []})
	for group: String in DEFAULTS:
		_plan[group] = _scenario[group].map(_settle_fields.bind(DEFAULTS[group]))


func _physics_process(_delta: float) -> void:
	if not _plan:
		return
	calls = []
	if not _works:
		calls.append(["build", _plan])
		_rebuild()
	elif randf() < _scenario.get("saves", 0.0):
		_save_or_restore()
	_day = _next_day()
	calls.append(["step", _day])
	report = _works.step(_day.duplicate(true))
	queue_redraw()


func _draw() -> void:
	var levels: Array = report.get("levels", [])
	for id in mini(levels.size(), _plan.get("tanks", []).size()):
		var tank: Dictionary = _plan.tanks[id]
		var foot := Vector2(24 + 76 * id, 340 - tank.floor)
		draw_rect(Rect2(foot, Vector2(56, -levels[id])).abs(), Color.STEEL_BLUE)
		draw_rect(Rect2(foot, Vector2(56, -tank.capacity)).abs(), Color.SILVER, false, 2.0)


func _settle_fields(entry: Dictionary, defaults: Dictionary) -> Dictionary:
	var fields := {}
	for key: String in defaults:
		fields[key] = _settle(entry.get(key, defaults[key]))
	return fields


## A pair [low, high] stands for a whole number in that range.
func _settle(value: Variant) -> Variant:
	if value is Array:
		return randi_range(int(value[0]), int(value[1]))
	return int(value) if value is float else value


func _drift(before: Variant, span: Variant) -> int:
	return _settle(span) if before == null or randf() < FICKLENESS else before


func _drift_all(key: String, group: String, usual: Variant) -> Array:
	var figures := []
	for id: int in _plan[group].size():
		figures.append(_drift(_day[key][id] if _day else null, _scenario[group][id].get(key, usual)))
	return figures


func _next_day() -> Dictionary:
	var chance: float = _scenario.get("resets", 0.0)
	return {
		"power": _drift(_day.get("power"), _scenario.get("power", 99)),
		"rain": _drift_all("rain", "tanks", 0),
		"thirst": _drift_all("thirst", "tanks", 0),
		"openings": _drift_all("openings", "valves", [0, 4]),
		"resets": range(_plan.pumps.size()).filter(func(_id: int) -> bool: return randf() < chance),
	}


func _rebuild() -> void:
	_works = Works.new()
	_works.build(_plan.duplicate(true))


func _save_or_restore() -> void:
	if not _saved or randf() < 0.5:
		calls.append(["save"])
		_saved = JSON.stringify(_works.save())
	else:
		calls.append(["restore"])
		_rebuild()
		_works.restore(JSON.parse_string(_saved))
