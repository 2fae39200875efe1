extends Node2D
## Flies the intruder, asks the guard what to do, and moves its body.

const Guard := preload("guard.gd")
const Solid := preload("solid.gd")
const SIZE := Vector2(20, 32)
const EYE := Vector2(0, -24)
const GRAVITY := 1200.0
const MIDDLE := 320.0
const COLOURS := {"patrol": Color.SEA_GREEN, "chase": Color.CRIMSON, "return": Color.GOLDENROD}

var observation := {}
var mode := "patrol"
var body := CharacterBody2D.new()
var _guard := Guard.new()
var _facing := 1
var _tick := 0
var _zoom := 1.0
var _orders := {}
var _solids: Array[Solid] = []
var _path: Array[Vector3] = []


func _ready() -> void:
	var shape := CollisionShape2D.new()
	shape.shape = RectangleShape2D.new()
	shape.shape.size = SIZE
	shape.position.y = -SIZE.y / 2.0
	body.add_child(shape)
	add_child(body)


## The seed stretches the level, may mirror it, and shifts its timings and the tuning.
func stage(scenario: Dictionary) -> void:
	_facing = 1 if randf() < 0.5 else -1
	_zoom = _facing * randf_range(0.95, 1.05)
	var pace := randf_range(0.93, 1.07)
	for plan: Dictionary in scenario.solids:
		var sides := _span(plan.box[0], plan.box[2])
		var flips: Array = plan.get("flips", []).map(func(at: float) -> float: return at * pace)
		var box := [sides[0], plan.box[1], sides[1], plan.box[3]]
		_solids.append(Solid.new(box, plan.get("present", true), flips))
		add_child(_solids[-1])
	_solids.shuffle()
	for point: Array in scenario.intruder:
		_path.append(Vector3(_placed(point[1]), point[2] + randf_range(-2, 2), point[0] * pace))
	body.position = Vector2(_placed(scenario.post[0]), scenario.post[1] - 0.05)
	_orders = {
		"post": body.position.x,
		"stretch": _span(scenario.stretch[0], scenario.stretch[1]),
		"tuning":
		{
			"sight": randf_range(150.0, 190.0),
			"memory": randi_range(70, 110),
			"patrol_speed": randf_range(70.0, 90.0),
			"chase_speed": randf_range(130.0, 160.0),
			"acceleration": randf_range(600.0, 900.0),
		},
	}


func _physics_process(delta: float) -> void:
	if _orders.is_empty():
		return
	var boxes := []
	for solid in _solids:
		solid.advance(_tick, body.position)
		if solid.present:
			boxes.append(solid.edges)
	var intruder := _intruder()
	observation = {
		"x": body.position.x,
		"y": body.position.y,
		"speed": body.velocity.x,
		"facing": _facing,
		"intruder": [intruder.x, intruder.y],
		"solids": boxes,
	}
	observation.merge(_orders)
	var action := _guard.act(observation)
	var tuning: Dictionary = _orders.tuning
	var move := clampf(action.get("move", 0.0), -tuning.chase_speed, tuning.chase_speed)
	mode = str(action.get("mode", ""))
	if move != 0.0:
		_facing = int(signf(move))
	body.velocity.x = move_toward(body.velocity.x, move, tuning.acceleration * delta)
	body.velocity.y += GRAVITY * delta
	body.move_and_slide()
	_tick += 1
	queue_redraw()


func _draw() -> void:
	if _orders.is_empty():
		return
	var eye := body.position + EYE
	var ahead := 0.0 if _facing > 0 else PI
	draw_arc(eye, _orders.tuning.sight, ahead - PI / 2.0, ahead + PI / 2.0, 32, Color.GRAY)
	for end: float in _orders.stretch:
		draw_line(Vector2(end, body.position.y), Vector2(end, body.position.y - 8), Color.WHITE)
	var colour: Color = COLOURS.get(mode, Color.WHITE)
	draw_rect(Rect2(body.position - Vector2(SIZE.x / 2.0, SIZE.y), SIZE), colour)
	draw_circle(eye + Vector2(5 * _facing, 0), 3.0, Color.WHITE)
	draw_circle(_intruder(), 5.0, Color.CYAN)


func _placed(x: float) -> float:
	return roundf(MIDDLE + (x - MIDDLE) * _zoom)


func _span(from: float, to: float) -> Array:
	return [minf(_placed(from), _placed(to)), maxf(_placed(from), _placed(to))]


## Each point of the path is x, y and the tick at which the intruder is there.
func _intruder() -> Vector2:
	var point := _path[0]
	for next: Vector3 in _path.slice(1):
		if next.z > _tick:
			point = point.lerp(next, maxf(inverse_lerp(point.z, next.z, _tick), 0.0))
			break
		point = next
	return Vector2(point.x, point.y)
