extends RefCounted
## Moves water between tanks through valves, pumps and spillways.

const OFF := "off"
const STARTING := "starting"
const RUNNING := "running"
const TRIPPED := "tripped"
const FULL_OPENING := 4
const STARTING_STEPS := 2
const DRY_STEPS := 4

var _tanks: Array = []
var _valves: Array = []
var _pumps: Array[Pump] = []
## Tank ids, each after all that spill into it.
var _spill_order: Array = []
var _levels := PackedInt64Array()
var _openings := PackedInt64Array()
var _served := 0
var _lost := 0


func build(plan: Dictionary) -> void:
	_tanks = plan.tanks
	_valves = plan.valves
	for tank: Dictionary in _tanks:
		_levels.append(tank.level)
	_openings.resize(_valves.size())
	for entry: Dictionary in plan.pumps:
		_pumps.append(Pump.new(entry))
	_spill_order = range(_tanks.size())
	_spill_order.sort_custom(func(a: int, b: int) -> bool: return _falls_below(a) > _falls_below(b))


func step(day: Dictionary) -> Dictionary:
	var valve_asks := _turn_valves(day.openings)
	_set_floats(day.resets)
	var pump_asks := _power_pumps(day.power)
	for id in _tanks.size():
		_draw_from(id, day.thirst[id], valve_asks + pump_asks)
	var flows: Array[int] = []
	for id in _valves.size():
		var ask := valve_asks[id]
		var forwards: bool = ask.tank == _valves[id].from
		_levels[_valves[id].to if forwards else _valves[id].from] += ask.got
		flows.append(ask.got if forwards else -ask.got)
	for id in _pumps.size():
		_run_pipe(_pumps[id], pump_asks[id].got)
	for id: int in _spill_order:
		_levels[id] += day.rain[id]
		_overflow(id)
	return {
		"levels": Array(_levels),
		"flows": flows,
		"pumps": _pumps.map(func(pump: Pump) -> String: return pump.state),
		"pipes": _pumps.map(func(pump: Pump) -> int: return pump.water()),
		"served": _served,
		"lost": _lost,
	}


func save() -> Dictionary:
	return {
		"levels": Array(_levels),
		"openings": Array(_openings),
		"pumps": _pumps.map(func(pump: Pump) -> Dictionary: return pump.save()),
		"served": _served,
		"lost": _lost,
	}


func restore(saved: Dictionary) -> void:
	_levels = PackedInt64Array(saved.levels)
	_openings = PackedInt64Array(saved.openings)
	for id in _pumps.size():
		_pumps[id].restore(saved.pumps[id])
	_served = int(saved.served)
	_lost = int(saved.lost)


## How many spillways lie downstream of a tank.
func _falls_below(id: int) -> int:
	return 0 if _tanks[id].spill < 0 else 1 + _falls_below(_tanks[id].spill)


func _head(id: int) -> int:
	return _tanks[id].floor + _levels[id]


func _turn_valves(wanted: Array) -> Array[Ask]:
	var asks: Array[Ask] = []
	for id in _valves.size():
		var valve: Dictionary = _valves[id]
		_openings[id] += signi(wanted[id] - _openings[id])
		var fall := _head(valve.from) - _head(valve.to)
		if valve.one_way:
			fall = maxi(fall, 0)
		@warning_ignore("integer_division")
		var litres := mini(valve.bore * _openings[id] / FULL_OPENING, absi(fall) / 2)
		asks.append(Ask.new(valve.from if fall >= 0 else valve.to, litres))
	return asks


func _set_floats(resets: Array) -> void:
	for id: int in resets:
		if _pumps[id].state == TRIPPED:
			_pumps[id].state = OFF
	var promised := _levels.duplicate()
	for pump in _pumps:
		promised[pump.to] += pump.water()
	for pump in _pumps:
		if promised[pump.to] >= pump.high:
			pump.is_float_on = false
		elif _levels[pump.to] <= pump.low:
			pump.is_float_on = true


func _power_pumps(power: int) -> Array[Ask]:
	var powered: Array[Pump] = []
	var left := power
	for state: String in [RUNNING, STARTING, OFF]:
		for pump in _pumps:
			var need := pump.draw if state == RUNNING else 2 * pump.draw
			if pump.state == state and pump.is_float_on and need <= left:
				left -= need
				powered.append(pump)
	var asks: Array[Ask] = []
	for pump in _pumps:
		pump.switch(pump in powered)
		asks.append(Ask.new(pump.from, pump.rate if pump.state == RUNNING else 0))
	return asks


## Serves a tank's tap, and shares the rest among those of `all_asks` that are made of it.
func _draw_from(id: int, thirst: int, all_asks: Array) -> void:
	var drunk := mini(thirst, _levels[id])
	_served += drunk
	_levels[id] -= drunk
	var asks := all_asks.filter(func(ask: Ask) -> bool: return ask.tank == id)
	var total := 0
	for ask: Ask in asks:
		total += ask.litres
	if total == 0:
		return
	var given := mini(total, _levels[id])
	_levels[id] -= given
	var spare := given
	var remainders: Array[int] = []
	for ask: Ask in asks:
		@warning_ignore("integer_division")
		ask.got = given * ask.litres / total
		spare -= ask.got
		remainders.append(given * ask.litres % total)
	for _litre in spare:
		var luckiest := remainders.find(remainders.max())
		asks[luckiest].got += 1
		remainders[luckiest] = -1


func _run_pipe(pump: Pump, litres: int) -> void:
	if pump.take_in(litres):
		_levels[pump.from] += pump.water()
		pump.pipe.fill(0)
	_levels[pump.to] += pump.pipe[0]
	pump.pipe.remove_at(0)


func _overflow(id: int) -> void:
	var tank: Dictionary = _tanks[id]
	var excess := maxi(_levels[id] - tank.capacity, 0)
	_levels[id] -= excess
	if tank.spill >= 0:
		var spilt := mini(excess, tank.weir)
		_levels[tank.spill] += spilt
		excess -= spilt
	_lost += excess


## What a valve or a pump wants of a tank in one step.
class Ask:
	var tank: int
	var litres: int
	var got := 0

	func _init(asked_tank: int, asked_litres: int) -> void:
		tank = asked_tank
		litres = asked_litres


class Pump:
	var from: int
	var to: int
	var rate: int
	var draw: int
	var low: int
	var high: int
	var state := OFF
	var is_float_on := false
	## The water on its way, soonest first.
	var pipe := PackedInt64Array()

	var _powered_steps := 0
	var _dry_steps := 0
	var _has_stalled := false

	func _init(plan: Dictionary) -> void:
		from = plan.from
		to = plan.to
		rate = plan.rate
		draw = plan.draw
		low = plan.low
		high = plan.high
		pipe.resize(plan.length)

	func water() -> int:
		var total := 0
		for litres in pipe:
			total += litres
		return total

	func switch(has_power: bool) -> void:
		_has_stalled = state == RUNNING and is_float_on and not has_power
		_powered_steps = _powered_steps + 1 if has_power else 0
		if has_power:
			state = RUNNING if _powered_steps > STARTING_STEPS else STARTING
		elif state != TRIPPED:
			state = OFF

	## Puts this step's water in the pipe. True if the pump has stalled or trips.
	func take_in(litres: int) -> bool:
		pipe.append(litres)
		_dry_steps = _dry_steps + 1 if state == RUNNING and 2 * litres < rate else 0
		if _dry_steps < DRY_STEPS:
			return _has_stalled
		state = TRIPPED
		_powered_steps = 0
		_dry_steps = 0
		return true

	func save() -> Dictionary:
		return {
			"state": state,
			"is_float_on": is_float_on,
			"pipe": Array(pipe),
			"powered_steps": _powered_steps,
			"dry_steps": _dry_steps,
		}

	func restore(saved: Dictionary) -> void:
		state = saved.state
		is_float_on = saved.is_float_on
		pipe = PackedInt64Array(saved.pipe)
		_powered_steps = int(saved.powered_steps)
		_dry_steps = int(saved.dry_steps)
