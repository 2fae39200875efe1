extends Area2D
## Blows the ringer high into the air.

const SQUASH := 0.4
const REFILL_SECONDS := 0.3

@export var device_id := "bellows"
@export var launch_speed := 800.0

## Whether it is refilling.
var active := false

@onready var _art: Node2D = $Art


func _on_body_entered(player: Player) -> void:
	player.launch(launch_speed)
	Sfx.play("Bellows")
	active = true
	var tween := create_tween()
	tween.tween_property(_art, "scale:y", 1.0, REFILL_SECONDS).from(SQUASH)
	tween.tween_callback(func() -> void: active = false)
