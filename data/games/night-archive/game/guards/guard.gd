class_name Guard
extends Node3D
## A watchman, warden or hound: what it notices, and what it does about it.

signal state_changed
signal gave_chase
signal struck

const PATROL := "patrol"
const WATCH := "watch"
const INVESTIGATE := "investigate"
const SEARCH := "search"
const RETURN := "return"
const CHASE := "chase"
const ROUSE := "rouse"
const DOWN := "down"

const BRUSH_RANGE := 0.6
const PURSUIT_RANGE := 9.0
const STRIKE_RANGE := 1.0
const STRIKE_REST_TICKS := 75
const SHOUT_RADIUS := 8.0
const SEARCH_TICKS := 180
const SEARCH_DEGREES := 120.0
const BODY_RANGE := 6.0
const ROUSE_RANGE := 1.0

@export var kind := "watchman"
## The points of its round after its post, as x and z. With none, it stands sentry.
@export var route := PackedVector2Array()
@export var patrol_speed := 1.5
@export var hurry_speed := 2.5
@export var chase_speed := 4.5
@export var harm := 30
## A factor on the radius of every noise.
@export var hearing := 1.0
@export var can_be_felled := true
## Whether it lights lamps, pockets coins and rouses the fallen.
@export var has_hands := true
## The metal of the key on its belt, if it has one.
@export var key := ""
@export var key_scene: PackedScene

var state := PATROL
var suspicion := Suspicion.new()

var _has_thief := false
var _lead := Vector3.ZERO
var _fallen: Guard
var _search_left := 0
var _rest_left := 0

@onready var sight: Sight = $Sight
@onready var _heist := Heist.of(self)
@onready var _walker := Walker.new(self, _heist.storey.paths)
@onready var _beat := Beat.new(self, _walker)


func _physics_process(delta: float) -> void:
	if state == DOWN:
		return
	_keep_watch(delta)
	match state:
		PATROL:
			_beat.walk(patrol_speed, delta)
		WATCH:
			_walker.face(_lead, delta)
		INVESTIGATE:
			if _walker.approach(_lead, hurry_speed, delta):
				_begin_search()
		SEARCH:
			_search(delta)
		RETURN:
			if _beat.rejoin(patrol_speed, delta):
				_enter(PATROL)
		CHASE:
			_pursue(delta)
		ROUSE:
			_go_to_fallen(delta)


func is_calm() -> bool:
	return state == PATROL or state == RETURN


func resume_post() -> void:
	if state == DOWN:
		return
	_forget()
	_beat.restart()
	_enter(PATROL)


## Goes to look at a place, unless it has something better to do.
func investigate(place: Vector3) -> void:
	if state in [CHASE, WATCH, ROUSE, DOWN]:
		return
	if is_calm():
		Sfx.play("Huh")
	_lead = place
	_enter(INVESTIGATE)


func take_blow() -> void:
	if can_be_felled:
		Sfx.play("Thud")
		fall()
	else:
		Sfx.play("Clang")
		_lead = _heist.thief.position
		_give_chase()


func fall() -> void:
	_forget()
	remove_from_group("gb_enemy")
	if key != "":
		_drop_key()
	_enter(DOWN)


func wake() -> void:
	add_to_group("gb_enemy")
	_begin_search()


func _enter(next: String) -> void:
	if next != state:
		state = next
		state_changed.emit()


func _forget() -> void:
	suspicion.level = 0.0
	_has_thief = false
	_rest_left = 0


func _drop_key() -> void:
	var dropped: KeyLoot = key_scene.instantiate()
	dropped.metal = key
	dropped.position = position
	_heist.storey.add_child(dropped)
	key = ""


func _keep_watch(delta: float) -> void:
	var thief := _heist.thief
	_has_thief = _perceives(thief)
	if _has_thief:
		_lead = thief.position
		_size_up(thief, delta)
	elif state != CHASE:
		suspicion.fade(delta)
		if state == WATCH:
			_enter(INVESTIGATE if suspicion.is_nagging() else RETURN)
		elif has_hands and state != ROUSE:
			_look_for_fallen()


func _perceives(thief: Thief) -> bool:
	if thief.is_hidden():
		return state == CHASE and _has_thief
	var gap := position.distance_to(thief.position)
	if state == CHASE:
		return gap <= PURSUIT_RANGE and sight.has_line_to(thief)
	return gap <= BRUSH_RANGE or sight.sees(thief)


func _size_up(thief: Thief, delta: float) -> void:
	suspicion.grow(delta, thief.is_lit, _heist.alarm.is_ringing())
	if suspicion.is_certain() or position.distance_to(thief.position) <= BRUSH_RANGE:
		_give_chase()
		return
	if is_calm():
		Sfx.play("Huh")
	_enter(WATCH)


func _give_chase() -> void:
	suspicion.level = Suspicion.CERTAIN
	if state == CHASE:
		return
	_enter(CHASE)
	Sfx.play("Shout")
	gave_chase.emit()


func _pursue(delta: float) -> void:
	if _rest_left > 0:
		_rest_left -= 1
		_walker.face(_lead, delta)
	elif _has_thief and position.distance_to(_lead) <= STRIKE_RANGE:
		_rest_left = STRIKE_REST_TICKS
		struck.emit()
		_heist.thief.hurt(harm)
	elif _walker.approach(_lead, chase_speed, delta) and not _has_thief:
		_begin_search()


func _begin_search() -> void:
	_search_left = SEARCH_TICKS
	_enter(SEARCH)


func _search(delta: float) -> void:
	rotate_y(deg_to_rad(SEARCH_DEGREES) * delta)
	_search_left -= 1
	if _search_left <= 0:
		_enter(RETURN)


func _look_for_fallen() -> void:
	for other in _heist.guards:
		if other.state != DOWN or not sight.takes_in(other.position, BODY_RANGE):
			continue
		if Flat.is_clear(self, position, other.position, Flat.WALLS):
			_fallen = other
			_enter(ROUSE)
			return


func _go_to_fallen(delta: float) -> void:
	if _fallen.state != DOWN:
		_begin_search()
	elif position.distance_to(_fallen.position) <= ROUSE_RANGE:
		_heist.alarm.trip(_fallen.position)
		_fallen.wake()
		_begin_search()
	elif _walker.approach(_fallen.position, hurry_speed, delta):
		_begin_search()
