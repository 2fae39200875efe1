# gdlint: disable=unused-argument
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


func begin_run() -> void:
	pass


func begin_level(seconds: int) -> void:
	pass


## Offers a pickup, and returns whether it was taken.
func take(kind: String) -> bool:
	return false


func report_harm(amount: int) -> void:
	pass


func report_fall() -> void:
	pass


func report_checkpoint(id: String) -> void:
	pass


func report_bell() -> void:
	pass


func report_slain(id: String) -> void:
	pass


## The foes that a respawn does not bring back.
func slain_for_good() -> Array[String]:
	return []


## Settles one tick. `safe_spot` is where a purse would be dropped.
func step(safe_spot: Vector2) -> void:
	pass
