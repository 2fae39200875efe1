class_name Switch
extends Node2D
## A lever or a chime. `Works` hears its blows and sets its handle.

signal struck(heavy: bool)

@export var device_id := ""
## The `device_id` of the gates that it works.
@export var circuit := ""
@export var throw_degrees := 70.0

@onready var _handle: Node2D = $Handle
@onready var _rest_degrees := _handle.rotation_degrees


func describe() -> Dictionary:
	return {"kind": device_id, "circuit": circuit}


func show_reading(reading: int) -> void:
	_handle.rotation_degrees = _rest_degrees + (throw_degrees if reading > 0 else 0.0)


func _on_target_struck(_damage: int, heavy: bool, _direction: int) -> void:
	struck.emit(heavy)
