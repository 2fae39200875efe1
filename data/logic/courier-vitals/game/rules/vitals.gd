# gdlint: disable=unused-argument
class_name Vitals
extends RefCounted
## The courier's health, lives, energy and shield.
## Hits and repairs are reported as they happen, and settled together by `step`, once a tick.

signal shield_raised
signal shield_broke
signal parried(source: int)
signal blocked(source: int)
signal hurt(source: int)
signal died

const MAX_HEALTH := 100
const MAX_ENERGY := 100.0
const STARTING_LIVES := 3
const ENERGY_TO_RAISE := 20.0
const RAISE_COST := 5.0
const DRAIN_PER_TICK := 0.25
const RECHARGE_PER_TICK := 0.5
const LADEN_RECHARGE_PER_TICK := 0.25
const REVIVAL_ENERGY := 50.0
const RECHARGE_DELAY_TICKS := 45
const LOCKOUT_TICKS := 120
const PARRY_TICKS := 10
const GUARD_TICKS := 30
const IMMUNE_TICKS := 60
const REVIVAL_IMMUNE_TICKS := 90

var health := MAX_HEALTH
var energy := MAX_ENERGY
var lives := STARTING_LIVES
var shield_up := false
## While this is above 0, no hit counts.
var immune_ticks := 0


## Full health and energy, as at the start of a level. Lives stay as they are.
func refresh() -> void:
	pass


## Brings the courier back after a lost life.
func revive() -> void:
	pass


## Only one hit counts in a tick: a piercing one before others, then the largest, then the first.
## `source` is the caller's own number for the hit, and comes back in the signals.
func report_hit(source: int, amount: int, pierces: bool) -> void:
	pass


## Accepts a repair unless there is nothing left to mend. It cannot undo a fatal hit.
func offer_repair(amount: int) -> bool:
	return false


## Takes a life, whatever the shield and immunity.
func kill() -> void:
	pass


## One tick: the shield answers its key, then the hit lands, then repairs, then energy flows.
func step(wants_shield: bool, is_laden: bool) -> void:
	pass
