extends RefCounted

const NOTCHES := 4.0
const START_STEPS := 3
const DRY_STEPS := 4

var _plan := {}
var _levels := []
var _openings := []
## Each pump's state, float and counts, and its pipe: the litres by the steps until they arrive.
var _pumps := []
var _served := 0
var _lost := 0


func build(plan: Dictionary) -> void:
	_plan = plan
	_levels = plan.tanks.map(func(tank: Dictionary) -> int: return tank.level)
	_openings = _zeros(plan.valves.size())
	for pump: Dictionary in plan.pumps:
		var pipe := _zeros(pump.length)
		_pumps.append({"state": "off", "calls": false, "powered": 0, "dry": 0, "pipe": pipe})


func step(day: Dictionary) -> Dictionary:
	var valve_asks := _turn_valves(day.openings)
	_read_floats(day.resets)
	var stalled := _share_power(day.power)
	var pump_asks := []
	for id in _pumps.size():
		var pump: Dictionary = _plan.pumps[id]
		pump_asks.append(_ask(pump.from, pump.rate if _pumps[id].state == "running" else 0))
	for tank in _levels.size():
		var asks := (valve_asks + pump_asks).filter(func(a: Dictionary) -> bool: return a.tank == tank)
		_draw_from(tank, day.thirst[tank], asks)
	var flows := _pass_valves(valve_asks)
	for id in _pumps.size():
		_run_pipe(id, pump_asks[id].got, id in stalled)
	_overflow(day.rain)
	return {
		"levels": _levels,
		"flows": flows,
		"pumps": _pumps.map(func(pump: Dictionary) -> String: return pump.state),
		"pipes": _pumps.map(func(pump: Dictionary) -> int: return _sum(pump.pipe)),
		"served": _served,
		"lost": _lost,
	}


func save() -> Dictionary:
	return {"levels": _levels, "openings": _openings, "pumps": _pumps, "totals": [_served, _lost]}


func restore(saved: Dictionary) -> void:
	_levels = _whole(saved.levels)
	_openings = _whole(saved.openings)
	_served = int(saved.totals[0])
	_lost = int(saved.totals[1])
	_pumps = saved.pumps
	for pump: Dictionary in _pumps:
		pump.pipe = _whole(pump.pipe)
		pump.powered = int(pump.powered)
		pump.dry = int(pump.dry)


func _ask(tank: int, litres: int) -> Dictionary:
	return {"tank": tank, "litres": litres, "got": litres}


func _head(tank: int) -> int:
	return _plan.tanks[tank].floor + _levels[tank]


func _turn_valves(wanted: Array) -> Array:
	var asks := []
	for id in _openings.size():
		var valve: Dictionary = _plan.valves[id]
		_openings[id] += signi(wanted[id] - _openings[id])
		var fall := _head(valve.from) - _head(valve.to)
		if valve.one_way:
			fall = maxi(fall, 0)
		var litres := floori(minf(valve.bore * _openings[id] / NOTCHES, absi(fall) / 2.0))
		asks.append(_ask(valve.from if fall >= 0 else valve.to, litres))
	return asks


func _read_floats(resets: Array) -> void:
	var coming := _zeros(_levels.size())
	for id in _pumps.size():
		coming[_plan.pumps[id].to] += _sum(_pumps[id].pipe)
	for id in _pumps.size():
		var pump: Dictionary = _plan.pumps[id]
		if id in resets and _pumps[id].state == "tripped":
			_pumps[id].state = "off"
		if _levels[pump.to] + coming[pump.to] >= pump.high:
			_pumps[id].calls = false
		elif _levels[pump.to] <= pump.low:
			_pumps[id].calls = true


## Returns the pumps that stall.
func _share_power(power: int) -> Array:
	var queue := []
	for state: String in ["running", "starting", "off"]:
		queue += range(_pumps.size()).filter(func(id: int) -> bool: return _pumps[id].state == state)
	var stalled := []
	for id: int in queue:
		var pump: Dictionary = _pumps[id]
		var need: int = _plan.pumps[id].draw * (1 if pump.state == "running" else 2)
		if pump.calls and need <= power:
			power -= need
			pump.powered += 1
			pump.state = "running" if pump.powered >= START_STEPS else "starting"
			continue
		if pump.calls and pump.state == "running":
			stalled.append(id)
		pump.state = "off"
		pump.powered = 0
	return stalled


func _draw_from(tank: int, thirst: int, asks: Array) -> void:
	var drunk := mini(thirst, _levels[tank])
	_served += drunk
	var rest: int = _levels[tank] - drunk
	var total := _sum(asks.map(func(ask: Dictionary) -> int: return ask.litres))
	_levels[tank] = maxi(rest - total, 0)
	if total <= rest:
		return
	var spare := rest
	var ranks := []
	for place in asks.size():
		var ask: Dictionary = asks[place]
		ask.got = rest * ask.litres / total
		spare -= ask.got
		ranks.append(Vector2i(-(rest * ask.litres % total), place))
	ranks.sort()
	for rank: Vector2i in ranks.slice(0, spare):
		asks[rank.y].got += 1


func _pass_valves(asks: Array) -> Array:
	var flows := []
	for id in asks.size():
		var valve: Dictionary = _plan.valves[id]
		var forwards: bool = asks[id].tank == valve.from
		_levels[valve.to if forwards else valve.from] += asks[id].got
		flows.append(asks[id].got if forwards else -asks[id].got)
	return flows


func _run_pipe(id: int, got: int, stalls: bool) -> void:
	var pump: Dictionary = _pumps[id]
	var plan: Dictionary = _plan.pumps[id]
	pump.pipe.append(got)
	pump.dry = pump.dry + 1 if pump.state == "running" and 2 * got < plan.rate else 0
	var trips: bool = pump.dry == DRY_STEPS
	if trips:
		pump.merge({"state": "tripped", "powered": 0, "dry": 0}, true)
	if stalls or trips:
		_levels[plan.from] += _sum(pump.pipe)
		pump.pipe.fill(0)
	_levels[plan.to] += pump.pipe.pop_front()


func _overflow(rain: Array) -> void:
	var order := range(_levels.size())
	for id: int in order:
		_levels[id] += rain[id]
	order.sort_custom(func(one: int, other: int) -> bool: return _depth(one) > _depth(other))
	for id: int in order:
		var tank: Dictionary = _plan.tanks[id]
		var excess := maxi(_levels[id] - tank.capacity, 0)
		_levels[id] -= excess
		if tank.spill >= 0:
			var passed := mini(excess, tank.weir)
			_levels[tank.spill] += passed
			excess -= passed
		_lost += excess


## How many tanks lie on the way down from this one, itself included.
func _depth(tank: int) -> int:
	return 0 if tank < 0 else 1 + _depth(_plan.tanks[tank].spill)


func _zeros(count: int) -> Array:
	return range(count).map(func(_index: int) -> int: return 0)


func _whole(numbers: Array) -> Array:
	return numbers.map(func(number: float) -> int: return int(number))


func _sum(numbers: Array) -> int:
	return numbers.reduce(func(total: int, number: int) -> int: return total + number, 0)
