extends CharacterBody2D

@export var speed := 60.0


func _physics_process(_delta: float) -> void:
	velocity.x = speed if Input.is_action_pressed("walk") else 0.0
	move_and_slide()
