class_name Thief
extends CharacterBody3D
## The player: how the thief moves, hides and is hurt.

signal collapsed
signal moved(metres: float)

const STAND := "stand"
const CROUCH := "crouch"
const HIDDEN := "hidden"

const FULL_HEALTH := 100
const GRACE_TICKS := 60
const BLINK_TICKS := 5
const TURN_DEGREES := 900.0

@export var walk_speed := 3.0
@export var run_speed := 6.0
@export var crouch_speed := 1.5

var stance := STAND
var health := FULL_HEALTH
var is_lit := false
var is_running := false
## The way of the last step, in which a coin is thrown.
var facing := Vector3.FORWARD
var satchel := Satchel.new()

var _grace := 0
var _held_for := 0

@onready var hands: Hands = $Hands
@onready var _figure: Figure = $Figure
@onready var _heist := Heist.of(self)


func _physics_process(delta: float) -> void:
	_grace = maxi(_grace - 1, 0)
	_held_for = maxi(_held_for - 1, 0)
	var metres := 0.0
	if not is_hidden():
		stance = CROUCH if Input.is_action_pressed("crouch") else STAND
		if _held_for == 0:
			metres = _walk()
	is_lit = _heist.is_lit(position)
	_pose(metres, delta)


func is_hidden() -> bool:
	return stance == HIDDEN


func is_crouching() -> bool:
	return stance == CROUCH


func put_at(place: Vector3) -> void:
	# A kinematic body would stay where it was for one more step, and touch things there.
	PhysicsServer3D.body_set_mode(get_rid(), PhysicsServer3D.BODY_MODE_STATIC)
	position = place
	force_update_transform()
	PhysicsServer3D.body_set_mode(get_rid(), PhysicsServer3D.BODY_MODE_KINEMATIC)


func recover() -> void:
	health = FULL_HEALTH
	stance = STAND
	facing = Vector3.FORWARD
	_grace = 0
	_held_for = 0
	_figure.rotation.y = 0.0


func hide_at(place: Vector3) -> void:
	stance = HIDDEN
	put_at(place)


func come_out() -> void:
	stance = STAND


func hold_for(ticks: int) -> void:
	_held_for = ticks


func hurt(amount: int) -> void:
	if _grace > 0:
		return
	_grace = GRACE_TICKS
	health = maxi(health - amount, 0)
	if is_hidden():
		come_out()
	Sfx.play("Hurt")
	if health == 0:
		collapsed.emit()


## Whether there was anything to heal.
func heal(amount: int) -> bool:
	if health >= FULL_HEALTH:
		return false
	health = mini(health + amount, FULL_HEALTH)
	return true


## Gives the distance covered.
func _walk() -> float:
	var stick := Input.get_vector("move_left", "move_right", "move_up", "move_down")
	if stick == Vector2.ZERO:
		return 0.0
	facing = Vector3(stick.x, 0.0, stick.y).normalized()
	is_running = stance == STAND and Input.is_action_pressed("run")
	velocity = facing * _speed()
	var from := position
	move_and_slide()
	position.y = 0.0
	var metres := from.distance_to(position)
	moved.emit(metres)
	return metres


func _speed() -> float:
	if is_crouching():
		return crouch_speed
	return run_speed if is_running else walk_speed


func _pose(metres: float, delta: float) -> void:
	var turn := deg_to_rad(TURN_DEGREES) * delta
	_figure.rotation.y = rotate_toward(_figure.rotation.y, Flat.heading_of(facing), turn)
	_figure.stride(metres)
	_figure.stoop(is_crouching(), delta)
	_figure.visible = not is_hidden() and _grace % (2 * BLINK_TICKS) < BLINK_TICKS
