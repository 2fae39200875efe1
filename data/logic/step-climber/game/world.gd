extends Node3D
## Runs a box-shaped character over one course after another, by the controller's sweeps.

const Controller := preload("controller.gd")
const SIZE := Vector3(0.6, 1.6, 0.6)
const MOST_PROBES := 16
const MOST_SWEEPS := 8
const LONGEST_SWEEP := 1.0
const WIDTH := 20.0

var body := CharacterBody3D.new()
var course := {}
var age := 0
var wish := Vector3.ZERO
var moved := Vector3.ZERO
var drop := 0.0
var _courses: Array[Dictionary] = []
var _index := -1
var _controller: Controller
var _camera := Camera3D.new()


func _ready() -> void:
	_dress(body, SIZE, Vector3(0, SIZE.y / 2, 0), Color.CORNFLOWER_BLUE)
	add_child(body)
	var ground := StaticBody3D.new()
	_dress(ground, Vector3(30, 1, 30), Vector3(0, -0.5, 0), Color.DARK_SEA_GREEN)
	add_child(ground)
	var sun := DirectionalLight3D.new()
	sun.rotation_degrees = Vector3(-55, 30, 0)
	add_child(sun)
	add_child(_camera)


## The seed turns each course, and varies its scale, its distance, the speed and the approach.
func stage(scenario: Dictionary) -> void:
	for plan: Dictionary in scenario.courses:
		var turn := Basis(Vector3.UP, randf() * TAU if plan.get("turned", true) else 0.0)
		var stretch := randf_range(0.95, 1.05)
		var heading := Basis(Vector3.UP, deg_to_rad(plan.get("angle", 0.0) + randf_range(-3, 3)))
		var solid := StaticBody3D.new()
		# The courses share one place, so each has a collision layer of its own.
		solid.collision_layer = 2 << _courses.size()
		solid.transform = Transform3D(turn, turn.x * randf_range(0.0, 0.1))
		solid.visible = false
		for block: Dictionary in plan.blocks:
			_add_block(solid, block, stretch)
		add_child(solid)
		var staged := {
			"kind": plan.kind,
			"ticks": plan.ticks,
			"step_height": plan.step_height * stretch,
			"start": Vector3(0, plan.get("start", 0.0) * stretch + 0.002, 0),
			"wish": (turn * heading).x * plan.speed * randf_range(0.95, 1.05),
			"pause": plan.get("pause", [0, 0]),
			"across": turn.z,
			"solid": solid,
		}
		_courses.append(staged)


func _physics_process(_delta: float) -> void:
	if _index < 0 or (age >= course.ticks and _index + 1 < _courses.size()):
		_next_course()
	wish = Vector3.ZERO if age >= course.pause[0] and age < course.pause[1] else course.wish
	var before := body.position
	for motion: Variant in _ask().slice(0, MOST_SWEEPS):
		if motion is Vector3:
			body.move_and_collide(motion.limit_length(LONGEST_SWEEP))
	moved = body.position - before
	drop = body.position.y - _probe(body.position, Vector3.DOWN * 0.25).end.y
	age += 1
	var eye: Vector3 = body.position + course.across * 3 - course.wish.normalized() * 3
	_camera.look_at_from_position(eye + Vector3.UP * 2, body.position + Vector3.UP * 0.6)


func _ask() -> Array:
	var probes := []
	var observation := {
		"position": body.position, "wish": wish, "step_height": course.step_height, "probes": probes
	}
	var action := _controller.act(observation)
	while action.get("probe") is Vector3 and probes.size() < MOST_PROBES:
		var from: Vector3 = action.from if action.get("from") is Vector3 else body.position
		probes.append(_probe(body.position.move_toward(from, 2.0), action.probe))
		action = _controller.act(observation)
	return action.sweeps if action.get("sweeps") is Array else []


func _probe(from: Vector3, motion: Vector3) -> Dictionary:
	var home := body.position
	body.position = from
	var hit := body.move_and_collide(motion.limit_length(LONGEST_SWEEP))
	var result := {
		"end": body.position,
		"hit": hit != null,
		"normal": hit.get_normal() if hit else Vector3.ZERO,
		"remainder": hit.get_remainder() if hit else Vector3.ZERO,
	}
	body.position = home
	return result


func _next_course() -> void:
	if course:
		course.solid.visible = false
	_index += 1
	course = _courses[_index]
	course.solid.visible = true
	body.collision_mask = 1 | course.solid.collision_layer
	body.position = course.start
	age = 0
	_controller = Controller.new()


func _add_block(solid: StaticBody3D, block: Dictionary, stretch: float) -> void:
	var length: float = block.get("length", 10.0)
	var top: float = block.get("top", 0.0) * stretch
	var thickness: float = top - block.bottom * stretch if block.has("bottom") else top + 0.5
	var tilt := Basis(Vector3.BACK, deg_to_rad(block.get("slope", 0.0)))
	var centre := Vector3(block.at, top, 0) + tilt * Vector3(length / 2, -thickness / 2, 0)
	_dress(solid, Vector3(length, thickness, WIDTH), centre, Color.BURLYWOOD).basis = tilt


func _dress(solid: PhysicsBody3D, size: Vector3, centre: Vector3, colour: Color) -> Node3D:
	var outline := CollisionShape3D.new()
	outline.shape = BoxShape3D.new()
	outline.shape.size = size
	# Jolt rounds a box's edges by its margin, which would blur the height of a step.
	outline.shape.margin = 0.0
	outline.position = centre
	var look := MeshInstance3D.new()
	look.mesh = BoxMesh.new()
	look.mesh.size = size
	look.material_override = StandardMaterial3D.new()
	look.material_override.albedo_color = colour
	outline.add_child(look)
	solid.add_child(outline)
	return outline
