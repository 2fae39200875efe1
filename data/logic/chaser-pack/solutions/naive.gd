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

var _homes: Array[Vector2i] = []
var _waits := {}


func muster(homes: Array[Vector2i]) -> void:
	_homes = homes
	moods.resize(homes.size())
	moods.fill(ASLEEP)


func report_touch(id: int) -> void:
	if moods[id] == HUNTING:
		_become(id, RESTING, REST_STEPS)


func report_parry(id: int) -> void:
	_become(id, STUNNED, STUN_STEPS)


func report_gone(id: int) -> void:
	_become(id, GONE)


func report_blast(spot: Vector2i) -> void:
	_wake_around(spot, BLAST_RANGE)


func call_off() -> void:
	for id in moods.size():
		if moods[id] != ASLEEP:
			_become(id, RETURNING)


func step(spots: Array[Vector2i], courier: Vector2i, is_laden: bool) -> Array[Vector2i]:
	_wake_around(courier, KEEN_RANGE if is_laden else NOTICE_RANGE)
	var goals := spots.duplicate()
	for id in moods.size():
		_think(id, spots[id].distance_to(_homes[id]), LADEN_HUNTERS if is_laden else HUNTERS)
		var is_far := spots[id].distance_to(courier) > STALK_RANGE
		if moods[id] == HUNTING or (moods[id] == STALKING and is_far):
			goals[id] = courier
		elif moods[id] == RETURNING:
			goals[id] = _homes[id]
	return goals


func _think(id: int, from_home: float, places: int) -> void:
	if moods[id] in [RESTING, STUNNED]:
		_waits[id] -= 1
		if _waits[id] == 0:
			_become(id, STALKING)
	elif moods[id] == RETURNING and from_home <= BED:
		_become(id, ASLEEP)
	elif from_home > LEASH:
		_become(id, RETURNING)
	if moods[id] == STALKING and moods.count(HUNTING) < places:
		_become(id, HUNTING)


func _wake_around(spot: Vector2i, reach: int) -> void:
	for id in moods.size():
		if moods[id] == ASLEEP and _homes[id].distance_to(spot) <= reach:
			_become(id, STALKING)
			howled.emit(id)
			_wake_around(_homes[id], HOWL_RANGE)


func _become(id: int, mood: String, wait := 0) -> void:
	if moods[id] not in [GONE, mood]:
		moods[id] = mood
		_waits[id] = wait
		mood_changed.emit(id, mood)
