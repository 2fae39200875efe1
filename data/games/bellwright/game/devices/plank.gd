extends StaticBody2D
## A rotten plank. It gives way soon after it is stood on, and is back a while later.

const GONE_ALPHA := 0.15
const TREMBLE := 1.5

@export var device_id := "plank"
@export var creak_ticks := 30
@export var gone_ticks := 90

## Whether it has given way.
var active := false

var _left := 0

@onready var _shape: CollisionShape2D = $Shape
@onready var _tread: Area2D = $Tread
@onready var _art: Node2D = $Art


func _physics_process(_delta: float) -> void:
	if _left > 0:
		_left -= 1
		_art.position.x = 0.0 if active else sin(_left * 2.0) * TREMBLE
		if _left == 0:
			_set_gone(not active)
	elif _tread.get_overlapping_bodies().any(_is_standing):
		_left = creak_ticks
		Sfx.play("Creak")


func _is_standing(player: Player) -> bool:
	return player.is_on_floor()


func _set_gone(gone: bool) -> void:
	active = gone
	_left = gone_ticks if gone else 0
	_shape.set_deferred("disabled", gone)
	_art.modulate.a = GONE_ALPHA if gone else 1.0
