class_name Hurtbox
extends Area3D
## Hits the courier on every tick of contact; the courier's vitals decide which hits count.

signal struck

@export var damage := 10
@export var pierces_shield := false
@export var is_armed := true

@onready var _enemy := get_parent() as Enemy


func _physics_process(_delta: float) -> void:
	if not is_armed or not has_overlapping_bodies() or (_enemy and _enemy.is_stunned()):
		return
	for player: Player in get_overlapping_bodies():
		player.take_hit(damage, global_position, _enemy, pierces_shield)
		struck.emit()
