class_name Bell
extends Node2D
## The goal of a level. It has to be struck.

signal rung

var kind := "bell"

@onready var _animation: AnimationPlayer = $Animation


func _on_target_struck(_damage: int, _heavy: bool, _direction: int) -> void:
	_animation.play("peal")
	Sfx.play("Bell")
	rung.emit()
