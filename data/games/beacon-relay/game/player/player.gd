class_name Player
extends CharacterBody3D
## The courier: runs, jumps, raises the shield and takes hits.

signal jumped
signal landed
signal grab_requested
signal throw_requested
signal shield_raised
signal shield_broke
signal parried
signal blocked
signal hurt
signal died

const GRAVITY := 24.0
const MAX_FALL_SPEED := 20.0
const COYOTE_TICKS := 6
const JUMP_BUFFER_TICKS := 6
const STAGGER_TICKS := 15
const HARD_LANDING_SPEED := 5.0

@export var camera: FollowCamera
@export var run_speed := 5.0
@export var sprint_speed := 8.0
@export var shielded_speed := 2.5
@export var acceleration := 40.0
@export var jump_speed := 9.0
## What is left of the rise when the jump key is let go early.
@export var short_hop_speed := 3.0
@export var knockback_speed := 6.0

var vitals := Vitals.new()
var facing := Vector3.FORWARD
var is_sprinting := false
var is_laden := false

var _coyote_ticks := 0
var _jump_buffer_ticks := 0
var _stagger_ticks := 0
var _is_jumping := false
## This tick's hits, each an origin and an attacker. Vitals knows them by their index.
var _hits: Array[Dictionary] = []

@onready var hands: Marker3D = $Hands
@onready var reach: Area3D = $Reach
@onready var model: PlayerModel = $Model


func _ready() -> void:
	vitals.shield_raised.connect(shield_raised.emit)
	vitals.shield_broke.connect(shield_broke.emit)
	vitals.blocked.connect(blocked.emit.unbind(1))
	vitals.parried.connect(_on_parried)
	vitals.hurt.connect(_on_hurt)
	vitals.died.connect(_on_died)


func _physics_process(delta: float) -> void:
	vitals.step(Input.is_action_pressed("shield"), is_laden)
	_hits.clear()
	if vitals.health == 0:
		return
	var is_shielded := vitals.shield_up
	if _stagger_ticks > 0:
		_stagger_ticks -= 1
		is_sprinting = false
	else:
		_steer(delta, is_shielded)
		_jump()
		if not is_shielded:
			_use_hands()
	_fall_and_slide(delta)
	if global_position.y < Level.VOID_HEIGHT:
		vitals.kill()
	model.animate(self, delta)


## Sets the courier down at rest, facing up the course.
func place_at(point: Vector3) -> void:
	# A kinematic body would spend one more step where it was, and touch things there.
	PhysicsServer3D.body_set_mode(get_rid(), PhysicsServer3D.BODY_MODE_STATIC)
	global_position = point
	force_update_transform()
	PhysicsServer3D.body_set_mode(get_rid(), PhysicsServer3D.BODY_MODE_KINEMATIC)
	velocity = Vector3.ZERO
	facing = Vector3.FORWARD
	_stagger_ticks = 0
	_jump_buffer_ticks = 0
	model.show()
	camera.snap()


func take_hit(amount: int, origin: Vector3, attacker: Enemy = null, pierces := false) -> void:
	vitals.report_hit(_hits.size(), amount, pierces)
	_hits.append({"origin": origin, "attacker": attacker})


## Throws the courier upwards. Unlike a jump, this cannot be cut short.
func launch(speed: float) -> void:
	velocity.y = speed
	_is_jumping = false
	_coyote_ticks = 0


func _steer(delta: float, is_shielded: bool) -> void:
	var stick := Input.get_vector("move_left", "move_right", "move_forward", "move_back")
	var direction := Vector3(stick.x, 0.0, stick.y).rotated(Vector3.UP, camera.rotation.y)
	var is_moving := not direction.is_zero_approx()
	if is_moving:
		facing = direction.normalized()
	is_sprinting = is_moving and not is_shielded and Input.is_action_pressed("sprint")
	var speed := run_speed
	if is_shielded:
		speed = shielded_speed
	elif is_sprinting:
		speed = sprint_speed
	var flat := Vector3(velocity.x, 0.0, velocity.z)
	_set_ground_velocity(flat.move_toward(direction * speed, acceleration * delta))


func _jump() -> void:
	if Input.is_action_just_pressed("jump"):
		_jump_buffer_ticks = JUMP_BUFFER_TICKS
	if _jump_buffer_ticks > 0 and _coyote_ticks > 0:
		velocity.y = jump_speed
		_jump_buffer_ticks = 0
		_coyote_ticks = 0
		_is_jumping = true
		jumped.emit()
	elif _is_jumping and not Input.is_action_pressed("jump"):
		velocity.y = minf(velocity.y, short_hop_speed)
		_is_jumping = false
	_jump_buffer_ticks = maxi(_jump_buffer_ticks - 1, 0)


func _use_hands() -> void:
	if Input.is_action_just_pressed("grab"):
		grab_requested.emit()
	elif Input.is_action_just_pressed("throw"):
		throw_requested.emit()


func _fall_and_slide(delta: float) -> void:
	velocity.y = maxf(velocity.y - GRAVITY * delta, -MAX_FALL_SPEED)
	var fall_speed := -velocity.y
	move_and_slide()
	if is_on_floor():
		_coyote_ticks = COYOTE_TICKS
		if fall_speed > HARD_LANDING_SPEED:
			landed.emit()
	else:
		_coyote_ticks = maxi(_coyote_ticks - 1, 0)


func _set_ground_velocity(flat: Vector3) -> void:
	velocity.x = flat.x
	velocity.z = flat.z


func _on_parried(source: int) -> void:
	if is_instance_valid(_hits[source].attacker):
		var attacker: Enemy = _hits[source].attacker
		attacker.stun()
	parried.emit()


func _on_hurt(source: int) -> void:
	var away: Vector3 = global_position - _hits[source].origin
	away.y = 0.0
	var direction := -facing if away.length() < 0.1 else away.normalized()
	_set_ground_velocity(direction * knockback_speed)
	_stagger_ticks = STAGGER_TICKS
	hurt.emit()


func _on_died() -> void:
	model.hide()
	died.emit()
