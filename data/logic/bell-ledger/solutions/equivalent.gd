class_name Ledger
extends RefCounted
## The accounts of a run: hearts, lives, cogs, the dropped purse, slain foes, score and clock.
## `step` settles the reports once a tick.

signal wounded(amount: int)
signal died
signal respawned(at_checkpoint: String)
signal checkpoint_lit(id: String)
signal life_earned
signal level_cleared
## The cause is "lives" or "time".
signal run_lost(cause: String)

const TICKS_PER_SECOND := 60
const MAX_HEALTH := 4
const FIRST_LIVES := 3
const MAX_LIVES := 5
const GRACE_TICKS := 60
const DYING_TICKS := 45
const COGS_PER_LIFE := 15
const HOURGLASS_SECONDS := 15
const COG_VALUES := {"cog": 1, "great_cog": 5}
const POINTS := {"cog": 10, "foe": 50, "second": 5}

## "alive", "dying", "cleared" or "lost".
var state := "alive"
var health := MAX_HEALTH
var lives := FIRST_LIVES
var grace := 0
var carried := 0
var banked := 0
var purse := 0
var purse_spot := Vector2.ZERO
var score := 0
var ticks_left := 0
var checkpoint := ""

var _reports := Reports.new()
var _dying_left := 0
var _slain_for_now: Array[String] = []
var _slain_for_good: Array[String] = []


func begin_run() -> void:
	lives = FIRST_LIVES
	carried = 0
	banked = 0
	score = 0


func begin_level(seconds: int) -> void:
	state = "alive"
	health = MAX_HEALTH
	grace = 0
	purse = 0
	ticks_left = seconds * TICKS_PER_SECOND
	checkpoint = ""
	_slain_for_now.clear()
	_slain_for_good.clear()
	_reports = Reports.new()


## Offers a pickup, and returns whether it was taken.
func take(kind: String) -> bool:
	if state != "alive":
		return false
	match kind:
		"cog", "great_cog":
			carried += COG_VALUES[kind]
		"heart" when health < MAX_HEALTH:
			health += 1
		"hourglass":
			ticks_left += HOURGLASS_SECONDS * TICKS_PER_SECOND
		"purse":
			carried += purse
			purse = 0
		_:
			return false
	return true


func report_harm(amount: int) -> void:
	_reports.harm = maxi(_reports.harm, amount)


func report_fall() -> void:
	_reports.fell = true


func report_checkpoint(id: String) -> void:
	_reports.has_checkpoint = true
	_reports.checkpoint = id


func report_bell() -> void:
	_reports.rang_bell = true


func report_slain(id: String) -> void:
	if id not in _slain_for_now and id not in _slain_for_good:
		_slain_for_now.append(id)


## The foes that a respawn does not bring back.
func slain_for_good() -> Array[String]:
	return _slain_for_good.duplicate()


## Settles one tick. `safe_spot` is where a purse would be dropped.
func step(safe_spot: Vector2) -> void:
	var reports := _reports
	_reports = Reports.new()
	match state:
		"alive":
			_step_alive(reports, safe_spot)
		"dying":
			_step_dying()


func _step_alive(reports: Reports, safe_spot: Vector2) -> void:
	if reports.has_checkpoint:
		_reach_checkpoint(reports.checkpoint)
	if reports.rang_bell:
		_clear_level()
		return
	grace = maxi(grace - 1, 0)
	if reports.fell:
		health = 0
	elif reports.harm > 0 and grace == 0:
		_wound(reports.harm)
	ticks_left = maxi(ticks_left - 1, 0)
	if ticks_left == 0:
		_lose("time")
	elif health == 0:
		_die(safe_spot)


func _step_dying() -> void:
	_dying_left -= 1
	if _dying_left > 0:
		return
	if lives <= 0:
		_lose("lives")
		return
	state = "alive"
	health = MAX_HEALTH
	grace = GRACE_TICKS
	respawned.emit(checkpoint)


func _reach_checkpoint(id: String) -> void:
	_bank()
	if id != checkpoint:
		checkpoint = id
		health = MAX_HEALTH
		checkpoint_lit.emit(id)


func _clear_level() -> void:
	_bank()
	@warning_ignore("integer_division")
	var seconds := ticks_left / TICKS_PER_SECOND
	score += seconds * POINTS["second"]
	state = "cleared"
	level_cleared.emit()


func _bank() -> void:
	@warning_ignore("integer_division")
	var milestones := (banked % COGS_PER_LIFE + carried) / COGS_PER_LIFE
	score += carried * POINTS["cog"] + _slain_for_now.size() * POINTS["foe"]
	banked += carried
	carried = 0
	_slain_for_good.append_array(_slain_for_now)
	_slain_for_now.clear()
	for _milestone: int in mini(milestones, MAX_LIVES - lives):
		lives += 1
		life_earned.emit()


func _wound(amount: int) -> void:
	var lost := mini(amount, health)
	health -= lost
	grace = GRACE_TICKS
	wounded.emit(lost)


func _die(safe_spot: Vector2) -> void:
	state = "dying"
	lives -= 1
	grace = 0
	purse = ceili(carried / 2.0)
	purse_spot = safe_spot
	carried = 0
	_slain_for_now.clear()
	_dying_left = DYING_TICKS
	died.emit()


func _lose(cause: String) -> void:
	state = "lost"
	run_lost.emit(cause)


class Reports:
	var harm := 0
	var fell := false
	var rang_bell := false
	var has_checkpoint := false
	var checkpoint := ""
