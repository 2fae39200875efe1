class_name Pickup
extends Area3D
## Something to walk into. Whoever listens decides whether it is used up.

signal touched(pickup: Pickup)

enum Kind { SHARD, COOLANT, REPAIR }

@export var kind := Kind.SHARD
## The points of a shard, or the health of a repair kit.
@export var amount := 0


func _on_body_entered(_body: Node3D) -> void:
	touched.emit(self)
