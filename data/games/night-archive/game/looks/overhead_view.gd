class_name OverheadView
extends Camera3D
## Looks down on the thief from a fixed angle, and glides after.

@export var target: Node3D
@export var offset := Vector3(0.0, 12.0, 7.0)
@export var stiffness := 8.0


func _physics_process(delta: float) -> void:
	position = position.lerp(target.position + offset, 1.0 - exp(-stiffness * delta))


func snap_to(place: Vector3) -> void:
	position = place + offset
