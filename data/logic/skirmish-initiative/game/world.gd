extends Node2D
## Musters the fighters, gives their orders, and shows what the battle reports.

const Battle := preload("battle.gd")
const RECRUIT := {
	"health": 30, "gauge": 0, "speed": 20, "power": 6, "poise": 99, "burst": 0, "counters": false
}
const HOSTILE := ["strike", "bash", "blast"]

## This tick's calls, each [method, arguments...].
var calls := []
var report := {}

var _scenario := {}
var _roster := []
var _saved := ""
var _tick := 0
var _battle := Battle.new()


func stage(scenario: Dictionary) -> void:
	_scenario = scenario


func _physics_process(_delta: float) -> void:
	if not _scenario:
		return
	calls = []
	if _tick % int(_scenario.bout) == 0:
		_roster = _scenario.fighters.map(_recruit)
		calls.append(["begin", _roster])
		_battle.begin(_roster.duplicate(true))
	elif randf() < _scenario.get("saves", 0.0):
		_save_or_restore()
	var orders := range(_roster.size()).map(_order)
	calls.append(["step", orders])
	report = _battle.step(orders.duplicate(true))
	_tick += 1
	queue_redraw()


func _draw() -> void:
	for id in _roster.size():
		var corner := Vector2(40 if _roster[id].side == "west" else 360, 24 + 40 * id)
		_draw_bar(corner, _share("health", id, _roster[id].health), Color.INDIAN_RED)
		_draw_bar(corner + Vector2(0, 14), _share("gauge", id, 100.0), Color.GOLDENROD)


func _draw_bar(corner: Vector2, share: float, colour: Color) -> void:
	draw_rect(Rect2(corner, Vector2(240, 10)), colour.darkened(0.7))
	draw_rect(Rect2(corner, Vector2(240 * minf(share, 1.0), 10)), colour)


func _share(key: String, id: int, full: float) -> float:
	var values: Array = report.get(key, [])
	return values[id] / full if id < values.size() else 0.0


func _recruit(entry: Dictionary) -> Dictionary:
	var fighter := {"side": entry.side}
	for key: String in RECRUIT:
		var value: Variant = entry.get(key, RECRUIT[key])
		if value is Array:
			value = value.pick_random()
		fighter[key] = int(value) if value is float else value
	return fighter


func _order(id: int) -> Array:
	var kind: String = _scenario.fighters[id].orders.pick_random()
	var targets := range(_roster.size()).filter(
		func(other: int) -> bool: return (_roster[other].side != _roster[id].side) == (kind in HOSTILE)
	)
	return [kind, targets.pick_random()]


func _save_or_restore() -> void:
	if not _saved or randf() < 0.5:
		calls.append(["save"])
		_saved = JSON.stringify(_battle.save())
	else:
		calls.append(["restore"])
		_battle = Battle.new()
		_battle.restore(JSON.parse_string(_saved))
