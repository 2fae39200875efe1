extends AnimatableBody2D
## A platform that shuttles between its tile and a second stop, and waits at each.

@export var device_id := ""
@export var travel := Vector2.ZERO
@export var trip_ticks := 120
@export var wait_ticks := 30

## Whether it is moving.
var active := false

var _age := 0

@onready var _home := position


func _physics_process(_delta: float) -> void:
	_age += 1
	var leg := wait_ticks + trip_ticks
	var share := maxf(_age % leg - wait_ticks, 0.0) / trip_ticks
	var outward := _age % (2 * leg) < leg
	active = share > 0.0
	position = _home + travel * (share if outward else 1.0 - share)
