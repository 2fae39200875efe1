class_name Hammer
extends RefCounted
## Decides what the ringer is doing with the hammer: the combo, the plunge, the dash, and the
## stamina that pays for them. Call `step` once a tick; all durations are in ticks.

signal move_started(move: String)
signal strike_began(move: String)
## The reason is "finished", "cancelled", "bounced" or "interrupted".
signal move_ended(move: String, reason: String)
signal refused

enum Press { NONE, SWING, DOWN_SWING, DASH }

const MAX_STAMINA := 100
const SECOND_WIND := 50
const REST_TICKS := 30
const HIT_REWARD := 5
const CHAIN_TICKS := 20
const UNTIL_LANDING := -1
const PHASES: Array[String] = ["idle", "windup", "strike", "recover"]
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

var _press := Press.NONE
var _phase_left := 0
var _combo_index := 0
var _rest_count := 0
var _paid := 0
var _air_dash_spent := false
var _struck: Array[String] = []


## Advances one tick. `swing` and `dash` are true only on the tick of the press.
func step(swing: bool, dash: bool, down: bool, grounded: bool) -> void:
	if grounded:
		_air_dash_spent = false
	_advance(grounded)
	_note_presses(swing, dash, down)
	if _press == Press.DASH:
		_try_dash(grounded)
	elif _press != Press.NONE:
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
	return MOVES[move]["damage"]


## Ends a falling plunge without its recovery. Returns whether there was one.
func bounce() -> bool:
	if move != "plunge" or phase != "strike":
		return false
	_air_dash_spent = false
	_end_move("bounced")
	return true


## The ringer was hurt: the move, the combo and any remembered press are lost.
func interrupt() -> void:
	_press = Press.NONE
	_combo_index = 0
	_end_move("interrupted")


func reset() -> void:
	interrupt()
	stamina = MAX_STAMINA
	winded = false
	_rest_count = 0
	_air_dash_spent = false


func _advance(grounded: bool) -> void:
	if phase == "idle":
		return
	if _phase_left == UNTIL_LANDING:
		if grounded:
			_enter_next_phase()
		return
	_phase_left -= 1
	if _phase_left == 0:
		_enter_next_phase()


func _enter_next_phase() -> void:
	for next: String in PHASES.slice(PHASES.find(phase) + 1):
		_phase_left = MOVES[move][next]
		if _phase_left != 0:
			phase = next
			if phase == "strike":
				strike_began.emit(move)
			return
	_end_move("finished")


func _note_presses(swing: bool, dash: bool, down: bool) -> void:
	if dash:
		if move != "dash":
			_press = Press.DASH
	elif swing and phase != "windup" and _press != Press.DASH:
		_press = Press.DOWN_SWING if down else Press.SWING


func _try_swing(grounded: bool) -> void:
	if phase != "idle":
		return
	var plunges := _press == Press.DOWN_SWING and not grounded
	_press = Press.NONE
	if winded:
		refused.emit()
	else:
		_start_move("plunge" if plunges else COMBO[_combo_index])


func _try_dash(grounded: bool) -> void:
	if phase == "strike":
		return
	_press = Press.NONE
	if winded or _air_dash_spent:
		refused.emit()
		return
	if phase == "windup":
		_gain(_paid)
	_end_move("cancelled")
	_air_dash_spent = not grounded
	_start_move("dash")


func _start_move(next: String) -> void:
	move = next
	_combo_index = (_combo_index + 1) % COMBO.size() if move in COMBO else 0
	_rest_count = 0
	_struck.clear()
	_pay(MOVES[move]["cost"])
	move_started.emit(move)
	_enter_next_phase()


func _end_move(reason: String) -> void:
	if phase == "idle":
		return
	var ended := move
	move = "none"
	phase = "idle"
	move_ended.emit(ended, reason)


func _rest() -> void:
	_rest_count += 1
	if _rest_count >= CHAIN_TICKS:
		_combo_index = 0
	if _rest_count > REST_TICKS:
		_gain(1)


func _pay(cost: int) -> void:
	_paid = mini(cost, stamina)
	stamina -= _paid
	if stamina == 0:
		winded = true


func _gain(amount: int) -> void:
	stamina = mini(stamina + amount, MAX_STAMINA)
	if stamina >= SECOND_WIND:
		winded = false
