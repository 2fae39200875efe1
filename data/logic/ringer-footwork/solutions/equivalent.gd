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

var _lock := 0
var _buffer := 0
var _coyote := 0
var _wall_time := 0
## The direction away from the wall that was last touched.
var _wall := 0
var _can_cut := false
var _previous_move := ""
## The direction of the noted blow, or 0.
var _blow := 0
## The speed of the noted launch, or 0.
var _launch := 0.0
var _velocity := Vector2.ZERO


## The ringer appears, at the start of a level or after a death.
func reset() -> void:
	facing = 1
	sliding = false
	grip = MAX_GRIP
	stun = 0
	drop = 0
	_lock = 0
	_buffer = 0
	_coyote = 0
	_wall_time = 0
	_can_cut = false
	_previous_move = ""
	_blow = 0
	_launch = 0.0


## The ringer is hurt, and thrown to the left (-1) or the right (1).
func report_blow(away: int) -> void:
	_blow = away


## The ringer is thrown upwards. The speed is above 0.
func report_launch(speed: float) -> void:
	_launch = maxf(_launch, speed)


## Settles one tick, and returns the velocity to move at.
func step(senses: Dictionary) -> Vector2:
	var move: String = senses.move
	_velocity = senses.velocity
	sliding = false
	_run_timers(move)
	_feel_footing(senses)
	if _previous_move == "dash" and move != "dash":
		_velocity.x = RUN_SPEED * facing
	_heed_reports()
	var steer: int = senses.steer if stun == 0 else 0
	if senses.jump_pressed and stun == 0:
		_buffer = BUFFER_STEPS
	if steer != 0 and _lock == 0 and _previous_move.is_empty():
		facing = steer
	_previous_move = move
	var fixed := {
		"dash": Vector2(DASH_SPEED * facing, 0.0),
		"hover": Vector2.ZERO,
		"plunge": Vector2(0.0, PLUNGE_SPEED),
	}
	if move in fixed:
		_can_cut = false
		return fixed[move]
	_run(0 if move == "swing" and senses.ground != "" else steer)
	_fall(senses.jump_held, steer != 0 and steer == -senses.wall)
	if _buffer > 0 and move.is_empty():
		_try_leap(senses.ground == "ledge" and senses.down_held)
	return _velocity


func _run_timers(move: String) -> void:
	stun = maxi(stun - 1, 0)
	drop = maxi(drop - 1, 0)
	_lock = maxi(_lock - 1, 0)
	_coyote = maxi(_coyote - 1, 0)
	_wall_time = maxi(_wall_time - 1, 0)
	if move != "dash":
		_buffer = maxi(_buffer - 1, 0)


func _feel_footing(senses: Dictionary) -> void:
	if senses.ground != "" and _velocity.y >= 0.0:
		_coyote = COYOTE_STEPS
		_wall_time = 0
		grip = MAX_GRIP
	if senses.wall != 0:
		_wall_time = WALL_STEPS
		_wall = senses.wall


func _heed_reports() -> void:
	if _blow != 0:
		_velocity = KNOCKBACK * Vector2(_blow, 1.0)
		stun = STUN_STEPS
		_buffer = 0
		_lock = 0
	elif _launch > 0.0:
		_velocity.y = -_launch
		grip = MAX_GRIP
	else:
		return
	_coyote = 0
	_wall_time = 0
	_can_cut = false
	_blow = 0
	_launch = 0.0


func _run(direction: int) -> void:
	if stun == 0 and _lock == 0:
		var change := BRAKING if direction == 0 else ACCELERATION
		_velocity.x = move_toward(_velocity.x, RUN_SPEED * direction, change)


func _fall(is_jump_held: bool, is_hugging_wall: bool) -> void:
	_velocity.y = minf(_velocity.y + GRAVITY, MAX_FALL_SPEED)
	if _can_cut and not is_jump_held:
		_velocity.y = maxf(_velocity.y, -HOP_SPEED)
		_can_cut = false
	if is_hugging_wall and _velocity.y > 0.0 and grip > 0:
		sliding = true
		_velocity.y = minf(_velocity.y, SLIDE_SPEED)
		grip -= 1


func _try_leap(wants_drop: bool) -> void:
	if wants_drop:
		drop = DROP_STEPS
		_finish_leap("drop")
	elif _coyote > 0:
		_velocity.y = -JUMP_SPEED
		_can_cut = true
		_finish_leap("jump")
	elif _wall_time > 0 and grip >= WALL_JUMP_GRIP:
		facing = _wall
		_velocity = WALL_JUMP * Vector2(facing, 1.0)
		_lock = LOCK_STEPS
		grip -= WALL_JUMP_GRIP
		_can_cut = false
		_finish_leap("wall_jump")


func _finish_leap(kind: String) -> void:
	_buffer = 0
	_coyote = 0
	_wall_time = 0
	sliding = false
	leapt.emit(kind)
