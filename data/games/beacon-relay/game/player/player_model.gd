class_name PlayerModel
extends Node3D
## Poses the courier's figure. Nothing here affects play.

const TURN_SPEED := 4.0 * PI
const STRIDE_PER_METRE := 2.6
const LEG_SWING := 0.8
const LEAP_POSE := 0.6
const BLINK_TICKS := 5

var _stride := 0.0

@onready var _figure: Node3D = $Figure
@onready var _bubble: MeshInstance3D = $Bubble
@onready var _left_leg: Node3D = $Figure/LeftLeg
@onready var _right_leg: Node3D = $Figure/RightLeg
@onready var _left_arm: Node3D = $Figure/LeftArm
@onready var _right_arm: Node3D = $Figure/RightArm


func animate(player: Player, delta: float) -> void:
	var heading := atan2(-player.facing.x, -player.facing.z)
	rotation.y = rotate_toward(rotation.y, heading, TURN_SPEED * delta)
	var speed := Vector2(player.velocity.x, player.velocity.z).length()
	_stride += speed * STRIDE_PER_METRE * delta
	var swing := LEAP_POSE
	if player.is_on_floor():
		swing = sin(_stride) * LEG_SWING * minf(speed / player.run_speed, 1.0)
	_left_leg.rotation.x = swing
	_right_leg.rotation.x = -swing
	_left_arm.rotation.x = PI if player.is_laden else -swing
	_right_arm.rotation.x = PI if player.is_laden else swing
	_bubble.visible = player.vitals.shield_up
	_figure.visible = player.vitals.immune_ticks % (2 * BLINK_TICKS) < BLINK_TICKS
