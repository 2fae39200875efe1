class_name Target
extends Area2D
## The part of a thing that the hammer can hit.

signal struck(damage: int, heavy: bool, direction: int)


func strike(damage: int, heavy: bool, direction: int) -> void:
	struck.emit(damage, heavy, direction)
