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

var _states: Array[String] = []
## By cell: the fuse while it burns, and the time to regrow while it is spent.
var _seconds: Array[float] = []
var _needs: Array[int] = []
var _charges: Array[int] = []
var _chain_seconds := 0.0


## Starts a level. Only spare coolant is kept from the one before.
func open_level(cell_count: int, beacon_needs: Array[int]) -> void:
	_states.resize(cell_count)
	_states.fill(DOCKED)
	_seconds.resize(cell_count)
	_needs = beacon_needs.duplicate()
	_charges.resize(_needs.size())
	_charges.fill(0)
	carried = NONE
	chain = 0
	beacons_lit = 0


## The seconds left on a cell's fuse; 0 unless it is burning.
func fuse_of(cell: int) -> float:
	return _seconds[cell] if _burns(cell) else 0.0


## Picks a cell up. Leaving the cradle lights the fuse; a loose cell keeps what it has left.
func take(cell: int) -> bool:
	if carried != NONE or _states[cell] not in [DOCKED, LOOSE]:
		return false
	if _states[cell] == DOCKED:
		_seconds[cell] = FUSE_SECONDS
	_enter(cell, CARRIED)
	return true


## Lets go of the carried cell. Returns its number, or NONE.
func release() -> int:
	var cell := carried
	if cell != NONE:
		_enter(cell, LOOSE)
	return cell


## Puts a burning cell, carried or loose, into a beacon that still has room.
func deliver(cell: int, beacon: int) -> bool:
	if not _burns(cell) or _charges[beacon] >= _needs[beacon]:
		return false
	chain = mini(chain + 1, MAX_CHAIN)
	_chain_seconds = CHAIN_SECONDS
	var points := (DELIVERY_POINTS + POINTS_PER_FUSE_SECOND * floori(_seconds[cell])) * chain
	_enter(cell, DELIVERED)
	_charges[beacon] += 1
	cell_delivered.emit(beacon, _charges[beacon], points)
	if _charges[beacon] == _needs[beacon]:
		beacons_lit += 1
		beacon_lit.emit(beacon)
		if beacons_lit == _needs.size():
			relay_completed.emit()
	return true


## Cools the carried cell, or else becomes the spare. False if there is no use for the flask.
func add_coolant() -> bool:
	if carried != NONE:
		_cool(carried)
	elif has_spare_coolant:
		return false
	else:
		has_spare_coolant = true
	return true


## A loose cell has left the world. It grows back without bursting.
func lose(cell: int) -> void:
	if _states[cell] == LOOSE:
		_spend(cell)


## The courier is down. The carried cell goes home at once, while loose ones burn on.
func forfeit() -> void:
	has_spare_coolant = false
	chain = 0
	if carried != NONE:
		_enter(carried, DOCKED)


## Lets time pass. `hot` and `cold` list the cells that are in heat and in frost.
func advance(delta: float, hot: Array[int], cold: Array[int], sprinting: bool) -> void:
	_chain_seconds -= delta
	if _chain_seconds <= 0.0:
		chain = 0
	for cell in _states.size():
		if _states[cell] == SPENT:
			_seconds[cell] -= delta
			if _seconds[cell] <= 0.0:
				_enter(cell, DOCKED)
		elif _burns(cell):
			var rate := LOOSE_RATE
			if cell == carried:
				rate = SPRINT_RATE if sprinting else 1.0
			if cell in hot:
				rate *= HEAT_RATE
			if cell in cold:
				rate *= FROST_RATE
			_burn(cell, delta * rate)


func _burns(cell: int) -> bool:
	return _states[cell] in [CARRIED, LOOSE]


func _enter(cell: int, state: String) -> void:
	_states[cell] = state
	carried = _states.find(CARRIED)
	cell_changed.emit(cell, state)


func _burn(cell: int, seconds: float) -> void:
	var before := _seconds[cell]
	_seconds[cell] = maxf(before - seconds, 0.0)
	if before > LOW_FUSE_SECONDS and _seconds[cell] <= LOW_FUSE_SECONDS:
		fuse_ran_low.emit(cell)
	if _seconds[cell] > 0.0:
		return
	if cell == carried and has_spare_coolant:
		has_spare_coolant = false
		_cool(cell)
	else:
		_spend(cell)
		cell_burst.emit(cell)


func _cool(cell: int) -> void:
	_seconds[cell] = minf(_seconds[cell] + COOLANT_SECONDS, FUSE_SECONDS)
	fuse_cooled.emit(cell)


func _spend(cell: int) -> void:
	chain = 0
	_seconds[cell] = REGROW_SECONDS
	_enter(cell, SPENT)
