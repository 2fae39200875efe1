class_name Portal
extends Area3D
## The way out of a level. It stays shut until every beacon is lit.

signal entered

var kind := "portal"
var is_open := false

@onready var _veil: Node3D = $Veil


func _physics_process(_delta: float) -> void:
	if is_open and has_overlapping_bodies():
		entered.emit()


func open() -> void:
	is_open = true
	_veil.show()
