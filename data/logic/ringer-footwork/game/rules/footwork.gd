# gdlint: disable=unused-argument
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


## The ringer appears, at the start of a level or after a death.
func reset() -> void:
	pass


## The ringer is hurt, and thrown to the left (-1) or the right (1).
func report_blow(away: int) -> void:
	pass


## The ringer is thrown upwards. The speed is above 0.
func report_launch(speed: float) -> void:
	pass


## Settles one tick, and returns the velocity to move at.
func step(senses: Dictionary) -> Vector2:
	return Vector2()
