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
var _now := 0
var _touched: Array[int] = []
var _parried: Array[int] = []
var _destroyed: Array[int] = []
var _blasts: Array[Vector2i] = []


## Starts a level, with a sleeping chaser at each home.
func muster(homes: Array[Vector2i]) -> void:
	_members.clear()
	for home in homes:
		_members.append(Member.new(_members.size(), home))
	moods.resize(homes.size())
	moods.fill(ASLEEP)
	_destroyed.clear()
	_forget_skirmishes()


## A chaser has touched the courier.
func report_touch(id: int) -> void:
	_touched.append(id)


## The courier has parried a chaser.
func report_parry(id: int) -> void:
	_parried.append(id)


## A chaser has been destroyed.
func report_gone(id: int) -> void:
	_destroyed.append(id)


## A cell has burst.
func report_blast(spot: Vector2i) -> void:
	_blasts.append(spot)


## The courier has died.
func call_off() -> void:
	for member in _members:
		member.howl_due = Member.NEVER
		if moods[member.id] in [STALKING, HUNTING, RESTING]:
			_become(member, RETURNING)
		elif moods[member.id] == STUNNED:
			member.resumes = RETURNING
	_forget_skirmishes()


## Settles one tick, and returns where each chaser heads for.
func step(spots: Array[Vector2i], courier: Vector2i, is_laden: bool) -> Array[Vector2i]:
	_now += 1
	for member in _members:
		member.spot = spots[member.id]
		member.gap_squared = member.spot.distance_squared_to(courier)
		_recover(member)
		_heed_reports(member)
		_heed_leash(member)
	var howls := _sound_howls()
	for member in _members:
		_rouse(member, howls, courier, is_laden)
	_share_places(LADEN_HUNTERS if is_laden else HUNTERS)
	_destroyed.clear()
	_forget_skirmishes()
	var goals: Array[Vector2i] = []
	for member in _members:
		if member.announced != moods[member.id]:
			member.announced = moods[member.id]
			mood_changed.emit(member.id, member.announced)
		goals.append(_goal_of(member, courier))
	return goals


## Forgets every report but those of destroyed chasers.
func _forget_skirmishes() -> void:
	_touched.clear()
	_parried.clear()
	_blasts.clear()


func _become(member: Member, mood: String) -> void:
	moods[member.id] = mood
	if mood == STALKING:
		member.stalks_since = _now
	elif mood in [STUNNED, RETURNING, GONE]:
		member.howl_due = Member.NEVER


func _recover(member: Member) -> void:
	if moods[member.id] == RESTING:
		member.rest -= 1
		if member.rest == 0:
			_become(member, STALKING)
	elif moods[member.id] == STUNNED:
		member.stun -= 1
		if member.stun == 0:
			_become(member, member.resumes)


func _heed_reports(member: Member) -> void:
	var mood := moods[member.id]
	if mood == GONE:
		return
	if member.id in _destroyed:
		_become(member, GONE)
	elif member.id in _parried:
		if mood != STUNNED:
			member.resumes = mood if mood in [RESTING, RETURNING] else STALKING
		member.stun = STUN_STEPS
		member.has_grudge = true
		_become(member, STUNNED)
	elif member.id in _touched and mood == HUNTING:
		member.rest = REST_STEPS
		member.has_grudge = false
		_become(member, RESTING)


func _heed_leash(member: Member) -> void:
	if moods[member.id] in [STALKING, HUNTING] and not member.is_near(member.home, LEASH):
		_become(member, RETURNING)
	elif moods[member.id] == RETURNING and member.is_near(member.home, BED):
		_become(member, ASLEEP)


## Returns the spots of the howls that are heard now.
func _sound_howls() -> Array[Vector2i]:
	var howls: Array[Vector2i] = []
	for member in _members:
		if member.howl_due == _now:
			howls.append(member.howl_spot)
			howled.emit(member.id)
	return howls


func _rouse(member: Member, howls: Array[Vector2i], courier: Vector2i, is_laden: bool) -> void:
	var is_called := howls.any(member.is_near.bind(HOWL_RANGE))
	if moods[member.id] == ASLEEP:
		var sight := KEEN_RANGE if is_laden or member.has_grudge else NOTICE_RANGE
		var is_startled := _blasts.any(member.is_near.bind(BLAST_RANGE))
		if is_called or is_startled or member.is_near(courier, sight):
			_become(member, STALKING)
			member.howl_due = _now + HOWL_STEPS
			member.howl_spot = member.spot
	elif moods[member.id] == RETURNING and is_called and member.is_near(member.home, RALLY_LEASH):
		_become(member, STALKING)


func _share_places(places: int) -> void:
	while moods.count(HUNTING) > places:
		_become(_worst(_in_mood(HUNTING)), STALKING)
	var queue := _in_mood(STALKING)
	queue.sort_custom(func(a: Member, b: Member) -> bool: return a.rank() < b.rank())
	for member in queue:
		if moods.count(HUNTING) == places and member.has_grudge:
			var meek := _in_mood(HUNTING).filter(func(m: Member) -> bool: return not m.has_grudge)
			if not meek.is_empty():
				_become(_worst(meek), STALKING)
		if moods.count(HUNTING) < places:
			_become(member, HUNTING)


func _in_mood(mood: String) -> Array[Member]:
	return _members.filter(func(member: Member) -> bool: return moods[member.id] == mood)


## The hunters are in order of id.
func _worst(hunters: Array) -> Member:
	var worst: Member = hunters[0]
	for hunter: Member in hunters:
		if hunter.gap_squared >= worst.gap_squared:
			worst = hunter
	return worst


func _goal_of(member: Member, courier: Vector2i) -> Vector2i:
	var mood := moods[member.id]
	if mood == HUNTING or (mood == STALKING and not member.is_near(courier, STALK_RANGE)):
		return courier
	return member.home if mood == RETURNING else member.spot


## All that is known of a chaser, but for its mood.
class Member:
	const NEVER := -1

	var id: int
	var home: Vector2i
	var spot: Vector2i
	## The square of its distance from the courier.
	var gap_squared := 0
	var announced := ASLEEP
	var resumes := STALKING
	var has_grudge := false
	var rest := 0
	var stun := 0
	var stalks_since := 0
	var howl_due := NEVER
	var howl_spot: Vector2i

	func _init(index: int, bed: Vector2i) -> void:
		id = index
		home = bed

	func is_near(point: Vector2i, reach: int) -> bool:
		return spot.distance_squared_to(point) <= reach * reach

	## Its place in the stalkers' queue: the least goes first.
	func rank() -> Array[int]:
		return [0 if has_grudge else 1, stalks_since, gap_squared, id]
