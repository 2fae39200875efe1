extends Node2D
## A turret, its shots, and the targets, friends and cover that they can hit.

const Controller := preload("controller.gd")
const BARREL := 16.0
const SHOT_TICKS := 240

var tally := {"fired": 0, "friend": 0, "cover": 0, "lost": 0, "escaped": 0, "destroyed": 0}
var angle := -PI / 2
var shots: Array[Dictionary] = []
var targets: Array[Dictionary] = []
var _friends: Array[Dictionary] = []
var _cover: Array[Dictionary] = []
var _coming: Array[Dictionary] = []
var _bodies: Dictionary[int, StaticBody2D] = {}
var _gun := {}
var _mirrored := false
var _tick := 0
var _controller := Controller.new()


## The seed mirrors the field, and varies the gun, and everyone's place, size, speed and timing.
func stage(scenario: Dictionary) -> void:
	_mirrored = randf() < 0.5
	_gun = {
		"position": _place(scenario.turret),
		"turn_rate": scenario.turn_rate * randf_range(1.0, 1.05),
		"shot_speed": scenario.shot_speed * randf_range(0.98, 1.02),
		"gravity": float(scenario.gravity),
		"reload_ticks": int(scenario.reload_ticks),
		"reload": 0,
		"ammo": int(scenario.ammo),
	}
	for plan: Dictionary in scenario.targets:
		var arrives: int = plan.arrives + randi_range(0, 6) if plan.has("arrives") else 0
		var extra := {"health": int(plan.get("health", 1)), "ticks_left": int(plan.ticks)}
		_coming.append({"tick": arrives, "target": _mover(plan).merged(extra)})
	for plan: Dictionary in scenario.get("friends", []):
		_friends.append(_mover(plan))
		_enter(_friends[-1], "friend")
	for plan: Dictionary in scenario.get("cover", []):
		var shape := RectangleShape2D.new()
		shape.size = Vector2(plan.size[0], plan.size[1])
		var centre := _place(plan.at)
		_cover.append({"position": centre - shape.size / 2, "size": shape.size})
		var body := _body(shape, centre)
		body.set_meta("kind", "cover")
		add_child(body)


func _physics_process(delta: float) -> void:
	for entry in _coming:
		if entry.tick == _tick:
			targets.append(entry.target)
			_enter(entry.target, "target")
	var field := {"targets": targets, "friends": _friends, "cover": _cover, "shots": shots}
	_obey(_controller.act(_gun.merged(field).merged({"angle": angle})), delta)
	for mover: Dictionary in targets + _friends:
		mover.position += mover.velocity * delta
		_bodies[mover.id].position = mover.position
		_bodies[mover.id].force_update_transform()
	shots.assign(shots.filter(_flies_on.bind(delta)))
	for target: Dictionary in targets.duplicate():
		target.ticks_left -= 1
		if target.ticks_left <= 0:
			_remove(target, "escaped")
	_tick += 1
	queue_redraw()


func _draw() -> void:
	for box in _cover:
		draw_rect(Rect2(box.position, box.size), Color.LIGHT_GRAY)
	for friend in _friends:
		draw_circle(friend.position, friend.radius, Color.MEDIUM_SEA_GREEN)
	for target in targets:
		draw_circle(target.position, target.radius, Color.INDIAN_RED)
		draw_string(ThemeDB.fallback_font, target.position + Vector2(-4, 6), str(target.health))
	for shot in shots:
		draw_circle(shot.position, 2.0, Color.GOLD)
	if _gun:
		draw_circle(_gun.position, 9.0, Color.CORNFLOWER_BLUE)
		draw_line(_gun.position, _gun.position + Vector2.from_angle(angle) * BARREL, Color.WHITE, 4)


func _obey(action: Dictionary, delta: float) -> void:
	var most: float = _gun.turn_rate * delta
	var turn: Variant = action.get("turn")
	if turn is float or turn is int:
		angle = wrapf(angle + clampf(turn, -most, most), -PI, PI)
	if action.get("fire") and _gun.reload == 0 and _gun.ammo > 0:
		var aim := Vector2.from_angle(angle)
		var muzzle: Vector2 = _gun.position + aim * BARREL
		shots.append({"position": muzzle, "velocity": aim * _gun.shot_speed, "age": 0})
		_gun.ammo -= 1
		_gun.reload = _gun.reload_ticks
		tally.fired += 1
	_gun.reload = maxi(_gun.reload - 1, 0)


func _flies_on(shot: Dictionary, delta: float) -> bool:
	var from: Vector2 = shot.position
	shot.velocity.y += _gun.gravity * delta
	shot.position += shot.velocity * delta
	shot.age += 1
	var ray := PhysicsRayQueryParameters2D.create(from, shot.position)
	ray.hit_from_inside = true
	var hit := get_world_2d().direct_space_state.intersect_ray(ray)
	if hit:
		_strike(hit.collider)
		return false
	if shot.age >= SHOT_TICKS or absf(shot.position.x - 320) > 320 or shot.position.y > 360:
		tally.lost += 1
		return false
	return true


func _strike(body: StaticBody2D) -> void:
	if body.get_meta("kind") != "target":
		tally[body.get_meta("kind")] += 1
		return
	var target: Dictionary = body.get_meta("mover")
	target.health -= 1
	if target.health == 0:
		_remove(target, "destroyed")


func _remove(target: Dictionary, fate: String) -> void:
	tally[fate] += 1
	targets.erase(target)
	_bodies[target.id].free()


func _mover(plan: Dictionary) -> Dictionary:
	var velocity := Vector2(plan.velocity[0] * (-1 if _mirrored else 1), plan.velocity[1])
	var mover := {
		"id": _bodies.size(),
		"position": _place(plan.at),
		"velocity": velocity * randf_range(0.95, 1.05),
		"radius": plan.get("radius", 9.0) * randf_range(0.92, 1.08),
	}
	_bodies[mover.id] = null
	return mover


func _enter(mover: Dictionary, kind: String) -> void:
	var shape := CircleShape2D.new()
	shape.radius = mover.radius
	var body := _body(shape, mover.position)
	body.set_meta("kind", kind)
	body.set_meta("mover", mover)
	_bodies[mover.id] = body
	add_child(body)


func _body(shape: Shape2D, centre: Vector2) -> StaticBody2D:
	var outline := CollisionShape2D.new()
	outline.shape = shape
	var body := StaticBody2D.new()
	body.position = centre
	body.add_child(outline)
	return body


func _place(at: Array) -> Vector2:
	var x: float = at[0] + randf_range(-4, 4)
	return Vector2(640 - x if _mirrored else x, at[1] + randf_range(-4, 4))
