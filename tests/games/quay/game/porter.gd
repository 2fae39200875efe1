extends CharacterBody2D

@export var speed := 60.0

var starts := 0
var distance := 0.0
var plank := 0


func _physics_process(delta: float) -> void:
	velocity.x = speed if Input.is_action_pressed("walk") else 0.0
	distance += velocity.x * delta
	move_and_slide()
	plank = floori(position.x / 16)
	if Input.is_action_just_pressed("walk"):
		starts += 1
