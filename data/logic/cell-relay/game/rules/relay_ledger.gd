# gdlint: disable=unused-argument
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


## Starts a level. Only spare coolant is kept from the one before.
func open_level(cell_count: int, beacon_needs: Array[int]) -> void:
	pass


## The seconds left on a cell's fuse; 0 unless it is burning.
func fuse_of(cell: int) -> float:
	return 0.0


## Picks a cell up. Leaving the cradle lights the fuse; a loose cell keeps what it has left.
func take(cell: int) -> bool:
	return false


## Lets go of the carried cell. Returns its number, or NONE.
func release() -> int:
	return 0


## Puts a burning cell, carried or loose, into a beacon that still has room.
func deliver(cell: int, beacon: int) -> bool:
	return false


## Cools the carried cell, or else becomes the spare. False if there is no use for the flask.
func add_coolant() -> bool:
	return false


## A loose cell has left the world. It grows back without bursting.
func lose(cell: int) -> void:
	pass


## The courier is down. The carried cell goes home at once, while loose ones burn on.
func forfeit() -> void:
	pass


## Lets time pass. `hot` and `cold` list the cells that are in heat and in frost.
func advance(delta: float, hot: Array[int], cold: Array[int], sprinting: bool) -> void:
	pass
