extends RefCounted
## Keeps one of each effect, and gives it at most one pulse a step.

const PERIODS := {"salve": 250, "burn": 200, "poison": 300}

var _full: Array
var _health: Array
var _effects := []
var _now := 0
var _log := []


func admit(healths: Array) -> void:
	_full = healths
	_health = healths.duplicate()
	for _bed in healths.size():
		_effects.append({})


func step(elapsed: int, events: Array) -> Dictionary:
	_now += elapsed
	_log = []
	for bed in _effects.size():
		for kind: String in _effects[bed].keys():
			var effect: Dictionary = _effects[bed][kind]
			effect.duration -= elapsed
			if effect.duration <= 0:
				_effects[bed].erase(kind)
			elif kind in PERIODS and _now - effect.pulsed >= PERIODS[kind]:
				effect.pulsed = _now
				_change(bed, kind, effect.power if kind == "salve" else -effect.power)
	for event: Dictionary in events:
		if event.type in ["hit", "revive"]:
			_change(event.target, event.type, -event.power if event.type == "hit" else event.power)
		else:
			_effects[event.target][event.type] = event.merged({"pulsed": _now})
	return {"patients": range(_full.size()).map(_chart), "log": _log}


func _change(bed: int, cause: String, amount: int) -> void:
	_health[bed] = clampi(_health[bed] + amount, 0, _full[bed])
	_log.append([_now, bed, cause, amount])


func _chart(bed: int) -> Dictionary:
	var chart := {"health": _health[bed], "frozen": 0, "immune": 0}
	for kind: String in ["burn", "salve", "chill", "poison", "shield"]:
		var effect: Dictionary = _effects[bed].get(kind, {})
		chart[kind] = [effect.power, effect.duration] if effect else []
	chart.poison = [chart.poison] if chart.poison else []
	chart.shields = [chart.shield] if chart.shield else []
	return chart
