class_name Glow
extends Node3D
## A pool of light. It gives the thief away for as long as it is visible.

@export var radius := 4.0


func _ready() -> void:
	var pool: Fan = $Pool
	pool.reach = radius


func reaches(place: Vector3) -> bool:
	if not visible or global_position.distance_to(place) > radius:
		return false
	return Flat.is_clear(self, global_position, place, Flat.WALLS)
