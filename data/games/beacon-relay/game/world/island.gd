extends StaticBody3D
## A floating slab of ground. Its origin is the middle of its top.

## Its width and depth.
@export var size := Vector2(8.0, 8.0)
@export var turf: Material


func _ready() -> void:
	var box: BoxShape3D = $Shape.shape
	box.size = Vector3(size.x, box.size.y, size.y)
	$Slab.scale = Vector3(size.x, 1.0, size.y)
	$Slab/Turf.material_override = turf
	$Slab/Keel.scale.y = minf(size.x, size.y) / 2.0
