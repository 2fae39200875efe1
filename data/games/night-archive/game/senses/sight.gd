class_name Sight
extends Node3D
## The cone in which a guard or a camera notices things.

@export var spread_degrees := 90.0
@export var lit_range := 9.0
@export var shadow_range := 4.0
@export var crouched_shadow_range := 2.5
## What a thief can crouch behind, besides walls.
@export_flags_3d_physics var cover_layers := Flat.COVER


func range_for(thief: Thief) -> float:
	if thief.is_lit:
		return lit_range
	return crouched_shadow_range if thief.is_crouching() else shadow_range


func sees(thief: Thief) -> bool:
	if thief.is_hidden() or not takes_in(thief.position, range_for(thief)):
		return false
	return has_line_to(thief)


func takes_in(place: Vector3, reach: float) -> bool:
	if global_position.distance_to(place) > reach:
		return false
	return Flat.bearing(self, place) <= spread_degrees / 2.0


func has_line_to(thief: Thief) -> bool:
	var layers := Flat.WALLS
	if thief.is_crouching():
		layers |= cover_layers
	return Flat.is_clear(self, global_position, thief.position, layers)
