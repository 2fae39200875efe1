# gdlint: disable=unused-argument
class_name PackMind
extends RefCounted
## What the chasers of a level are up to: who sleeps, who howls, and whose turn it is to hunt.
## Places are in centimetres on the ground, and times in steps.

signal howled(id: int)
signal mood_changed(id: int, mood: String)

const ASLEEP := "asleep"
const STALKING := "stalking"
const HUNTING := "hunting"
const RESTING := "resting"
const STUNNED := "stunned"
const RETURNING := "returning"
const GONE := "gone"

const REST_STEPS := 75
const STUN_STEPS := 120
const HOWL_STEPS := 20
const HUNTERS := 2
const LADEN_HUNTERS := 3
const NOTICE_RANGE := 500
const KEEN_RANGE := 800
const BLAST_RANGE := 900
const HOWL_RANGE := 600
const STALK_RANGE := 300
const LEASH := 700
const RALLY_LEASH := 350
const BED := 5

## By id.
var moods: Array[String] = []


## Starts a level, with a sleeping chaser at each home.
func muster(homes: Array[Vector2i]) -> void:
	pass


## A chaser has touched the courier.
func report_touch(id: int) -> void:
	pass


## The courier has parried a chaser.
func report_parry(id: int) -> void:
	pass


## A chaser has been destroyed.
func report_gone(id: int) -> void:
	pass


## A cell has burst.
func report_blast(spot: Vector2i) -> void:
	pass


## The courier has died.
func call_off() -> void:
	pass


## Settles one tick, and returns where each chaser heads for.
func step(spots: Array[Vector2i], courier: Vector2i, is_laden: bool) -> Array[Vector2i]:
	return []
