class_name Footwork
extends RefCounted
## Decides how the ringer runs, jumps, clings to walls and is thrown about.
## Speeds are in pixels a second, their changes are for one step, and times are in steps.

## The kind is "jump", "wall_jump" or "drop".
signal leapt(kind: String)

const RUN_SPEED := 200.0
const ACCELERATION := 25.0
const BRAKING := 40.0
const DASH_SPEED := 480.0
const PLUNGE_SPEED := 900.0
const GRAVITY := 30.0
const MAX_FALL_SPEED := 720.0
const JUMP_SPEED := 620.0
const HOP_SPEED := 200.0
const SLIDE_SPEED := 90.0
const WALL_JUMP := Vector2(240, -560)
const KNOCKBACK := Vector2(180, -260)
const MAX_GRIP := 60
const WALL_JUMP_GRIP := 20
const STUN_STEPS := 14
const DROP_STEPS := 10
const LOCK_STEPS := 10
const BUFFER_STEPS := 6
const COYOTE_STEPS := 7
const WALL_STEPS := 5

var facing := 1
var sliding := false
var grip := MAX_GRIP
var stun := 0
## While it is above 0, the ringer falls through ledges.
var drop := 0

var _thrown := Vector2.ZERO


func reset() -> void:
	facing = 1
	stun = 0
	grip = MAX_GRIP


func report_blow(away: int) -> void:
	_thrown = KNOCKBACK * Vector2(away, 1)
	stun = STUN_STEPS


func report_launch(speed: float) -> void:
	_thrown = Vector2(0.0, -speed)


func step(senses: Dictionary) -> Vector2:
	var velocity: Vector2 = _thrown if _thrown else senses.velocity
	_thrown = Vector2.ZERO
	stun = maxi(stun - 1, 0)
	drop = maxi(drop - 1, 0)
	if senses.move == "dash":
		return Vector2(DASH_SPEED * facing, 0.0)
	if senses.move in ["hover", "plunge"]:
		return Vector2(0.0, PLUNGE_SPEED if senses.move == "plunge" else 0.0)
	if stun == 0:
		facing = senses.steer if senses.steer else facing
		var rate := ACCELERATION if senses.steer else BRAKING
		velocity.x = move_toward(velocity.x, RUN_SPEED * senses.steer, rate)
	sliding = senses.steer * senses.wall < 0 and velocity.y > 0.0 and grip > 0
	grip = MAX_GRIP if senses.ground else grip - int(sliding)
	velocity.y = minf(velocity.y + GRAVITY, SLIDE_SPEED if sliding else MAX_FALL_SPEED)
	if not senses.jump_held:
		velocity.y = maxf(velocity.y, -HOP_SPEED)
	return _leap(velocity, senses) if senses.jump_pressed and stun == 0 else velocity


func _leap(velocity: Vector2, senses: Dictionary) -> Vector2:
	if senses.ground == "ledge" and senses.down_held:
		drop = DROP_STEPS
		leapt.emit("drop")
	elif senses.ground:
		velocity.y = -JUMP_SPEED
		leapt.emit("jump")
	elif senses.wall and grip >= WALL_JUMP_GRIP:
		grip -= WALL_JUMP_GRIP
		velocity = WALL_JUMP * Vector2(senses.wall, 1)
		leapt.emit("wall_jump")
	return velocity
