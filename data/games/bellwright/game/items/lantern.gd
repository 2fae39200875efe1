class_name Lantern
extends Area2D
## A checkpoint.

signal touched(id: String)

var kind := "lantern"
var lit := false:
	set(value):
		lit = value
		_flame.visible = value

@onready var _flame: Node2D = $Flame


func _on_area_entered(_area: Area2D) -> void:
	touched.emit(str(name))
