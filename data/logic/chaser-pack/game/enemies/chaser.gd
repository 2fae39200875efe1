class_name Chaser
extends Enemy
## A chaser's body. Its `Pack` gives it a mood and a goal.

signal touched
signal parried

@export var hunt_speed := 4.0
@export var prowl_speed := 3.0

var kind := "chaser"
var mood := PackMind.ASLEEP

@onready var goal := global_position
@onready var growl: Tone = $Growl


func _physics_process(delta: float) -> void:
	_halo.visible = is_stunned()
	glide_to(goal, hunt_speed if mood == PackMind.HUNTING else prowl_speed, delta)


func stun() -> void:
	parried.emit()


func is_stunned() -> bool:
	return mood == PackMind.STUNNED


func _on_hurtbox_struck() -> void:
	touched.emit()
