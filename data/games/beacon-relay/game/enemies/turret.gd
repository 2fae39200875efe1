extends Enemy
## Tracks a courier that it can see, and fires a bolt each time it has charged.

const CHEST := Vector3(0.0, 0.9, 0.0)

@export var bolt_scene: PackedScene
@export var sight_range := 10.0
@export var charge_ticks := 60

var kind := "turret"

var _charge := 0

@onready var _sight: RayCast3D = $Sight
@onready var _glow: Node3D = $Model/Glow
@onready var _shot: Tone = $Shot


func _act(_delta: float) -> void:
	if _sees_player():
		face(player.global_position)
		_charge += 1
	else:
		_charge = 0
	if _charge >= charge_ticks:
		_charge = 0
		_fire()
	_glow.scale = Vector3.ONE * lerpf(0.4, 1.4, float(_charge) / charge_ticks)


func _sees_player() -> bool:
	if global_position.distance_to(player.global_position) > sight_range:
		return false
	_sight.target_position = _sight.to_local(player.global_position + CHEST)
	_sight.force_raycast_update()
	return not _sight.is_colliding()


func _fire() -> void:
	var bolt: Bolt = bolt_scene.instantiate()
	bolt.shooter = self
	bolt.position = _sight.global_position
	bolt.direction = _sight.global_position.direction_to(player.global_position + CHEST)
	add_sibling(bolt)
	_shot.sound()
