class_name Ember
extends Hazard
## A gargoyle's shot. A blow sends it back, and then it burns foes instead.

const ENEMY_LAYER := 3

@export var speed := 180.0
@export var return_speed := 360.0
@export var return_damage := 3
@export var life_ticks := 120

var direction := -1

var _age := 0


func _physics_process(delta: float) -> void:
	position.x += direction * (speed if armed else return_speed) * delta
	scale.x = direction
	_age += 1
	if _age >= life_ticks:
		queue_free()


func _on_target_struck(_damage: int, _heavy: bool, blow_direction: int) -> void:
	if not armed:
		return
	armed = false
	direction = blow_direction
	_age = 0
	set_collision_mask_value(ENEMY_LAYER, true)
	Sfx.play("Clang")


func _on_body_entered(body: Node2D) -> void:
	if body is Enemy:
		body.wound(return_damage)
	queue_free()
