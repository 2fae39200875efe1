class_name Foe
extends Thing

const HEALTH: Dictionary = {"beetle": 2, "bat": 1, "gargoyle": 3, "sentinel": 4}
const SPEED: Dictionary = {"beetle": 60.0, "bat": 90.0, "gargoyle": 0.0, "sentinel": 40.0}
const SIZE: Dictionary = {
	"beetle": Vector2(24, 18),
	"bat": Vector2(22, 18),
	"gargoyle": Vector2(26, 28),
	"sentinel": Vector2(24, 40),
}

var health: int = 0
var facing: int = -1
var stun: int = 0
var watched: int = 0
var awake: bool = false
var buried: bool = false


func _ready() -> void:
	size = SIZE[kind]
	revive()


func _draw() -> void:
	Art.foe(self)


func revive() -> void:
	position = home
	health = HEALTH[kind]
	facing = -1
	stun = 0
	watched = 0
	awake = false
	show()
	add_to_group("gb_enemy")


func step() -> void:
	if health <= 0:
		return
	if stun > 0:
		stun -= 1
		return
	age += 1
	var gap: Vector2 = game.ringer.position - position
	match kind:
		"beetle":
			if not _walk():
				facing = -facing
		"bat":
			_fly(gap)
		"gargoyle":
			_watch(gap)
		"sentinel":
			_guard(gap)


func harm() -> int:
	if health <= 0 or stun > 0:
		return 0
	return 2 if kind == "sentinel" else 1


func take_blow(damage: int, heavy: bool) -> bool:
	if health <= 0:
		return false
	var from_front: bool = (game.ringer.position.x - position.x) * facing > 0.0
	if kind == "sentinel" and from_front and not heavy:
		game.sound("Clang")
	else:
		hurt(damage)
	return true


func hurt(damage: int) -> void:
	health = maxi(health - damage, 0)
	if health > 0:
		stun = 24
		game.sound("Hit")
		return
	hide()
	remove_from_group("gb_enemy")
	game.ledger.slain += 1
	game.sound("Slay")


func _walk() -> bool:
	var stride: float = facing * SPEED[kind] / 60.0
	var front: Vector2 = position + Vector2(facing * (size.x / 2.0 - 0.01) + stride, 0)
	if game.tower.is_solid(front - Vector2(0, 8)):
		return false
	if not game.tower.is_footing(front + Vector2(0, 2)):
		return false
	position.x += stride
	return true


func _sees(gap: Vector2, across: float, upright: float) -> bool:
	return not game.ringer.dead and absf(gap.x) <= across and absf(gap.y) <= upright


func _fly(gap: Vector2) -> void:
	if gap.length() > 256.0 or game.ringer.dead:
		awake = false
	elif not awake and gap.length() <= 160.0:
		awake = true
		game.sound("Screech")
	var target: Vector2 = game.ringer.position if awake else home
	if target.x != position.x:
		facing = int(signf(target.x - position.x))
	position = position.move_toward(target, SPEED[kind] / 60.0)


func _watch(gap: Vector2) -> void:
	if not _sees(gap, 320.0, 48.0):
		watched = 0
		return
	if gap.x != 0.0:
		facing = int(signf(gap.x))
	watched += 1
	if watched % 90 == 30:
		var ember: Hazard = Hazard.new()
		ember.heading = facing
		game.tower.add(ember, "ember", position + Vector2(facing * 16, -16))
		game.sound("Spit")


func _guard(gap: Vector2) -> void:
	if not _sees(gap, 192.0, 64.0):
		watched = 0
	elif gap.x * facing >= 0.0:
		watched = 0
		_walk()
	else:
		watched += 1
		if watched >= 40:
			facing = -facing
			watched = 0
