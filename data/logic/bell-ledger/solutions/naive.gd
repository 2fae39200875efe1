class_name Ledger
extends RefCounted
## Takes each harm as it is reported.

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

var _dying_left := 0
var _fell := false
var _rang := false
var _touched := ""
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
	_forget_reports()


## Offers a pickup, and returns whether it was taken.
func take(kind: String) -> bool:
	if state != "alive":
		return false
	match kind:
		"heart":
			if health == MAX_HEALTH:
				return false
			health += 1
		"hourglass":
			ticks_left += HOURGLASS_SECONDS * TICKS_PER_SECOND
		"purse":
			carried += purse
			purse = 0
		_:
			carried += COG_VALUES[kind]
	return true


func report_harm(amount: int) -> void:
	if state == "alive" and grace == 0:
		var lost := mini(amount, health)
		health -= lost
		grace = GRACE_TICKS + 1
		wounded.emit(lost)


func report_fall() -> void:
	_fell = true


func report_checkpoint(id: String) -> void:
	_touched = id


func report_bell() -> void:
	_rang = true


func report_slain(id: String) -> void:
	if id not in _slain_for_now and id not in _slain_for_good:
		_slain_for_now.append(id)


## The foes that a respawn does not bring back.
func slain_for_good() -> Array[String]:
	return _slain_for_good.duplicate()


## Settles one tick. `safe_spot` is where a purse would be dropped.
func step(safe_spot: Vector2) -> void:
	if state == "alive":
		_settle(safe_spot)
	elif state == "dying":
		_dying_left -= 1
		if _dying_left == 0:
			_rise()
	_forget_reports()


func _settle(safe_spot: Vector2) -> void:
	if _touched != "":
		_rest_at(_touched)
	if _rang:
		_clear_level()
		return
	grace = maxi(grace - 1, 0)
	if _fell:
		health = 0
	ticks_left = maxi(ticks_left - 1, 0)
	if ticks_left == 0:
		_lose("time")
	elif health == 0:
		_die(safe_spot)


func _rest_at(id: String) -> void:
	_bank()
	if id != checkpoint:
		checkpoint = id
		health = MAX_HEALTH
		checkpoint_lit.emit(id)


func _bank() -> void:
	var owed := floori(float(banked % COGS_PER_LIFE + carried) / COGS_PER_LIFE)
	score += carried * POINTS.cog + _slain_for_now.size() * POINTS.foe
	banked += carried
	carried = 0
	_slain_for_good.append_array(_slain_for_now)
	_slain_for_now.clear()
	for _life in mini(owed, MAX_LIVES - lives):
		lives += 1
		life_earned.emit()


func _clear_level() -> void:
	_bank()
	score += floori(float(ticks_left) / TICKS_PER_SECOND) * POINTS.second
	state = "cleared"
	level_cleared.emit()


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


func _rise() -> void:
	if lives == 0:
		_lose("lives")
		return
	state = "alive"
	health = MAX_HEALTH
	grace = GRACE_TICKS
	respawned.emit(checkpoint)


func _lose(cause: String) -> void:
	state = "lost"
	run_lost.emit(cause)


func _forget_reports() -> void:
	_fell = false
	_rang = false
	_touched = ""
