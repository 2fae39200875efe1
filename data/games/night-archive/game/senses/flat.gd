class_name Flat
extends RefCounted
## Geometry on the floor's plane. A heading is in radians from -z, anticlockwise from above.

const WALLS := 1
const COVER := 2
const SURFACES := 8
const KNEE := Vector3(0.0, 0.5, 0.0)


static func heading_of(way: Vector3) -> float:
	return atan2(-way.x, -way.z)


## How far a place lies to either side of where a node faces, in degrees.
static func bearing(node: Node3D, place: Vector3) -> float:
	var heading := heading_of(place - node.global_position)
	return absf(rad_to_deg(angle_difference(node.global_rotation.y, heading)))


static func is_clear(asker: Node3D, from: Vector3, to: Vector3, layers: int) -> bool:
	return _cast(asker, from, to, layers).is_empty()


## How far it is along a line to the first thing on these layers, or INF.
static func free_length(asker: Node3D, from: Vector3, to: Vector3, layers: int) -> float:
	var hit := _cast(asker, from, to, layers)
	return INF if hit.is_empty() else (from + KNEE).distance_to(hit.position)


static func _cast(asker: Node3D, from: Vector3, to: Vector3, layers: int) -> Dictionary:
	var query := PhysicsRayQueryParameters3D.create(from + KNEE, to + KNEE, layers)
	return asker.get_world_3d().direct_space_state.intersect_ray(query)
