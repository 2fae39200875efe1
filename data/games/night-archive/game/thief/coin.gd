class_name Coin
extends Node3D
## A thrown coin. It rings where it lands, and lies there until somebody pockets it.

const WALL_GAP := 0.4
const ARC_HEIGHT := 1.2

@export var speed := 10.0
@export var throw_length := 6.0
@export var noise_radius := 7.0
@export var snuff_reach := 1.0
@export var pocket_reach := 0.8

var _target := Vector3.ZERO
var _length := 0.0
var _has_landed := false

@onready var _disc: Node3D = $Disc
@onready var _heist := Heist.of(self)


func _physics_process(delta: float) -> void:
	if not _has_landed:
		_fly(delta)
	elif _is_near(_heist.thief) and _heist.thief.satchel.add_coins(1):
		Sfx.play("Pocket")
		queue_free()
	elif _heist.guards.any(_is_found_by):
		queue_free()


func throw(from: Vector3, way: Vector3) -> void:
	var room := Flat.free_length(self, from, from + way * (throw_length + WALL_GAP), Flat.WALLS)
	_length = clampf(room - WALL_GAP, 0.0, throw_length)
	position = from
	_target = from + way * _length


func _fly(delta: float) -> void:
	position = position.move_toward(_target, speed * delta)
	if position.is_equal_approx(_target):
		_land()
		return
	_disc.position.y = ARC_HEIGHT * sin(PI * position.distance_to(_target) / _length)
	_disc.rotate_x(TAU * 3.0 * delta)


func _land() -> void:
	_has_landed = true
	_disc.transform = Transform3D.IDENTITY
	for lamp: Lamp in get_tree().get_nodes_in_group("lamps"):
		if lamp.position.distance_to(position) <= snuff_reach:
			lamp.snuff()
	_heist.make_noise(position, noise_radius)
	Sfx.play("Clink")


func _is_near(node: Node3D) -> bool:
	return node.position.distance_to(position) <= pocket_reach


func _is_found_by(guard: Guard) -> bool:
	return guard.state == Guard.SEARCH and guard.has_hands and _is_near(guard)
