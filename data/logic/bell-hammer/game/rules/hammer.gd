# gdlint: disable=unused-argument
class_name Hammer
extends RefCounted
## Decides what the ringer is doing with the hammer: the combo, the plunge, the dash, and the
## stamina that pays for them. Call `step` once a tick; all durations are in ticks.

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


## Advances one tick. `swing` and `dash` are true only on the tick of the press.
func step(swing: bool, dash: bool, down: bool, grounded: bool) -> void:
	pass


## Reports that the hammer touches a target, and returns the damage: 0 unless this is a blow.
func land_on(target: String) -> int:
	return 0


## Ends a falling plunge without its recovery. Returns whether there was one.
func bounce() -> bool:
	return false


## The ringer was hurt: the move, the combo and any remembered press are lost.
func interrupt() -> void:
	pass


func reset() -> void:
	pass
