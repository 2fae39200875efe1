extends Enemy
## Sleeps until the ringer comes near, gives chase, and flies home when outrun.

@export var wake_range := 128.0
@export var leash := 256.0

var _chasing := false

@onready var _roost := position
@onready var _wings: AnimationPlayer = $Wings


func _act(delta: float) -> void:
	var way := to_quarry()
	if _chasing:
		_chasing = quarry.alive and way.length() <= leash
	elif quarry.alive and way.length() <= wake_range:
		_chasing = true
		Sfx.play("Screech")
	var goal := position + way if _chasing else _roost
	if goal.x != position.x:
		face(int(signf(goal.x - position.x)))
	position = position.move_toward(goal, speed * delta)
	_wings.play("roost" if position == _roost else "flap")
