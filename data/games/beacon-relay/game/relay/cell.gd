class_name Cell
extends CharacterBody3D
## A power cell's body. The ledger decides its state; loose, it falls and rides platforms.

const GRAVITY := 24.0

@export var throw_speed := 7.0
@export var throw_lift := 4.0

var kind := "cell"
var state := RelayLedger.DOCKED

@onready var _home := global_position
@onready var _model: Node3D = $Model
@onready var _spark: Node3D = $Model/Spark
@onready var _cradle: Node3D = $Cradle
@onready var _sensor: Area3D = $Sensor


func _ready() -> void:
	_cradle.global_position = _home
	enter_state(state)


func _physics_process(delta: float) -> void:
	velocity.y -= GRAVITY * delta
	move_and_slide()
	if is_on_floor():
		velocity = Vector3.ZERO


func enter_state(new_state: String) -> void:
	state = new_state
	velocity = Vector3.ZERO
	if state == RelayLedger.DOCKED:
		global_position = _home
	if is_burning():
		add_to_group("gb_collectible")
	else:
		remove_from_group("gb_collectible")
	_model.visible = is_burning() or is_free()
	_spark.visible = is_burning()
	set_physics_process(state == RelayLedger.LOOSE)


func toss(direction: Vector3) -> void:
	velocity = direction * throw_speed + Vector3.UP * throw_lift


func is_free() -> bool:
	return state == RelayLedger.DOCKED or state == RelayLedger.LOOSE


func is_burning() -> bool:
	return state == RelayLedger.CARRIED or state == RelayLedger.LOOSE


func is_in_zone(climate: Zone.Climate) -> bool:
	if _sensor.has_overlapping_areas():
		for zone: Zone in _sensor.get_overlapping_areas():
			if zone.climate == climate:
				return true
	return false
