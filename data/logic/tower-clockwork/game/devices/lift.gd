extends AnimatableBody2D
## A platform that `Works` shuttles between its tile and a second stop.

@export var device_id := ""
@export var travel := Vector2.ZERO
@export var trip_ticks := 120
@export var wait_ticks := 30

@onready var _home := position


func describe() -> Dictionary:
	return {"kind": "lift", "trip": trip_ticks, "wait": wait_ticks}


func show_reading(place: int) -> void:
	position = _home + travel * place / trip_ticks
