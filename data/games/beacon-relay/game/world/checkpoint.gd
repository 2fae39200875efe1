class_name Checkpoint
extends Area3D
## A flagpole. The courier comes back at the one whose flag is flying.

signal reached(checkpoint: Checkpoint)

var kind := "checkpoint"

@onready var _flag: Node3D = $Flag


func set_flying(is_flying: bool) -> void:
	_flag.visible = is_flying


func _on_body_entered(_body: Node3D) -> void:
	reached.emit(self)
