class_name Prop
extends Thing
## A pickup, a lantern or the bell.

var lit: bool = false


func _ready() -> void:
	match kind:
		"bell":
			size = Vector2(40, 56)
			add_to_group("gb_goal")
		"lantern":
			size = Vector2(20, 44)
			add_to_group("gb_checkpoint")
		_:
			add_to_group("gb_collectible")


func _draw() -> void:
	Art.prop(self)


func take_blow(_damage: int, _heavy: bool) -> bool:
	if kind != "bell":
		return false
	game.tower.rung = true
	return true
