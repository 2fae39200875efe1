class_name Ringer
extends Node2D

const HEARTS: int = 4
const GRACE: int = 60
const RUN: float = 200.0
const JUMP: float = 620.0
const GRAVITY: float = 1800.0

var game: Game
var hammer: Hammer
var kind: String = "ringer"
var health: int = HEARTS
var facing: int = 1
var pose: String = "idle"
var velocity: Vector2 = Vector2.ZERO
var safe_spot: Vector2 = Vector2.ZERO
var grounded: bool = false
var dead: bool = false
var grace: int = 0
var age: int = 0

var _on_platform: bool = false
var _sliding: bool = false
var _jumping: bool = false
var _ride: Device
var _stun: int = 0
var _coyote: int = 0
var _jump_memory: int = 0
var _steer_lock: int = 0
var _dropping: int = 0


func _draw() -> void:
	Art.ringer(self)


func box() -> Rect2:
	return Rect2(position - Vector2(10, 28), Vector2(20, 28))


func place(at: Vector2) -> void:
	position = at
	safe_spot = at
	hammer = Hammer.new(game, self)
	health = HEARTS
	facing = 1
	velocity = Vector2.ZERO
	dead = false
	grace = 0
	_sliding = false
	_jumping = false
	_stun = 0
	_coyote = 0
	_jump_memory = 0
	_steer_lock = 0
	_dropping = 0
	_move_upright(0.02)
	position = at


func step(controlled: bool) -> void:
	age += 1
	var free: bool = controlled and _stun == 0
	var steer: int = int(Input.get_axis("move_left", "move_right")) if free else 0
	if _steer_lock > 0:
		steer = 0
	if not controlled:
		hammer.queued = ""
	if _ride != null:
		position.x += game.tower.sweep(box(), 0, _ride.shift.x)
		position.y += game.tower.sweep(box(), 1, _ride.shift.y)
	_turn(steer)
	hammer.step(
		free and Input.is_action_just_pressed("swing"), free and Input.is_action_just_pressed("dash")
	)
	_turn(steer)
	_accelerate(steer)
	_steer_lock = maxi(_steer_lock - 1, 0)
	if free:
		_jump()
	_stun = maxi(_stun - 1, 0)
	_move()
	_use_devices()


func launch(speed: float) -> void:
	_leave_ground(speed)
	_jumping = false
	hammer.air_dashed = false


func suffer() -> void:
	var worst: int = 0
	var source: Vector2 = position
	var dashing: bool = hammer.move == "dash"
	for thing: Thing in game.tower.get_children():
		if not thing.has_method("harm") or not thing.box().intersects(box()):
			continue
		if dashing and (thing is Foe or thing.kind == "ember"):
			continue
		var harm: int = thing.call("harm")
		if harm > worst:
			worst = harm
			source = thing.position
	if worst == 0 and _stun == 0 and grounded and _over_stone():
		safe_spot = position
	if position.y > game.tower.size.y + 64.0:
		health = 0
	elif grace > 0:
		grace -= 1
	elif worst > 0:
		_wound(worst, source)


func fall() -> void:
	dead = true
	grace = 0
	velocity = Vector2.ZERO
	hammer.interrupt()


func refresh() -> void:
	if dead:
		pose = "fallen"
	elif _stun > 0:
		pose = "hurt"
	elif hammer.move != "none":
		pose = hammer.move
	elif grounded:
		pose = "idle" if velocity.x == 0.0 else "run"
	elif _sliding:
		pose = "slide"
	else:
		pose = "jump" if velocity.y < 0.0 else "fall"
	modulate.a = 0.3 if grace % 8 >= 4 else 1.0
	queue_redraw()


func _wound(hearts: int, source: Vector2) -> void:
	health = maxi(health - hearts, 0)
	grace = GRACE
	_stun = 14
	_jumping = false
	hammer.interrupt()
	_leave_ground(260.0)
	var away: float = signf(position.x - source.x)
	velocity.x = 180.0 * (away if away != 0.0 else float(-facing))
	game.sound("Hurt")


func _turn(steer: int) -> void:
	if steer != 0 and hammer.move == "none":
		facing = steer


func _accelerate(steer: int) -> void:
	_sliding = false
	if hammer.move == "dash":
		velocity = Vector2(facing * 480.0, 0)
		return
	if hammer.move == "plunge" and hammer.phase != "recover":
		velocity = Vector2(0, 900.0 if hammer.phase == "strike" else 0.0)
		return
	if _stun == 0 and _steer_lock == 0:
		var target: float = 0.0 if grounded and hammer.move != "none" else steer * RUN
		velocity.x = move_toward(velocity.x, target, RUN / (5.0 if target == 0.0 else 8.0))
	velocity.y = minf(velocity.y + GRAVITY / 60.0, 720.0)
	if _jumping and not Input.is_action_pressed("jump"):
		velocity.y = maxf(velocity.y, -200.0)
		_jumping = false
	_sliding = not grounded and velocity.y > 0.0 and steer != 0 and _against(steer)
	if _sliding:
		velocity.y = minf(velocity.y, 90.0)


func _against(side: int) -> bool:
	return absf(game.tower.sweep(box(), 0, side)) < 0.5


func _jump() -> void:
	var wanted: bool = _jump_memory > 0
	_jump_memory = maxi(_jump_memory - 1, 0)
	if Input.is_action_just_pressed("jump"):
		wanted = true
		_jump_memory = 6
	if not wanted or hammer.move != "none":
		return
	if grounded and _on_platform and Input.is_action_pressed("down"):
		_leave_ground(-velocity.y)
		_dropping = 8
		return
	if grounded or _coyote > 0:
		_leave_ground(JUMP)
	elif _against(1) or _against(-1):
		facing = -1 if _against(1) else 1
		velocity.x = facing * 240.0
		_steer_lock = 10
		_leave_ground(560.0)
	else:
		return
	_jumping = true
	game.sound("Jump")


func _leave_ground(speed: float) -> void:
	velocity.y = -speed
	grounded = false
	_sliding = false
	_ride = null
	_coyote = 0
	_jump_memory = 0


func _move() -> void:
	var stride: float = velocity.x / 60.0
	var allowed: float = game.tower.sweep(box(), 0, stride)
	position.x += allowed
	if absf(allowed - stride) > 0.001:
		velocity.x = 0.0
	var was_grounded: bool = grounded
	var speed: float = velocity.y
	var top: float = position.y
	_move_upright(0.02 if speed == 0.0 else speed / 60.0)
	if speed == 0.0 and not grounded:
		position.y = top
	_dropping = maxi(_dropping - 1, 0)
	_coyote = 6 if grounded or was_grounded else maxi(_coyote - 1, 0)
	if grounded:
		hammer.air_dashed = false
		if not was_grounded and speed > 200.0:
			game.sound("Land")


func _move_upright(distance: float) -> void:
	var allowed: float = game.tower.sweep(box(), 1, distance)
	_on_platform = false
	_ride = null
	if distance > 0.0 and _dropping == 0:
		for ledge: Rect2 in game.tower.tile_boxes(box().grow(distance + 1.0), "="):
			if _lands_on(ledge, 0.0, allowed):
				allowed = ledge.position.y - position.y
				_on_platform = true
		for device: Device in game.tower.devices:
			if device.is_platform() and _lands_on(device.box(), device.shift.y, allowed):
				allowed = device.box().position.y - position.y
				_on_platform = true
				_ride = device
	position.y += allowed
	var stopped: bool = absf(allowed - distance) > 0.001
	grounded = stopped and distance > 0.0
	if stopped:
		velocity.y = 0.0


func _lands_on(platform: Rect2, rise: float, distance: float) -> bool:
	var gap: float = platform.position.y - position.y
	var over: bool = absf(platform.get_center().x - position.x) < platform.size.x / 2.0 + 10.0
	return over and gap >= minf(rise, 0.0) - 0.01 and gap < distance - 0.001


func _over_stone() -> bool:
	var below: Rect2 = Rect2(position + Vector2(0, 1), Vector2.ZERO)
	return not game.tower.tile_boxes(below, "#").is_empty()


func _use_devices() -> void:
	for device: Device in game.tower.devices:
		if grounded and _lands_on(device.box(), 0.0, 0.5):
			device.tread()
		if device.kind == "bellows" and not device.active and device.box().intersects(box()):
			device.blow()
			if hammer.move in ["plunge", "dash"]:
				hammer.finish()
			launch(900.0)
