extends AnimatableBody3D
## A platform that rises under the courier, and sinks back a moment after being left.

@export var device_id := "lift"
@export var rise := 4.0
@export var speed := 2.5
@export var linger_ticks := 30

var _height := 0.0
var _is_ridden := false
var _linger_left := 0

@onready var _home := position


func _physics_process(delta: float) -> void:
	if _is_ridden:
		_linger_left = linger_ticks
		_height = move_toward(_height, rise, speed * delta)
	elif _linger_left > 0:
		_linger_left -= 1
	else:
		_height = move_toward(_height, 0.0, speed * delta)
	position = _home + Vector3.UP * _height


func _on_deck_body_entered(_body: Node3D) -> void:
	_is_ridden = true


func _on_deck_body_exited(_body: Node3D) -> void:
	_is_ridden = false
