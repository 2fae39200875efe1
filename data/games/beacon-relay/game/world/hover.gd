extends Node3D
## Spins and bobs an ornament.

@export var turns_per_second := 0.3
@export var bob_height := 0.1
@export var bob_seconds := 2.0

var _age := 0.0

@onready var _rest_height := position.y


func _process(delta: float) -> void:
	_age += delta
	rotation.y = TAU * turns_per_second * _age
	position.y = _rest_height + bob_height * sin(TAU * _age / bob_seconds)
