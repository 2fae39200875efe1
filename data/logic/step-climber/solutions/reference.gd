extends RefCounted
## Slides along the ground, and where that is blocked tries the same move a step higher.
## Each call works the tick out afresh, and asks for the first probe that it has no answer to.

const GRAVITY := 20.0
const FLOOR_NORMAL := 0.7
const SKIN := 0.003

var _grounded := true
var _fall := 0.0
var _answers: Array = []
var _question := {}


func act(observation: Dictionary) -> Dictionary:
	_answers = observation.probes.duplicate()
	_question = {}
	var start := {"end": observation.position, "sweeps": []}
	var stride: Vector3 = observation.wish / 60.0
	var step: float = observation.step_height + 0.01
	var way := _slide(start, stride)
	var fall := 0.0 if _grounded else _fall + GRAVITY / 60.0
	var landed := _sweep(way, Vector3.DOWN * (step if _grounded else fall / 60.0))
	if _grounded and way.blocked:
		var raised := _sweep(start, Vector3.UP * step)
		var lift: float = raised.end.y - start.end.y
		var over := _sweep(_slide(raised, stride), Vector3.DOWN * (lift + 0.02))
		var gain: float = (over.end - way.end).dot(stride.normalized())
		if over.normal.y > FLOOR_NORMAL and gain > 0.001:
			landed = over
	if _question:
		return _question
	var walked_off: bool = _grounded and not landed.hit
	_grounded = landed.hit
	_fall = fall
	return {"sweeps": way.sweeps if walked_off else landed.sweeps}


func _slide(from: Dictionary, stride: Vector3) -> Dictionary:
	var way := _sweep(from, stride)
	var blocked: bool = way.hit
	for attempt in 2:
		if way.hit:
			var wall := Vector3(way.normal.x, 0, way.normal.z).normalized()
			way = _sweep(way, way.remainder.slide(wall) + wall * SKIN if wall else way.remainder)
	return way.merged({"blocked": blocked})


func _sweep(from: Dictionary, motion: Vector3) -> Dictionary:
	var answer := {"end": from.end, "hit": false, "normal": Vector3.ZERO}
	if _answers:
		answer = _answers.pop_front()
	elif not _question:
		_question = {"probe": motion, "from": from.end}
	return answer.merged({"sweeps": from.sweeps + [motion]})
