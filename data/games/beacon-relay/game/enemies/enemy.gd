class_name Enemy
extends CharacterBody3D
## What all enemies share: a home, a model that faces its way, and being stunned by a parry.

const STUN_TICKS := 120

var _stun_ticks := 0

@onready var home := global_position
@onready var player: Player = get_tree().get_first_node_in_group("gb_player")
@onready var _model: Node3D = $Model
@onready var _halo: Node3D = $Halo


func _physics_process(delta: float) -> void:
	_halo.visible = is_stunned()
	if is_stunned():
		_stun_ticks -= 1
	else:
		_act(delta)


func stun() -> void:
	_stun_ticks = STUN_TICKS


func is_stunned() -> bool:
	return _stun_ticks > 0


## The way to a point, ignoring height.
func flat_offset_to(point: Vector3) -> Vector3:
	return (point - global_position) * Vector3(1.0, 0.0, 1.0)


func face(point: Vector3) -> void:
	var offset := flat_offset_to(point)
	if not offset.is_zero_approx():
		_model.rotation.y = atan2(-offset.x, -offset.z)


## Glides towards a point at its own height, sliding along walls. True once it is there.
func glide_to(point: Vector3, speed: float, delta: float) -> bool:
	var offset := flat_offset_to(point)
	if offset.length() < 0.01:
		return true
	face(point)
	velocity = (offset / delta).limit_length(speed)
	move_and_slide()
	return false


## One tick of this kind's behaviour.
func _act(_delta: float) -> void:
	pass
