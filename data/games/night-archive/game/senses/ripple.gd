class_name Ripple
extends MeshInstance3D
## The ring that shows how far a noise carries.

const LIFE_TICKS := 12
const HEIGHT := 0.06

var radius := 1.0

var _age := 0


func _ready() -> void:
	position.y = HEIGHT
	_spread()


func _physics_process(_delta: float) -> void:
	_age += 1
	_spread()
	if _age >= LIFE_TICKS:
		queue_free()


func _spread() -> void:
	var width := radius * ease((_age + 1.0) / LIFE_TICKS, 0.4)
	scale = Vector3(width, 1.0, width)
