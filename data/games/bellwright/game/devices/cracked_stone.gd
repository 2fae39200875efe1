extends StaticBody2D
## Masonry that only a heavy blow breaks.

@export var device_id := "cracked_stone"

## Whether it is broken.
var active := false


func _on_target_struck(_damage: int, heavy: bool, _direction: int) -> void:
	if not heavy:
		Sfx.play("Clang")
		return
	active = true
	Sfx.play("Crumble")
	queue_free()
