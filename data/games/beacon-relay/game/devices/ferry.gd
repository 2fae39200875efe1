extends AnimatableBody3D
## A platform that shuttles between two stops.

@export var device_id := "ferry"
@export var travel := Vector3(0.0, 0.0, -6.0)
@export var speed := 3.0
@export var wait_ticks := 45

var _offset := Vector3.ZERO
var _is_outbound := true
var _waited := 0

@onready var _home := position


func _physics_process(delta: float) -> void:
	if _waited < wait_ticks:
		_waited += 1
		return
	var goal := travel if _is_outbound else Vector3.ZERO
	_offset = _offset.move_toward(goal, speed * delta)
	position = _home + _offset
	if _offset == goal:
		_is_outbound = not _is_outbound
		_waited = 0
