extends AnimatableBody3D
## Bars the way until it is opened, and then sinks into the ground for good.

@export var device_id := "gate"
@export var drop := 3.1
@export var speed := 4.0

var _is_open := false
var _sunk := 0.0

@onready var _home := position
@onready var _rumble: Tone = $Rumble


func _physics_process(delta: float) -> void:
	if _is_open and _sunk < drop:
		_sunk = move_toward(_sunk, drop, speed * delta)
		position = _home + Vector3.DOWN * _sunk


func open() -> void:
	_is_open = true
	_rumble.sound()
