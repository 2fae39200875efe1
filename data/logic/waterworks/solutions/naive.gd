extends RefCounted
## Moves the water one valve and one pump at a time, each seeing what the last one left.

var _plan := {}
var _state := {}


func build(plan: Dictionary) -> void:
	_plan = plan
	_state = {
		"levels": plan.tanks.map(func(tank: Dictionary) -> int: return tank.level),
		"openings": plan.valves.map(func(_valve: Dictionary) -> int: return 0),
		"pumps": plan.pumps.map(func(_pump: Dictionary) -> String: return "off"),
		"pipes": plan.pumps.map(func(_pump: Dictionary) -> int: return 0),
		"served": 0,
		"lost": 0,
	}


func step(day: Dictionary) -> Dictionary:
	var levels: Array = _state.levels
	var flows := []
	for id: int in _plan.valves.size():
		_state.openings[id] += signi(day.openings[id] - _state.openings[id])
		flows.append(_run_valve(_plan.valves[id], _state.openings[id]))
	var power: int = day.power
	for id: int in _plan.pumps.size():
		var pump: Dictionary = _plan.pumps[id]
		var mark: int = pump.high if _state.pumps[id] == "running" else pump.low + 1
		_state.pumps[id] = "running" if levels[pump.to] < mark and pump.draw <= power else "off"
		if _state.pumps[id] == "running":
			power -= pump.draw
			_move(pump.from, pump.to, pump.rate)
	for id in levels.size():
		var tank: Dictionary = _plan.tanks[id]
		var drunk := mini(day.thirst[id], levels[id])
		_state.served += drunk
		levels[id] += day.rain[id] - drunk
		if tank.spill >= 0:
			_move(id, tank.spill, clampi(levels[id] - tank.capacity, 0, tank.weir))
		_state.lost += maxi(levels[id] - tank.capacity, 0)
		levels[id] = mini(levels[id], tank.capacity)
	return _state.merged({"flows": flows})


func save() -> Dictionary:
	return _state


func restore(saved: Dictionary) -> void:
	_state = saved


func _run_valve(valve: Dictionary, opening: int) -> int:
	var fall: int = _plan.tanks[valve.from].floor + _state.levels[valve.from]
	fall -= _plan.tanks[valve.to].floor + _state.levels[valve.to]
	var litres := floori(minf(valve.bore * opening / 4.0, absi(fall) / 2.0))
	if fall > 0:
		return _move(valve.from, valve.to, litres)
	return 0 if valve.one_way else -_move(valve.to, valve.from, litres)


func _move(from: int, to: int, wanted: int) -> int:
	var litres := mini(wanted, _state.levels[from])
	_state.levels[from] -= litres
	_state.levels[to] += litres
	return litres
