class_name Plank
extends StaticBody2D
## A rotten plank. `Works` says when it creaks, gives way and comes back.

const GONE_ALPHA := 0.15
const TREMBLE := 1.5

@export var device_id := "plank"

@onready var _shape: CollisionShape2D = $Shape
@onready var _tread: Area2D = $Tread
@onready var _art: Node2D = $Art


func describe() -> Dictionary:
	return {"kind": "plank"}


func show_reading(state: int) -> void:
	_shape.set_deferred("disabled", state == Clockwork.GONE)
	_art.modulate.a = GONE_ALPHA if state == Clockwork.GONE else 1.0
	var shake := sin(Engine.get_physics_frames() * 2.0) * TREMBLE
	_art.position.x = shake if state == Clockwork.CREAKING else 0.0


func is_occupied() -> bool:
	return _tread.has_overlapping_bodies()
