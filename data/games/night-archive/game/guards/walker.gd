class_name Walker
extends RefCounted
## Takes a guard to a place, round whatever is in the way.

const TURN_DEGREES := 360.0
## A goal may drift this far before the way to it is planned again.
const DRIFT := 0.5

var _body: Node3D
var _paths: Paths
var _planned_for := Vector3.INF
var _is_direct := false
var _corners: Array[Vector3] = []


func _init(body: Node3D, paths: Paths) -> void:
	_body = body
	_paths = paths


## Takes one step, and says whether the guard is now as near as it can get.
func approach(goal: Vector3, speed: float, delta: float) -> bool:
	if goal.distance_to(_planned_for) > DRIFT:
		_plan(goal)
	var stride := speed * delta
	while not _is_direct and not _corners.is_empty():
		stride = _step(_corners[0], stride, delta)
		if stride == 0.0:
			return false
		_corners.pop_front()
		_is_direct = _paths.is_open(_body.position, goal)
	if _is_direct and _step(goal, stride, delta) == 0.0:
		return false
	drop_path()
	return true


func drop_path() -> void:
	_planned_for = Vector3.INF


func face(place: Vector3, delta: float) -> void:
	if not place.is_equal_approx(_body.position):
		turn_to(Flat.heading_of(place - _body.position), delta)


func turn_to(heading: float, delta: float) -> void:
	var turned := rotate_toward(_body.rotation.y, heading, deg_to_rad(TURN_DEGREES) * delta)
	_body.rotation.y = wrapf(turned, -PI, PI)


func _plan(goal: Vector3) -> void:
	_planned_for = goal
	_is_direct = _paths.is_open(_body.position, goal)
	if not _is_direct:
		_corners = _paths.find(_body.position, goal)


## Gives what is left of the stride after reaching the place, or 0 if it lies further off.
func _step(place: Vector3, stride: float, delta: float) -> float:
	var gap := _body.position.distance_to(place)
	if gap >= stride:
		face(place, delta)
	_body.position = _body.position.move_toward(place, stride)
	return maxf(stride - gap, 0.0)
