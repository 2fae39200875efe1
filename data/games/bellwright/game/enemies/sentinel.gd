extends Enemy
## Advances behind a shield, and is slow to turn round.

@export var sight := Vector2(192, 64)
@export var turn_ticks := 40

var _outflanked_ticks := 0

@onready var _probe: RayCast2D = $Probe


func _act(delta: float) -> void:
	var way := to_quarry()
	var in_sight := quarry.alive and absf(way.x) <= sight.x and absf(way.y) <= sight.y
	var ahead := way.x * facing >= 0.0
	_outflanked_ticks = _outflanked_ticks + 1 if in_sight and not ahead else 0
	if _outflanked_ticks >= turn_ticks:
		face(-facing)
	walk(speed if in_sight and ahead and has_floor_ahead(_probe) else 0.0, delta)


func _on_target_struck(damage: int, heavy: bool, direction: int) -> void:
	if direction != facing and not heavy:
		Sfx.play("Clang")
	else:
		wound(damage)
