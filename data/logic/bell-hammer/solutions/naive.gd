class_name Hammer
extends RefCounted
## Heeds a press only while the ringer is idle.

signal move_started(move: String)
signal strike_began(move: String)
## The reason is "finished", "cancelled", "bounced" or "interrupted".
signal move_ended(move: String, reason: String)
signal refused

const MAX_STAMINA := 100
const SECOND_WIND := 50
const REST_TICKS := 30
const HIT_REWARD := 5
const CHAIN_TICKS := 20
const UNTIL_LANDING := -1
const COMBO: Array[String] = ["tap", "backhand", "toll"]
const MOVES := {
	"tap": {"windup": 4, "strike": 4, "recover": 10, "cost": 15, "damage": 1},
	"backhand": {"windup": 4, "strike": 4, "recover": 10, "cost": 15, "damage": 1},
	"toll": {"windup": 10, "strike": 5, "recover": 18, "cost": 30, "damage": 3},
	"plunge": {"windup": 6, "strike": UNTIL_LANDING, "recover": 12, "cost": 20, "damage": 2},
	"dash": {"windup": 0, "strike": 10, "recover": 0, "cost": 25, "damage": 0},
}

## A key of MOVES, or "none".
var move := "none"
## "idle", "windup", "strike" or "recover".
var phase := "idle"
var stamina := MAX_STAMINA
var winded := false

var _phase_left := 0
var _queued := ""
var _chain := 0
var _idle_ticks := 0
var _paid := 0
var _air_dash_spent := false
var _struck: Array[String] = []


## Advances one tick. `swing` and `dash` are true only on the tick of the press.
func step(swing: bool, dash: bool, down: bool, grounded: bool) -> void:
	if grounded:
		_air_dash_spent = false
	_advance(grounded)
	if dash and phase == "idle":
		_queued = "dash"
	elif swing and phase == "idle":
		_queued = "plunge" if down else "swing"
	if _queued == "dash":
		_try_dash(grounded)
	elif _queued != "":
		_try_swing(grounded)
	if phase == "idle":
		_rest()


## Reports that the hammer touches a target, and returns the damage: 0 unless this is a blow.
func land_on(target: String) -> int:
	if phase != "strike" or move == "dash" or target in _struck:
		return 0
	if _struck.is_empty():
		_gain(HIT_REWARD)
	_struck.append(target)
	return MOVES[move].damage


## Ends a falling plunge without its recovery. Returns whether there was one.
func bounce() -> bool:
	if move != "plunge" or phase != "strike":
		return false
	_air_dash_spent = false
	_end("bounced")
	return true


## The ringer was hurt: the move, the combo and any remembered press are lost.
func interrupt() -> void:
	_queued = ""
	_chain = 0
	if phase != "idle":
		_end("interrupted")


func reset() -> void:
	interrupt()
	stamina = MAX_STAMINA
	winded = false
	_air_dash_spent = false
	_idle_ticks = 0


func _advance(grounded: bool) -> void:
	if phase == "idle":
		return
	if _phase_left == UNTIL_LANDING:
		if not grounded:
			return
	else:
		_phase_left -= 1
		if _phase_left > 0:
			return
	if phase == "windup":
		_enter("strike")
	elif phase == "strike" and MOVES[move].recover > 0:
		_enter("recover")
	else:
		_end("finished")


func _try_dash(grounded: bool) -> void:
	_queued = ""
	if winded or _air_dash_spent:
		refused.emit()
		return
	_air_dash_spent = not grounded
	_begin("dash")


func _try_swing(grounded: bool) -> void:
	if phase != "idle":
		return
	var plunging := _queued == "plunge" and not grounded
	_queued = ""
	if winded:
		refused.emit()
	else:
		_begin("plunge" if plunging else COMBO[_chain])


func _begin(next: String) -> void:
	move = next
	_chain = (COMBO.find(next) + 1) % COMBO.size()
	_idle_ticks = 0
	_struck.clear()
	_paid = mini(MOVES[next].cost, stamina)
	stamina -= _paid
	winded = stamina == 0
	move_started.emit(next)
	_enter("windup" if MOVES[next].windup > 0 else "strike")


func _enter(next: String) -> void:
	phase = next
	_phase_left = MOVES[move][next]
	if next == "strike":
		strike_began.emit(move)


func _end(reason: String) -> void:
	var ended := move
	move = "none"
	phase = "idle"
	move_ended.emit(ended, reason)


func _rest() -> void:
	_idle_ticks += 1
	if _idle_ticks >= CHAIN_TICKS:
		_chain = 0
	if _idle_ticks > REST_TICKS:
		_gain(1)


func _gain(amount: int) -> void:
	stamina = mini(stamina + amount, MAX_STAMINA)
	if stamina >= SECOND_WIND:
		winded = false
