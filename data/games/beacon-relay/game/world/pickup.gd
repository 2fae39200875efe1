class_name Pickup
extends Area3D
## Something to walk into. Whoever listens decides whether it is used up.

signal touched(pickup: Pickup)

@export_enum("shard", "coolant", "repair") var kind: String = Kind.SHARD
## The points of a shard, or the health of a repair kit.
@export var amount := 0


func _on_body_entered(_body: Node3D) -> void:
	touched.emit(self)


class Kind:
	const SHARD := "shard"
	const COOLANT := "coolant"
	const REPAIR := "repair"
