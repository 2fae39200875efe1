class_name Pickup
extends Area2D
## Something to pick up. The ledger decides whether it is taken.

signal touched(pickup: Pickup)

@export var kind := ""
@export var sound := ""


func collect() -> void:
	Sfx.play(sound)
	queue_free()


func _on_area_entered(_area: Area2D) -> void:
	touched.emit(self)
