extends Node3D
## The fireball of a burst cell. It only shows where the blast reached.

@export var seconds := 0.3


func _ready() -> void:
	var tween := create_tween().set_ease(Tween.EASE_OUT).set_trans(Tween.TRANS_CUBIC)
	tween.tween_property(self, "scale", Vector3.ONE * Relay.BLAST_RADIUS, seconds)
	tween.tween_callback(queue_free)
