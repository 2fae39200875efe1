extends AnimatableBody3D
## A post that swings a low bar round and round.

@export var device_id := "sweeper"
## Anticlockwise, seen from above.
@export var degrees_per_second := 90.0


func _physics_process(delta: float) -> void:
	rotate_y(deg_to_rad(degrees_per_second) * delta)
