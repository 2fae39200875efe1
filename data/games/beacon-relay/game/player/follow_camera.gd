class_name FollowCamera
extends Node3D
## A pivot that trails its target and carries the camera. Its heading is the player's "forward".

@export var target: Node3D
@export var turn_degrees_per_second := 120.0
## The gap to the target shrinks by a factor of e this many times a second.
@export var stiffness := 8.0


func _physics_process(delta: float) -> void:
	var turn := Input.get_axis("look_right", "look_left")
	rotate_y(deg_to_rad(turn_degrees_per_second) * turn * delta)
	global_position = global_position.lerp(target.global_position, 1.0 - exp(-stiffness * delta))


## Jumps to the target and looks up the course.
func snap() -> void:
	global_position = target.global_position
	rotation = Vector3.ZERO
