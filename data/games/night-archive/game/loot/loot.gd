class_name Loot
extends Area3D
## Something that the thief takes by walking into it.

const SPIN := 1.6

@export var kind := "gem"
@export var points := 0
@export var folios := 0
@export var coins := 0
@export var healing := 0
@export var sound := "Gem"

@onready var _model: Node3D = $Model


func _process(delta: float) -> void:
	_model.rotate_y(SPIN * delta)


## Whether the thief has a use for it.
func _give_to(thief: Thief) -> bool:
	if coins > 0:
		return thief.satchel.add_coins(coins)
	if healing > 0:
		return thief.heal(healing)
	thief.satchel.score += points
	thief.satchel.folios += folios
	return true


func _on_body_entered(body: Node3D) -> void:
	if body is Thief and _give_to(body):
		Sfx.play(sound)
		queue_free()
