class_name Rig
extends Node2D
## Poses the ringer's limbs. It has no say in the rules.

const STRIDE_RATE := 18.0
const STRIDE := 0.8
const FLICKER_TICKS := 8
const FLICKER_ALPHA := 0.35
## Degrees by pose: the body's lean, and how far the legs are apart.
const STANCES := {
	"run": Vector2(8, 0),
	"jump": Vector2(-4, 35),
	"fall": Vector2(4, 18),
	"slide": Vector2(-10, 25),
	"dash": Vector2(28, 55),
	"hurt": Vector2(-25, 30),
	"toll": Vector2(10, 25),
	"fallen": Vector2(-90, 10),
}
## The hammer's angle from upright in degrees, by phase.
const SWINGS := {
	"tap": {"windup": -70, "strike": 90, "recover": 105},
	"backhand": {"windup": 150, "strike": 70, "recover": 30},
	"toll": {"windup": -110, "strike": 95, "recover": 110},
	"plunge": {"windup": 0, "strike": 175, "recover": 115},
}
const SHOULDERED := -50

var pose := "idle"

var _stride := 0.0

@onready var _body: Node2D = $Body
@onready var _front_leg: Node2D = $Body/FrontLeg
@onready var _back_leg: Node2D = $Body/BackLeg
@onready var _arm: Node2D = $Body/Arm
@onready var _arc: Node2D = $Arc
@onready var _streak: Node2D = $Streak


func show_pose(next: String, phase: String, delta: float) -> void:
	pose = next
	var stance: Vector2 = STANCES.get(pose, Vector2.ZERO)
	_stride = _stride + STRIDE_RATE * delta if pose == "run" else 0.0
	_body.rotation_degrees = stance.x
	_front_leg.rotation = sin(_stride) * STRIDE - deg_to_rad(stance.y)
	_back_leg.rotation = -_front_leg.rotation
	_arm.rotation_degrees = SWINGS[pose][phase] if pose in SWINGS else SHOULDERED
	_arc.visible = phase == "strike" and pose in Hammer.COMBO
	_streak.visible = pose == "dash"


func flicker(grace: int) -> void:
	modulate.a = FLICKER_ALPHA if grace % FLICKER_TICKS * 2 >= FLICKER_TICKS else 1.0
