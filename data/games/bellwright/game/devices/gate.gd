class_name Gate
extends StaticBody2D
## Bars three tiles high. They wait for the doorway to be clear before they close.

const RAISED_SCALE := 0.12
const SLIDE_RATE := 6.0

@export var device_id := ""

var powered := false
## Whether it is open.
var active := false

@onready var _shape: CollisionShape2D = $Shape
@onready var _doorway: Area2D = $Doorway
@onready var _bars: Node2D = $Bars


func _physics_process(delta: float) -> void:
	var open := powered or (active and _doorway.has_overlapping_bodies())
	if open != active:
		active = open
		_shape.set_deferred("disabled", open)
		Sfx.play("Gate")
	_bars.scale.y = move_toward(_bars.scale.y, RAISED_SCALE if open else 1.0, SLIDE_RATE * delta)
