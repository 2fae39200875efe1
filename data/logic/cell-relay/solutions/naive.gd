class_name RelayLedger
extends RefCounted
## The books of a level: where each cell is, how much fuse it has, and what each beacon holds.
## Cells and beacons are numbered from 0. Every cell is always in exactly one state.

signal cell_changed(cell: int, state: String)
signal fuse_ran_low(cell: int)
signal cell_burst(cell: int)
signal fuse_cooled(cell: int)
signal cell_delivered(beacon: int, charge: int, points: int)
signal beacon_lit(beacon: int)
signal relay_completed

const DOCKED := "docked"
const CARRIED := "carried"
const LOOSE := "loose"
const SPENT := "spent"
const DELIVERED := "delivered"
const NONE := -1

const FUSE_SECONDS := 12.0
const LOW_FUSE_SECONDS := 3.0
const COOLANT_SECONDS := 5.0
const REGROW_SECONDS := 2.0
const HEAT_RATE := 2.0
const FROST_RATE := 0.5
const SPRINT_RATE := 1.5
const LOOSE_RATE := 0.75
const DELIVERY_POINTS := 100
const POINTS_PER_FUSE_SECOND := 10
const CHAIN_SECONDS := 6.0
const MAX_CHAIN := 3

## The cell in the courier's hands, or NONE.
var carried := NONE
var has_spare_coolant := false
## What the latest delivery's points were multiplied by; 0 once the chain has lapsed.
var chain := 0
var beacons_lit := 0

var _states := []
var _fuses := []
var _room := []
var _needs := []
var _chain_left := 0.0


func open_level(cell_count: int, beacon_needs: Array[int]) -> void:
	_states = range(cell_count).map(func(_cell: int) -> String: return DOCKED)
	_fuses = range(cell_count).map(func(_cell: int) -> float: return 0.0)
	_needs = beacon_needs.duplicate()
	_room = beacon_needs.duplicate()
	carried = NONE
	chain = 0
	beacons_lit = 0


func fuse_of(cell: int) -> float:
	return _fuses[cell] if _states[cell] in [CARRIED, LOOSE] else 0.0


func take(cell: int) -> bool:
	if carried != NONE or _states[cell] not in [DOCKED, LOOSE]:
		return false
	_enter(cell, CARRIED, FUSE_SECONDS if _states[cell] == DOCKED else _fuses[cell])
	return true


func release() -> int:
	var cell := carried
	if cell != NONE:
		_enter(cell, LOOSE, _fuses[cell])
	return cell


func deliver(cell: int, beacon: int) -> bool:
	if fuse_of(cell) == 0.0 or _room[beacon] == 0:
		return false
	_room[beacon] -= 1
	chain = mini(chain + 1, MAX_CHAIN)
	_chain_left = CHAIN_SECONDS
	var points := DELIVERY_POINTS + int(POINTS_PER_FUSE_SECOND * _fuses[cell])
	cell_delivered.emit(beacon, _needs[beacon] - _room[beacon], points * chain)
	_enter(cell, DELIVERED, 0.0)
	if _room[beacon] == 0:
		beacons_lit += 1
		beacon_lit.emit(beacon)
		if beacons_lit == _needs.size():
			relay_completed.emit()
	return true


func add_coolant() -> bool:
	if carried == NONE:
		has_spare_coolant = true
	else:
		_fuses[carried] = minf(_fuses[carried] + COOLANT_SECONDS, FUSE_SECONDS)
		fuse_cooled.emit(carried)
	return true


func lose(cell: int) -> void:
	if _states[cell] == LOOSE:
		_enter(cell, SPENT, REGROW_SECONDS)


func forfeit() -> void:
	chain = 0
	if carried != NONE:
		_enter(carried, DOCKED, 0.0)


func advance(delta: float, hot: Array[int], cold: Array[int], sprinting: bool) -> void:
	_chain_left -= delta
	if _chain_left <= 0.0:
		chain = 0
	for cell in _states.size():
		if _states[cell] in [DOCKED, DELIVERED]:
			continue
		var rate := (SPRINT_RATE if sprinting else 1.0) if cell == carried else LOOSE_RATE
		var before := fuse_of(cell)
		rate *= HEAT_RATE if cell in hot else FROST_RATE if cell in cold else 1.0
		_fuses[cell] -= delta * rate
		if _fuses[cell] <= 0.0:
			_run_out(cell)
		elif before > LOW_FUSE_SECONDS and _fuses[cell] <= LOW_FUSE_SECONDS:
			fuse_ran_low.emit(cell)


func _run_out(cell: int) -> void:
	if _states[cell] == SPENT:
		_enter(cell, DOCKED, 0.0)
	elif cell == carried and has_spare_coolant:
		has_spare_coolant = false
		add_coolant()
	else:
		cell_burst.emit(cell)
		_enter(cell, SPENT, REGROW_SECONDS)


func _enter(cell: int, state: String, seconds: float) -> void:
	_states[cell] = state
	_fuses[cell] = seconds
	carried = _states.find(CARRIED)
	cell_changed.emit(cell, state)
