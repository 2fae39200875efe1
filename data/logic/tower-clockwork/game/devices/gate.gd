class_name Gate
extends StaticBody2D
## Bars three tiles high, which `Works` raises and lowers.

const RAISED_SCALE := 0.12

@export var device_id := ""

@onready var _shape: CollisionShape2D = $Shape
@onready var _doorway: Area2D = $Doorway
@onready var _bars: Node2D = $Bars


func describe() -> Dictionary:
	return {"kind": "gate", "circuit": device_id}


func show_reading(height: int) -> void:
	_shape.set_deferred("disabled", height >= Clockwork.GATE_OPEN)
	_bars.scale.y = lerpf(1.0, RAISED_SCALE, float(height) / Clockwork.GATE_TOP)


func is_occupied() -> bool:
	return _doorway.has_overlapping_bodies()
