class_name Beacon
extends Area3D
## A tower that takes in the cells that enter its ring, and shines once it has enough.

signal lit

@export_range(1, 4) var cells_needed := 1

var charge := 0:
	set(value):
		charge = value
		_show_charge()

@onready var _flame: Node3D = $Flame
@onready var _sign: Label3D = $Sign


func _ready() -> void:
	_show_charge()


## Whether it has room, and a cell is in its ring.
func is_waiting() -> bool:
	return charge < cells_needed and has_overlapping_bodies()


func light() -> void:
	_flame.show()
	_sign.hide()
	lit.emit()


func _show_charge() -> void:
	_sign.text = "%d/%d" % [charge, cells_needed]
