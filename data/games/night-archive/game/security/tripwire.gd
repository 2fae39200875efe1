extends Node3D
## A burning beam between two posts, which also trips the alarm.

const HIGH := 1.25
const LOW := 0.3
const TOUCH := 0.35

@export var kind := "tripwire"
@export var length := 2.0
@export var harm := 10
## A high beam can be crouched under.
@export var high := false
## If above 0, the beam is on for so many ticks and then off for as many.
@export var pulse := 0

var _age := 0

@onready var _beam: Node3D = $Beam
@onready var _heist := Heist.of(self)


func _ready() -> void:
	_beam.position.y = HIGH if high else LOW
	_beam.scale.x = length
	$LeftPost.position.x = -length / 2.0
	$RightPost.position.x = length / 2.0


func _physics_process(_delta: float) -> void:
	var is_live := _heist.alarm.has_power() and (pulse == 0 or _age % (2 * pulse) < pulse)
	_age += 1
	_beam.visible = is_live
	if is_live and _touches(_heist.thief):
		_heist.alarm.trip(position)
		_heist.thief.hurt(harm)


func _touches(thief: Thief) -> bool:
	if high and thief.is_crouching():
		return false
	var offset := to_local(thief.position)
	return absf(offset.x) <= length / 2.0 and absf(offset.z) <= TOUCH
