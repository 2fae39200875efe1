extends Node2D
## Rooms, doors and a round body that moves as the controller says.

const Controller := preload("controller.gd")
const HALF_THICKNESS := 4.0
const WARNING_TICKS := 30
const BORDER := [[8, 8, 632, 8], [632, 8, 632, 352], [632, 352, 8, 352], [8, 352, 8, 8]]

var body := CharacterBody2D.new()
var goal := Vector2.ZERO
var ticks_left := 0
var wall_gap := 1000.0
var door_gap := 1000.0
var _radius := 10.0
var _speed := 0.0
var _tick := 0
var _flip := Transform2D.IDENTITY
var _walls: Array[Dictionary] = []
var _doors: Array[Door] = []
var _controller := Controller.new()


class Door:
	var ends: Dictionary
	var panel: StaticBody2D
	var open := true
	var shuts_in := -1
	var opens_at := -1
	var trip := -1.0


func _ready() -> void:
	add_child(body)


## The seed mirrors the layout, and varies the radius, the speed, the places and the timings.
func stage(scenario: Dictionary) -> void:
	if randf() < 0.5:
		_flip = Transform2D(Vector2.LEFT, Vector2.DOWN, Vector2(640, 0))
	if randf() < 0.5:
		_flip *= Transform2D(Vector2.RIGHT, Vector2.UP, Vector2(0, 360))
	_radius = scenario.radius * randf_range(0.92, 1.08)
	_speed = scenario.speed * randf_range(1.0, 1.05)
	ticks_left = scenario.allowance
	body.position = _about(scenario.start)
	goal = _about(scenario.goal)
	var outline := CollisionShape2D.new()
	outline.shape = CircleShape2D.new()
	outline.shape.radius = _radius
	body.add_child(outline)
	for line: Array in BORDER + scenario.walls:
		_add_wall(
			_flip * Vector2(line[0], line[1]), _flip * Vector2(line[2], line[3]), line.slice(4)
		)


func _physics_process(delta: float) -> void:
	for door in _doors:
		_work(door)
	var wanted: Variant = _controller.act(_observe()).get("velocity")
	var velocity: Vector2 = wanted if wanted is Vector2 else Vector2.ZERO
	var before := body.position
	body.move_and_collide(velocity.limit_length(_speed) * delta)
	wall_gap = 1000.0
	door_gap = 1000.0
	for wall in _walls:
		wall_gap = minf(wall_gap, _gap(body.position, wall))
	for door in _doors:
		if not door.open:
			door_gap = minf(door_gap, minf(_gap(before, door.ends), _gap(body.position, door.ends)))
	_tick += 1
	ticks_left -= 1
	queue_redraw()


func _draw() -> void:
	for door in _doors:
		var colour := Color.ORANGE if door.shuts_in > 0 else Color.SEA_GREEN
		var width := 2.0 if door.open else HALF_THICKNESS * 2
		draw_line(door.ends.a, door.ends.b, colour if door.open else Color.INDIAN_RED, width)
	for wall in _walls:
		draw_line(wall.a, wall.b, Color.LIGHT_GRAY, HALF_THICKNESS * 2)
		draw_circle(wall.a, HALF_THICKNESS, Color.LIGHT_GRAY)
		draw_circle(wall.b, HALF_THICKNESS, Color.LIGHT_GRAY)
	draw_circle(body.position, _radius, Color.CORNFLOWER_BLUE)
	draw_circle(goal, 4.0, Color.GOLD)


func _observe() -> Dictionary:
	var doors := []
	for door in _doors:
		doors.append(door.ends.merged({"open": door.open, "shuts_in": door.shuts_in}))
	return {
		"position": body.position,
		"radius": _radius,
		"speed": _speed,
		"goal": goal,
		"ticks_left": ticks_left,
		"walls": _walls,
		"doors": doors,
	}


func _work(door: Door) -> void:
	if door.shuts_in > 0:
		door.shuts_in -= 1
	if door.shuts_in == 0:
		door.open = false
		door.shuts_in = -1
	if _tick == door.opens_at:
		door.open = true
	var distance := _gap(body.position, door.ends) + _radius + HALF_THICKNESS
	if door.open and distance < door.trip:
		door.trip = -1.0
		door.shuts_in = WARNING_TICKS
	door.panel.collision_layer = 0 if door.open else 1


func _add_wall(from: Vector2, to: Vector2, doorways: Array) -> void:
	var along := from.direction_to(to)
	var start := from
	for doorway: Dictionary in doorways:
		var middle: Vector2 = from + along * (doorway.at + randf_range(-6, 6))
		var half: Vector2 = along * (_radius + doorway.spare / 2.0 + HALF_THICKNESS)
		_walls.append({"a": start, "b": middle - half})
		_solid(_walls[-1])
		start = middle + half
		var door := Door.new()
		door.ends = {"a": middle - half, "b": middle + half}
		door.panel = _solid(door.ends)
		door.open = not doorway.get("shut", false)
		door.trip = doorway.get("trip", -1.0)
		if doorway.has("opens_at"):
			door.opens_at = doorway.opens_at + randi_range(-5, 5)
		_doors.append(door)
	_walls.append({"a": start, "b": to})
	_solid(_walls[-1])


func _solid(ends: Dictionary) -> StaticBody2D:
	var outline := CollisionShape2D.new()
	outline.shape = CapsuleShape2D.new()
	outline.shape.radius = HALF_THICKNESS
	outline.shape.height = ends.a.distance_to(ends.b) + HALF_THICKNESS * 2
	var solid := StaticBody2D.new()
	solid.position = (ends.a + ends.b) / 2
	solid.rotation = ends.a.angle_to_point(ends.b) + PI / 2
	solid.add_child(outline)
	add_child(solid)
	return solid


func _gap(point: Vector2, ends: Dictionary) -> float:
	var nearest := Geometry2D.get_closest_point_to_segment(point, ends.a, ends.b)
	return point.distance_to(nearest) - _radius - HALF_THICKNESS


func _about(place: Array) -> Vector2:
	return _flip * Vector2(place[0] + randf_range(-6, 6), place[1] + randf_range(-6, 6))
