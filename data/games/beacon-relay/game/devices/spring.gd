extends Area3D
## A pad that throws the courier high into the air.

@export var device_id := "spring"
@export var launch_speed := 15.0

@onready var _pad: Node3D = $Pad
@onready var _boing: Tone = $Boing


func _on_body_entered(player: Player) -> void:
	player.launch(launch_speed)
	_boing.sound()
	var tween := create_tween()
	tween.tween_property(_pad, "position:y", 0.5, 0.06)
	tween.tween_property(_pad, "position:y", 0.0, 0.25)
