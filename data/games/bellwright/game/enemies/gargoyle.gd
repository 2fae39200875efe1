extends Enemy
## Never moves, and spits embers at a ringer who is level with it.

signal spat(from: Vector2, direction: int)

const MOUTH := Vector2(26, -16)

@export var sight := Vector2(320, 48)
@export var warm_up_ticks := 30
@export var reload_ticks := 90

@onready var _wait := warm_up_ticks
@onready var _glow: Node2D = $Art/Glow


func _act(_delta: float) -> void:
	var way := to_quarry()
	var in_sight := quarry.alive and absf(way.x) <= sight.x and absf(way.y) <= sight.y
	if in_sight:
		face(1 if way.x > 0.0 else -1)
		_wait -= 1
	else:
		_wait = warm_up_ticks
	if _wait == 0:
		_wait = reload_ticks
		spat.emit(position + Vector2(MOUTH.x * facing, MOUTH.y), facing)
		Sfx.play("Spit")
	_glow.visible = _wait < warm_up_ticks
