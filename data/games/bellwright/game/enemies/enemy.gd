class_name Enemy
extends CharacterBody2D
## What all foes share: health, and the stagger that follows a blow.

signal slain(id: String)

const STAGGER_TICKS := 24
const FLASH := Color(2.5, 2.0, 2.0)
const GRAVITY := 1800.0

@export var kind := ""
@export var health := 1
@export var speed := 0.0

var facing := -1
var quarry: Player

var _stagger_left := 0

@onready var art: Node2D = $Art
@onready var _touch: Hazard = $Touch


func _ready() -> void:
	face(facing)


func _physics_process(delta: float) -> void:
	if _stagger_left == 0:
		_act(delta)
		return
	_stagger_left -= 1
	if _stagger_left == 0:
		modulate = Color.WHITE
		_touch.armed = true


func face(direction: int) -> void:
	facing = direction
	art.scale.x = direction


## The way from this foe to the ringer.
func to_quarry() -> Vector2:
	return quarry.global_position - global_position


func wound(damage: int) -> void:
	if health == 0:
		return
	health = maxi(health - damage, 0)
	_touch.armed = false
	if health == 0:
		Sfx.play("Slay")
		slain.emit(str(name))
		queue_free()
		return
	Sfx.play("Hit")
	_stagger_left = STAGGER_TICKS
	modulate = FLASH


func walk(pace: float, delta: float) -> void:
	velocity = Vector2(facing * pace, velocity.y + GRAVITY * delta)
	move_and_slide()


## Whether there is floor under `probe`, once it has been moved to the side that this foe faces.
func has_floor_ahead(probe: RayCast2D) -> bool:
	probe.position.x = absf(probe.position.x) * facing
	probe.force_raycast_update()
	return probe.is_colliding()


## One tick of this kind's behaviour.
func _act(_delta: float) -> void:
	pass


func _on_target_struck(damage: int, _heavy: bool, _direction: int) -> void:
	wound(damage)
