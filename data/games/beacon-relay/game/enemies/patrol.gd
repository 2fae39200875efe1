extends Enemy
## Paces between its home and one other point, and waits at each.

@export var travel := Vector3(4.0, 0.0, 0.0)
@export var speed := 2.0
@export var wait_ticks := 30

var kind := "patrol"

var _is_outbound := true
var _waited := 0


func _act(delta: float) -> void:
	var goal := home + travel if _is_outbound else home
	if glide_to(goal, speed, delta):
		_waited += 1
		if _waited >= wait_ticks:
			_waited = 0
			_is_outbound = not _is_outbound
