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

var _pending_hit: Hit = null
var _pending_repair := 0
var _guard_ticks := 0
var _lockout_ticks := 0
var _parry_ticks := 0
var _recharge_wait := 0
var _needs_release := false


## Full health and energy, as at the start of a level. Lives stay as they are.
func refresh() -> void:
	_restore()
	energy = MAX_ENERGY
	immune_ticks = 0


## Brings the courier back after a lost life.
func revive() -> void:
	_restore()
	energy = maxf(energy, REVIVAL_ENERGY)
	immune_ticks = REVIVAL_IMMUNE_TICKS


## Only one hit counts in a tick: a piercing one before others, then the largest, then the first.
## `source` is the caller's own number for the hit, and comes back in the signals.
func report_hit(source: int, amount: int, pierces: bool) -> void:
	var hit := Hit.new(source, amount, pierces)
	if _pending_hit == null or hit.outranks(_pending_hit):
		_pending_hit = hit


## Accepts a repair unless there is nothing left to mend. It cannot undo a fatal hit.
func offer_repair(amount: int) -> bool:
	if health == 0 or health + _pending_repair >= MAX_HEALTH:
		return false
	_pending_repair += amount
	return true


## Takes a life, whatever the shield and immunity.
func kill() -> void:
	if health == 0:
		return
	health = 0
	lives -= 1
	shield_up = false
	died.emit()


## One tick: the shield answers its key, then the hit lands, then repairs, then energy flows.
func step(wants_shield: bool, is_laden: bool) -> void:
	if health == 0:
		return
	_count_down()
	_answer_key(wants_shield)
	if _pending_hit != null:
		var hit := _pending_hit
		_pending_hit = null
		_settle(hit)
	if health > 0:
		health = mini(health + _pending_repair, MAX_HEALTH)
		_pending_repair = 0
		_flow_energy(is_laden)


func _restore() -> void:
	health = MAX_HEALTH
	shield_up = false
	_pending_hit = null
	_pending_repair = 0
	_guard_ticks = 0
	_lockout_ticks = 0
	_parry_ticks = 0
	_recharge_wait = 0
	_needs_release = false


func _count_down() -> void:
	immune_ticks = maxi(immune_ticks - 1, 0)
	_guard_ticks = maxi(_guard_ticks - 1, 0)
	_lockout_ticks = maxi(_lockout_ticks - 1, 0)
	_parry_ticks = maxi(_parry_ticks - 1, 0)


func _answer_key(wants_shield: bool) -> void:
	if not wants_shield:
		shield_up = false
		_needs_release = false
	elif not shield_up and _can_raise():
		shield_up = true
		energy -= RAISE_COST
		_parry_ticks = PARRY_TICKS
		shield_raised.emit()


func _can_raise() -> bool:
	return energy >= ENERGY_TO_RAISE and _lockout_ticks == 0 and not _needs_release


func _settle(hit: Hit) -> void:
	if immune_ticks > 0:
		return
	if hit.pierces or not shield_up:
		_wound(hit.source, hit.amount)
	elif _guard_ticks == 0:
		_guard_ticks = GUARD_TICKS
		if _parry_ticks > 0:
			parried.emit(hit.source)
		else:
			_block(hit)


func _block(hit: Hit) -> void:
	var excess := hit.amount - energy
	blocked.emit(hit.source)
	_drain(hit.amount)
	if excess > 0.0:
		_wound(hit.source, ceili(excess))


func _wound(source: int, amount: int) -> void:
	if amount >= health:
		kill()
		return
	health -= amount
	immune_ticks = IMMUNE_TICKS
	hurt.emit(source)


func _drain(amount: float) -> void:
	energy = maxf(energy - amount, 0.0)
	_recharge_wait = RECHARGE_DELAY_TICKS
	if energy == 0.0:
		shield_up = false
		_lockout_ticks = LOCKOUT_TICKS
		_needs_release = true
		shield_broke.emit()


func _flow_energy(is_laden: bool) -> void:
	if shield_up:
		_drain(DRAIN_PER_TICK)
	elif _recharge_wait > 0:
		_recharge_wait -= 1
	else:
		var gain := LADEN_RECHARGE_PER_TICK if is_laden else RECHARGE_PER_TICK
		energy = minf(energy + gain, MAX_ENERGY)


class Hit:
	var source: int
	var amount: int
	var pierces: bool

	func _init(hit_source: int, hit_amount: int, hit_pierces: bool) -> void:
		source = hit_source
		amount = hit_amount
		pierces = hit_pierces

	func outranks(other: Hit) -> bool:
		if pierces != other.pierces:
			return pierces
		return amount > other.amount
