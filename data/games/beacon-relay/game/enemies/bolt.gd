class_name Bolt
extends Area3D
## A turret's shot. It flies straight until it meets something or runs out of range.

@export var speed := 9.0
@export var damage := 10
@export var flight_range := 12.0

var direction := Vector3.FORWARD
var shooter: Enemy

var _flown := 0.0


func _physics_process(delta: float) -> void:
	position += direction * speed * delta
	_flown += speed * delta
	if _flown >= flight_range:
		queue_free()


func _on_body_entered(body: Node3D) -> void:
	if body is Player:
		var attacker := shooter if is_instance_valid(shooter) else null
		body.take_hit(damage, global_position - direction, attacker)
	queue_free()
