extends Area2D
## A string of discs that follows the points, with a driver who obeys the next signal.

const Network := preload("network.gd")
const RADIUS := 3.5
const ACCELERATION := 0.2
const SHORT_OF_SIGNAL := 2.0
const COLOURS: Array[Color] = [Color.SKY_BLUE, Color.GOLD, Color.HOT_PINK]

var plan: Dictionary
var derailed := false
var _network: Network
var _speed: float
var _brake: float
var _route: Array[String] = []
var _head := 0.0
var _discs: Array[CollisionShape2D] = []


func _init(network: Network, timetabled: Dictionary, top_speed: float, braking: float) -> void:
	_network = network
	plan = timetabled.merged({"top_speed": top_speed})
	_speed = top_speed
	_brake = top_speed * top_speed / (2 * braking)
	_route.append(plan.entry)
	var shape := CircleShape2D.new()
	shape.radius = RADIUS
	for disc in ceili(plan.length / 10):
		_discs.append(CollisionShape2D.new())
		_discs[-1].shape = shape
		add_child(_discs[-1])
	_place_discs()


func drive() -> void:
	var wanted := minf(_speed + ACCELERATION, plan.top_speed)
	var joint := _network.points_ahead(_route[0], plan.direction)
	var red := _network.signal_of(_route[0], plan.direction) not in _network.green
	if joint and red and _to_signal() >= 0:
		var room := maxf(0, _to_signal() - SHORT_OF_SIGNAL)
		wanted = minf(wanted, sqrt(_brake * _brake + 2 * _brake * room) - _brake)
	_speed = maxf(0, maxf(wanted, _speed - _brake))
	_head += _speed
	if joint and _head > _length(_route[0]):
		var points: Dictionary = _network.points[joint]
		derailed = derailed or points.moving > 0 or _route[0] not in [points.trunk, points.set]
		_head -= _length(_route[0])
		_route.push_front(points.set if _route[0] == points.trunk else points.trunk)
	if _speed > 0:
		_place_discs()


func has_left() -> bool:
	var outward := _network.points_ahead(_route[0], plan.direction).is_empty()
	return outward and _head - plan.length >= Network.SETBACK


func describe() -> Dictionary:
	var spans := {}
	var front := _head
	for index in _route.size():
		var track := _route[index]
		front += _length(track) if index else 0.0
		if front - plan.length < _length(track):
			var ends := [maxf(0, front - plan.length), minf(front, _length(track))]
			spans[track] = ends.map(func(end: float) -> float: return _from_west(track, end))
			spans[track].sort()
	var facts := {
		"speed": _speed,
		"braking_distance": _speed * _speed / (2 * _brake),
		"track": _route[0],
		"to_signal": _to_signal(),
		"spans": spans,
	}
	for key: String in ["id", "direction", "entry", "exit", "priority", "length"]:
		facts[key] = plan[key]
	return facts


func _draw() -> void:
	for disc in _discs:
		draw_circle(disc.position, RADIUS, COLOURS[plan.priority])


func _place_discs() -> void:
	var spacing: float = (plan.length - 2 * RADIUS) / (_discs.size() - 1)
	var along := _head - RADIUS
	var index := 0
	for disc in _discs:
		if along < 0 and index + 1 < _route.size():
			index += 1
			along += _length(_route[index])
		disc.position = _network.place(_route[index], _from_west(_route[index], along))
		along -= spacing
	queue_redraw()


func _to_signal() -> float:
	return _length(_route[0]) - Network.SETBACK - _head


func _from_west(track: String, along: float) -> float:
	return along if plan.direction > 0 else _length(track) - along


func _length(track: String) -> float:
	return _network.tracks[track].length
