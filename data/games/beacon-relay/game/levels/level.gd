class_name Level
extends Node3D
## One course. It keeps track of its checkpoints, and passes on what its pickups and portal say.

signal pickup_touched(pickup: Pickup)
signal checkpoint_reached
signal finished

## Whatever falls below this is gone.
const VOID_HEIGHT := -8.0

@export var id := ""
@export var title := ""
@export var time_limit := 90.0

var _checkpoint: Checkpoint

@onready var _start: Marker3D = $Start


func _ready() -> void:
	for pickup: Pickup in get_tree().get_nodes_in_group("pickups"):
		pickup.touched.connect(pickup_touched.emit)
	for checkpoint: Checkpoint in get_tree().get_nodes_in_group("gb_checkpoint"):
		checkpoint.reached.connect(_on_checkpoint_reached)
	for portal: Portal in get_tree().get_nodes_in_group("gb_goal"):
		portal.entered.connect(finished.emit)


func spawn_point() -> Vector3:
	return _checkpoint.global_position if _checkpoint else _start.global_position


func _on_checkpoint_reached(checkpoint: Checkpoint) -> void:
	if checkpoint == _checkpoint:
		return
	if _checkpoint:
		_checkpoint.set_flying(false)
	_checkpoint = checkpoint
	_checkpoint.set_flying(true)
	checkpoint_reached.emit()
