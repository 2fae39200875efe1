class_name Fan
extends MeshInstance3D
## A wedge of light on the floor. Its shader cuts out the shadows of the floor's walls.

const MATERIAL := preload("res://looks/fan.tres")

@export var tint := Color.WHITE:
	set(value):
		tint = value
		set_instance_shader_parameter("tint", tint)

var spread_degrees := 360.0:
	set(value):
		spread_degrees = value
		set_instance_shader_parameter("half_spread", deg_to_rad(value) / 2.0)
var reach := 1.0:
	set(value):
		reach = value
		scale = Vector3(reach, 1.0, reach)


static func cast_shadows_of(walls: Array[AABB]) -> void:
	var corners := PackedVector4Array()
	for wall in walls:
		corners.append(Vector4(wall.position.x, wall.position.z, wall.end.x, wall.end.z))
	MATERIAL.set_shader_parameter("walls", corners)
	MATERIAL.set_shader_parameter("wall_count", corners.size())
