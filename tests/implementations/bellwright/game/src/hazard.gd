class_name Hazard
extends Thing

const ROPE: float = 104.0
const SIZE: Dictionary = {
	"spikes": Vector2(26, 12),
	"vent": Vector2(22, 64),
	"blade": Vector2(26, 26),
	"ember": Vector2(12, 12),
}

var armed: bool = true
var heading: int = -1


func _ready() -> void:
	size = SIZE[kind]
	armed = kind != "vent"
	if kind == "blade":
		home.y -= 32.0
		position = home + Vector2(0, ROPE)
	add_to_group("gb_hazard")


func _draw() -> void:
	Art.hazard(self)


func box() -> Rect2:
	if kind in ["blade", "ember"]:
		return Rect2(position - size / 2.0, size)
	return super()


func step() -> void:
	age += 1
	match kind:
		"vent":
			armed = (age - 1) % 120 >= 80
		"blade":
			var angle: float = deg_to_rad(50.0) * sin(TAU * age / 160.0)
			position = home + Vector2(0, ROPE).rotated(angle)
		"ember":
			_fly()


func harm() -> int:
	if not armed:
		return 0
	return 2 if kind == "blade" else 1


func take_blow(_damage: int, _heavy: bool) -> bool:
	if kind != "ember" or not armed:
		return false
	armed = false
	heading = -heading
	age = 0
	game.sound("Clang")
	return true


func _fly() -> void:
	position.x += heading * (180.0 if armed else 360.0) / 60.0
	if age >= 120 or game.tower.is_solid(position):
		game.tower.remove(self)
		return
	if armed:
		return
	for foe: Foe in game.tower.foes:
		if foe.health > 0 and foe.box().intersects(box()):
			foe.hurt(3)
			game.tower.remove(self)
			return
