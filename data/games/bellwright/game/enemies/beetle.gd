extends Enemy
## A clockwork beetle that paces between walls and edges.

@onready var _probe: RayCast2D = $Probe


func _act(delta: float) -> void:
	walk(speed, delta)
	var blocked := is_on_wall() and get_wall_normal().x * facing < 0.0
	if blocked or (is_on_floor() and not has_floor_ahead(_probe)):
		face(-facing)
