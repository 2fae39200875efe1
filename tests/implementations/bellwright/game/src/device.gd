class_name Device
extends Thing

const TRAVEL: Dictionary = {"ferry": Vector2(192, 0), "hoist": Vector2(0, -160)}
const SIZE: Dictionary = {
	"gate": Vector2(16, 96),
	"shutter": Vector2(16, 96),
	"lever": Vector2(24, 28),
	"chime": Vector2(24, 32),
	"bellows": Vector2(28, 16),
}

var device_id: String = ""
var active: bool = false
var countdown: int = 0
var shift: Vector2 = Vector2.ZERO


func _ready() -> void:
	device_id = kind
	size = SIZE.get(kind, Vector2(32, 32))
	add_to_group("gb_device")


func _draw() -> void:
	Art.device(self)


func is_solid() -> bool:
	return kind in ["gate", "shutter", "cracked_stone"] and not active


func is_platform() -> bool:
	return TRAVEL.has(kind) or (kind == "plank" and not active)


func step() -> void:
	age += 1
	countdown = maxi(countdown - 1, 0)
	match kind:
		"chime", "bellows":
			active = countdown > 0
		"plank":
			active = countdown > 0 and countdown <= 90
		"ferry", "hoist":
			_travel()


func set_open(open: bool) -> void:
	if open == active or (not open and box().intersects(game.ringer.box())):
		return
	active = open
	game.sound("Gate")


func tread() -> void:
	if kind == "plank" and countdown == 0:
		countdown = 30 + 90
		game.sound("Creak")


func blow() -> void:
	active = true
	countdown = 18
	game.sound("Bellows")


func take_blow(_damage: int, heavy: bool) -> bool:
	match kind:
		"lever":
			active = not active
			game.tower.gates_open = not game.tower.gates_open
			game.sound("Lever")
		"chime":
			active = true
			countdown = 180
			game.sound("Chime")
		"cracked_stone":
			game.sound("Crumble" if heavy else "Clang")
			if heavy:
				game.tower.remove(self)
		_:
			return false
	game.tower.work_doors()
	return true


func _travel() -> void:
	var beat: int = (age - 1) % 300 + 1
	var share: float = (clampi(beat - 30, 0, 120) - clampi(beat - 180, 0, 120)) / 120.0
	var next: Vector2 = home + TRAVEL[kind] * share
	shift = next - position
	position = next
	active = shift != Vector2.ZERO
