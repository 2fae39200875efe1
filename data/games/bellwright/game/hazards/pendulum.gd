extends Node2D
## Swings a blade from the top of its tile.

@export var swing_degrees := 45.0
@export var period_ticks := 120

var _age := 0

@onready var _arm: Node2D = $Arm


func _physics_process(_delta: float) -> void:
	_age += 1
	_arm.rotation_degrees = swing_degrees * sin(TAU * _age / period_ticks)
