extends Node2D
## Senses, asks the jumper for a speed, and moves the body. The body's position is at its feet.

const Jumper := preload("jumper.gd")
const Pilot := preload("pilot.gd")
const Slab := preload("slab.gd")
const SIZE := Vector2(16, 24)
const SENSOR_REACH := 2.0
const TOP_SPEED := 900.0
const FAR := 999

var observation := {}
var speed := 0.0
var body := CharacterBody2D.new()
var _jumper := Jumper.new()
var _pilot: Pilot
var _tuning := {}
var _slabs: Array[Slab] = []
var _sensor := PhysicsShapeQueryParameters2D.new()
var _on_ceiling := false


func _ready() -> void:
	var shape := CollisionShape2D.new()
	shape.shape = RectangleShape2D.new()
	shape.shape.size = SIZE
	shape.position.y = -SIZE.y / 2.0
	body.add_child(shape)
	add_child(body)
	_sensor.shape = RectangleShape2D.new()
	_sensor.shape.size = Vector2(SIZE.x, SENSOR_REACH * 2.0)
	_sensor.exclude = [body.get_rid()]


func stage(scenario: Dictionary) -> void:
	_tuning = {
		"jump_speed": randf_range(380.0, 440.0),
		"air_speed": randf_range(280.0, 330.0),
		"rise_gravity": randf_range(1100.0, 1300.0),
		"fall_gravity": randf_range(1600.0, 2000.0),
		"max_fall": randf_range(420.0, 500.0),
		"cut": randf_range(0.35, 0.6),
		"coyote": randi_range(3, 9),
		"buffer": randi_range(4, 10),
		"min_rise": randi_range(2, 5),
	}
	for plan: Dictionary in scenario.slabs:
		_slabs.append(Slab.new(plan))
		add_child(_slabs[-1])
	body.position = Vector2(scenario.start[0], scenario.start[1])
	_pilot = Pilot.new(scenario.steps, _tuning)


func _physics_process(delta: float) -> void:
	if _pilot == null:
		return
	_sensor.transform = body.transform
	var hits := get_world_2d().direct_space_state.intersect_shape(_sensor, 1)
	var under: Slab = hits[0].collider if hits else null
	var cues := {
		"floor": under != null,
		"air": under == null,
		"falling": under == null and speed < 0.0,
		"ceiling": _on_ceiling,
	}
	var step := _pilot.advance(cues, _ticks_to_land(delta))
	observation = {
		"buttons": _pilot.buttons(),
		"on_floor": under != null,
		"floor_speed": under.speed if under else 0.0,
		"on_ceiling": _on_ceiling,
		"tuning": _tuning,
	}
	speed = clampf(_jumper.act(observation).get("speed", 0.0), -TOP_SPEED, TOP_SPEED)
	_move(under, delta)
	if step.has("put"):
		body.position = Vector2(step.put[0], step.put[1])
	queue_redraw()


func _draw() -> void:
	draw_rect(Rect2(body.position - Vector2(SIZE.x / 2.0, SIZE.y), SIZE), Color.ORANGE)
	for button in 2:
		var down: bool = _pilot != null and _pilot.buttons()[button]
		draw_circle(Vector2(20 + 24 * button, 20), 8.0, Color.YELLOW if down else Color.DIM_GRAY)


func _move(under: Slab, delta: float) -> void:
	var carried := under != null and speed <= maxf(under.speed, 0.0) + 1.0
	for slab in _slabs:
		slab.advance(delta)
	_on_ceiling = false
	if carried:
		body.position.y = under.position.y - 0.1
	else:
		var hit := body.move_and_collide(Vector2(0.0, -speed * delta))
		_on_ceiling = hit != null and hit.get_normal().y > 0.5
	body.move_and_collide(Vector2(_pilot.run * delta, 0.0))


func _ticks_to_land(delta: float) -> int:
	var ray := PhysicsRayQueryParameters2D.create(body.position, body.position + Vector2(0, FAR))
	ray.exclude = _sensor.exclude
	var hit := get_world_2d().direct_space_state.intersect_ray(ray)
	if speed >= 0.0 or hit.is_empty():
		return FAR
	var gap: float = hit.position.y - body.position.y - SENSOR_REACH
	var fall := -speed
	var ticks := 0
	while gap > 0.0:
		fall = minf(fall + _tuning.fall_gravity * delta, _tuning.max_fall)
		gap -= fall * delta
		ticks += 1
	return ticks
