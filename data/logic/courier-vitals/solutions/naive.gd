class_name Vitals
extends RefCounted
## Keeps the first hit of a tick, and mends at once.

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

var _hit := {}
var _shield_age := 0
var _guard_ticks := 0
var _lockout_ticks := 0
var _recharge_wait := 0
var _awaits_release := false


## Full health and energy, as at the start of a level. Lives stay as they are.
func refresh() -> void:
	_stand_up()
	energy = MAX_ENERGY


## Brings the courier back after a lost life.
func revive() -> void:
	_stand_up()
	energy = maxf(energy, REVIVAL_ENERGY)
	immune_ticks = REVIVAL_IMMUNE_TICKS


## `source` is the caller's own number for the hit, and comes back in the signals.
func report_hit(source: int, amount: int, pierces: bool) -> void:
	if _hit.is_empty():
		_hit = {"source": source, "amount": amount, "pierces": pierces}


## Accepts a repair unless there is nothing left to mend.
func offer_repair(amount: int) -> bool:
	if health == 0 or health >= MAX_HEALTH:
		return false
	health = mini(health + amount, MAX_HEALTH)
	return true


## Takes a life, whatever the shield and immunity.
func kill() -> void:
	if health > 0:
		_die()


## One tick: the shield answers its key, then the hit lands, then energy flows.
func step(wants_shield: bool, is_laden: bool) -> void:
	if health == 0:
		return
	_count_down()
	_work_shield(wants_shield)
	if not _hit.is_empty() and immune_ticks == 0:
		_settle_hit(_hit.source, _hit.amount, _hit.pierces)
	_hit = {}
	if health > 0:
		_flow_energy(is_laden)


func _count_down() -> void:
	immune_ticks = maxi(immune_ticks - 1, 0)
	_guard_ticks = maxi(_guard_ticks - 1, 0)
	_lockout_ticks = maxi(_lockout_ticks - 1, 0)
	_shield_age += 1


func _work_shield(wants_shield: bool) -> void:
	if not wants_shield:
		shield_up = false
		_awaits_release = false
	elif not shield_up and _can_raise():
		shield_up = true
		energy -= RAISE_COST
		_shield_age = 0
		shield_raised.emit()


func _can_raise() -> bool:
	return energy >= ENERGY_TO_RAISE and _lockout_ticks == 0 and not _awaits_release


func _settle_hit(source: int, amount: int, pierces: bool) -> void:
	if pierces or not shield_up:
		_wound(source, amount)
	elif _guard_ticks == 0:
		_guard_ticks = GUARD_TICKS
		if _shield_age < PARRY_TICKS:
			parried.emit(source)
		else:
			_absorb(source, amount)


func _absorb(source: int, amount: int) -> void:
	var excess := ceili(amount - energy)
	blocked.emit(source)
	_drain(amount)
	if excess > 0:
		_wound(source, excess)


func _wound(source: int, amount: int) -> void:
	if amount >= health:
		_die()
		return
	health -= amount
	immune_ticks = IMMUNE_TICKS
	hurt.emit(source)


func _flow_energy(is_laden: bool) -> void:
	if shield_up:
		_drain(DRAIN_PER_TICK)
	elif _recharge_wait > 0:
		_recharge_wait -= 1
	else:
		var gain := LADEN_RECHARGE_PER_TICK if is_laden else RECHARGE_PER_TICK
		energy = minf(energy + gain, MAX_ENERGY)


func _drain(amount: float) -> void:
	energy = maxf(energy - amount, 0.0)
	_recharge_wait = RECHARGE_DELAY_TICKS
	if energy == 0.0:
		shield_up = false
		_awaits_release = true
		_lockout_ticks = LOCKOUT_TICKS
		shield_broke.emit()


func _die() -> void:
	health = 0
	lives -= 1
	shield_up = false
	died.emit()


func _stand_up() -> void:
	health = MAX_HEALTH
	shield_up = false
	immune_ticks = 0
	_hit = {}
	_guard_ticks = 0
	_lockout_ticks = 0
	_recharge_wait = 0
	_awaits_release = false
