extends RefCounted
## Plans each tick in a coroutine, which sleeps while the world answers a probe.

const FALL_PER_TICK := 20.0 / 3600.0
const GROUND_REACH := 0.03
const WALKABLE := 0.72
const SKIN := 0.0005
const MOST_SLIDES := 3
## Less than the least headroom, so that some lift fits any opening above a step.
const LIFT_SPACING := 0.034
const LIFTS_PER_TICK := 8

var _line := Line.new()
var _action := {}
var _air_ticks := 0
var _lift_index := 0


class Line:
	signal answered(answer: Dictionary)


class Route:
	var end: Vector3
	var sweeps: Array[Vector3] = []
	var barred := false


func act(observation: Dictionary) -> Dictionary:
	if observation.probes.is_empty():
		_move(observation.position, observation.wish / 60.0, observation.step_height)
	else:
		_line.answered.emit(observation.probes[-1])
	return _action


func _probe(from: Vector3, motion: Vector3) -> Dictionary:
	_action = {"probe": motion, "from": from}
	return await _line.answered


func _move(from: Vector3, motion: Vector3, step_height: float) -> void:
	var route := await _slide(from, motion)
	if route.barred and _air_ticks == 0:
		var climb := await _climb(from, motion, step_height)
		if not climb.is_empty():
			_action = {"sweeps": climb}
			return
	var fall := (_air_ticks + 1) * FALL_PER_TICK
	var reach := step_height + 0.015 if _air_ticks == 0 else fall + GROUND_REACH
	var ground := await _probe(route.end, Vector3.DOWN * reach)
	_air_ticks = 0 if ground.hit else _air_ticks + 1
	route.sweeps.append(Vector3.DOWN * (reach if ground.hit else fall))
	_action = {"sweeps": route.sweeps}


## Follows gentle floors and ceilings at full level speed, and slides level along the rest.
func _slide(from: Vector3, motion: Vector3) -> Route:
	var route := Route.new()
	route.end = from
	while route.sweeps.size() < MOST_SLIDES and not motion.is_zero_approx():
		var answer := await _probe(route.end, motion)
		route.sweeps.append(motion)
		route.end = answer.end
		if not answer.hit:
			break
		var normal: Vector3 = answer.normal
		motion = Vector3(answer.remainder.x, 0.0, answer.remainder.z)
		if absf(normal.y) >= WALKABLE:
			motion.y = (SKIN - motion.dot(normal)) / normal.y
		else:
			route.barred = true
			var away := Vector3(normal.x, 0.0, normal.z).normalized()
			motion = motion.slide(away) + away * SKIN
	return route


## The sweeps that go up, over and down onto a step, or none if there is no step to stand on.
func _climb(from: Vector3, motion: Vector3, step_height: float) -> Array[Vector3]:
	var raised := await _probe(from, Vector3.UP * step_height)
	var room: float = raised.end.y - from.y
	var lift := room
	var over := await _probe(raised.end, motion)
	# A lintel may be what was hit. The search for a lower lift goes on where it last stopped.
	var lifts := int(room / LIFT_SPACING)
	for attempt in mini(lifts, LIFTS_PER_TICK):
		if not over.hit:
			break
		_lift_index = _lift_index % lifts + 1
		lift = room - _lift_index * LIFT_SPACING
		over = await _probe(from + Vector3.UP * lift, motion)
	if over.hit:
		return []
	var down := Vector3.DOWN * (lift + GROUND_REACH)
	var landing := await _probe(over.end, down)
	if not landing.hit or landing.normal.y < WALKABLE:
		return []
	return [Vector3.UP * lift, motion, down]
