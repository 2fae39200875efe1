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

var _members: Array[Member] = []
var _blasts: Array[Vector2i] = []
var _courier := Vector2i.ZERO
var _now := 0


## Starts a level, with a sleeping chaser at each home.
func muster(homes: Array[Vector2i]) -> void:
	_blasts.clear()
	_members.clear()
	for id in homes.size():
		_members.append(Member.new(id, homes[id]))
	_publish()


## A chaser has touched the courier.
func report_touch(id: int) -> void:
	_members[id].touched = true


## The courier has parried a chaser.
func report_parry(id: int) -> void:
	_members[id].parried = true


## A chaser has been destroyed.
func report_gone(id: int) -> void:
	_members[id].destroyed = true


## A cell has burst.
func report_blast(spot: Vector2i) -> void:
	_blasts.append(spot)


## The courier has died.
func call_off() -> void:
	_blasts.clear()
	for member in _members:
		member.touched = false
		member.parried = false
		member.howl_due = Member.NEVER
		member.resumes = RETURNING
		if member.mood in [STALKING, HUNTING, RESTING]:
			_become(member, RETURNING)
	_publish()


## Settles one tick, and returns where each chaser heads for.
func step(spots: Array[Vector2i], courier: Vector2i, is_laden: bool) -> Array[Vector2i]:
	_now += 1
	_courier = courier
	for member in _members:
		member.spot = spots[member.id]
		_count_down(member)
		_settle_reports(member)
		_mind_the_leash(member)
	var howls := _hear_howls()
	for member in _members:
		_rouse(member, howls, is_laden)
	_blasts.clear()
	_share_places(LADEN_HUNTERS if is_laden else HUNTERS)
	_publish()
	var goals: Array[Vector2i] = []
	for member in _members:
		if member.mood != member.announced:
			member.announced = member.mood
			mood_changed.emit(member.id, member.mood)
		goals.append(_goal_of(member))
	return goals


func _publish() -> void:
	moods.assign(_members.map(func(member: Member) -> String: return member.mood))


func _become(member: Member, mood: String) -> void:
	member.mood = mood
	member.since = _now
	if mood in [STUNNED, RETURNING, GONE]:
		member.howl_due = Member.NEVER


func _count_down(member: Member) -> void:
	if member.mood == RESTING:
		member.rest -= 1
		if member.rest == 0:
			_become(member, STALKING)
	elif member.mood == STUNNED and _now - member.since == STUN_STEPS:
		_become(member, member.resumes)


func _settle_reports(member: Member) -> void:
	if member.destroyed:
		_become(member, GONE)
	elif member.parried:
		if member.mood != STUNNED:
			member.resumes = member.mood if member.mood in [RESTING, RETURNING] else STALKING
		member.grudge = true
		_become(member, STUNNED)
	elif member.touched and member.mood == HUNTING:
		member.grudge = false
		member.rest = REST_STEPS
		_become(member, RESTING)
	member.touched = false
	member.parried = false


func _mind_the_leash(member: Member) -> void:
	if member.mood in [STALKING, HUNTING] and not member.is_near(member.home, LEASH):
		_become(member, RETURNING)
	elif member.mood == RETURNING and member.is_near(member.home, BED):
		_become(member, ASLEEP)


func _hear_howls() -> Array[Vector2i]:
	var howls: Array[Vector2i] = []
	for member in _members:
		if member.howl_due == _now:
			howls.append(member.howl_spot)
			howled.emit(member.id)
	return howls


func _rouse(member: Member, howls: Array[Vector2i], is_laden: bool) -> void:
	var called := howls.any(member.is_near.bind(HOWL_RANGE))
	if member.mood == ASLEEP:
		var sight := KEEN_RANGE if is_laden or member.grudge else NOTICE_RANGE
		if called or member.is_near(_courier, sight) or _blasts.any(member.is_near.bind(BLAST_RANGE)):
			_become(member, STALKING)
			member.howl_due = _now + HOWL_STEPS
			member.howl_spot = member.spot
	elif member.mood == RETURNING and called and member.is_near(member.home, RALLY_LEASH):
		_become(member, STALKING)


func _share_places(places: int) -> void:
	while _in_mood(HUNTING).size() > places:
		_become(_worst(_in_mood(HUNTING)), STALKING)
	var queue := _in_mood(STALKING)
	queue.sort_custom(func(one: Member, other: Member) -> bool: return _rank(one) < _rank(other))
	for member in queue:
		var hunters := _in_mood(HUNTING)
		var meek := hunters.filter(func(hunter: Member) -> bool: return not hunter.grudge)
		if hunters.size() < places:
			_become(member, HUNTING)
		elif member.grudge and not meek.is_empty():
			_become(_worst(meek), STALKING)
			_become(member, HUNTING)


func _in_mood(mood: String) -> Array[Member]:
	return _members.filter(func(member: Member) -> bool: return member.mood == mood)


func _rank(member: Member) -> Vector4i:
	return Vector4i(0 if member.grudge else 1, member.since, _gap(member), member.id)


func _worst(hunters: Array) -> Member:
	var worst: Member = hunters[0]
	for hunter: Member in hunters:
		if _gap(hunter) >= _gap(worst):
			worst = hunter
	return worst


func _gap(member: Member) -> int:
	return member.spot.distance_squared_to(_courier)


func _goal_of(member: Member) -> Vector2i:
	var closing := member.mood == STALKING and not member.is_near(_courier, STALK_RANGE)
	if closing or member.mood == HUNTING:
		return _courier
	return member.home if member.mood == RETURNING else member.spot


class Member:
	const NEVER := -1

	var id: int
	var home: Vector2i
	var spot: Vector2i
	var mood := ASLEEP
	var announced := ASLEEP
	var resumes := STALKING
	## The step in which it took its mood.
	var since := 0
	var rest := 0
	var grudge := false
	var howl_due := NEVER
	var howl_spot: Vector2i
	var touched := false
	var parried := false
	var destroyed := false

	func _init(number: int, bed: Vector2i) -> void:
		id = number
		home = bed

	func is_near(place: Vector2i, reach: int) -> bool:
		return spot.distance_squared_to(place) <= reach * reach
