class_name Zone
extends Area3D
## A patch of heat or frost, which changes how fast the fuses in it burn.

enum Climate { HEAT, FROST }

@export var climate := Climate.HEAT
## Its width and depth on the ground.
@export var size := Vector2(4.0, 4.0)


func _ready() -> void:
	var box: BoxShape3D = $Shape.shape
	box.size = Vector3(size.x, box.size.y, size.y)
	$Patch.scale = Vector3(size.x, 1.0, size.y)
