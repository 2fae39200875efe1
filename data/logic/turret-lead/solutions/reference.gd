extends RefCounted
## Books one shot at a time: the earliest that the barrel can make at the most urgent target, such
## that playing the field forward has every shot in the air land on a target.

const TICK := 1.0 / 60.0
const BARREL := 16.0
const SHOT_TICKS := 240
const LONGEST_WAIT := 90
const MARGIN := 2.0

var _view := {}
var _booked := {}
var _known := {}
var _rest := 0


func act(observation: Dictionary) -> Dictionary:
	_view = observation
	for target: Dictionary in _view.targets:
		if not _known.has(target.id):
			_known[target.id] = true
			_booked = {}
			_rest = 0
	_rest -= 1
	if not _booked and _rest <= 0:
		_booked = _book()
		_rest = 0 if _booked else 12
	if not _booked:
		return {}
	var action := {"turn": angle_difference(_view.angle, _booked.angle), "fire": _booked.wait == 0}
	_booked.wait -= 1
	if action.fire:
		_booked = {}
	return action


func _book() -> Dictionary:
	var flying: Array = _view.shots
	var health: Dictionary = _play(flying).health
	var queue: Array = _view.targets.duplicate()
	queue.sort_custom(
		func(a: Dictionary, b: Dictionary) -> bool: return a.ticks_left < b.ticks_left
	)
	for target: Dictionary in queue:
		if health[target.id] <= 0:
			continue
		for wait in range(_view.reload, LONGEST_WAIT, 4):
			for angle in _aims(target, wait):
				if absf(angle_difference(_view.angle, angle)) > _view.turn_rate * TICK * (wait + 1):
					continue
				var aim := Vector2.from_angle(angle)
				var shot := {
					"position": _view.position + aim * BARREL,
					"velocity": aim * _view.shot_speed,
					"age": -wait,
				}
				var outcome := _play(flying + [shot])
				if outcome.clean and outcome.health[target.id] < health[target.id]:
					return {"angle": angle, "wait": wait}
	return {}


## Without its fall, a shot is on a growing circle; it hits when that passes the raised target.
func _aims(target: Dictionary, wait: int) -> Array[float]:
	var aims: Array[float] = []
	var last_offset := Vector2.ZERO
	var last_excess := 0.0
	for ticks in range(1, mini(SHOT_TICKS, target.ticks_left - wait)):
		var place: Vector2 = target.position + target.velocity * (wait + ticks) * TICK
		var fall: float = _view.gravity * TICK * TICK * ticks * (ticks + 1) / 2.0
		var offset: Vector2 = place + Vector2.UP * fall - _view.position
		var excess: float = offset.length() - BARREL - _view.shot_speed * ticks * TICK
		if ticks > 1 and (excess > 0) != (last_excess > 0):
			aims.append(last_offset.lerp(offset, last_excess / (last_excess - excess)).angle())
		last_offset = offset
		last_excess = excess
	return aims


## Each target's health once these shots have landed, and whether all of them hit a target.
func _play(shots: Array) -> Dictionary:
	var outcome := {"health": {}, "clean": true}
	for target: Dictionary in _view.targets:
		outcome.health[target.id] = target.health
	var flying := shots.duplicate(true)
	var tick := 0
	while flying:
		tick += 1
		flying = flying.filter(_flies_on.bind(tick, outcome))
	return outcome


func _flies_on(shot: Dictionary, tick: int, outcome: Dictionary) -> bool:
	shot.age += 1
	if shot.age <= 0:
		return true
	var from: Vector2 = shot.position
	shot.velocity.y += _view.gravity * TICK
	shot.position += shot.velocity * TICK
	var to: Vector2 = shot.position
	if shot.age >= SHOT_TICKS or absf(to.x - 320) > 320 or to.y > 360 or _is_barred(from, to, tick):
		outcome.clean = false
		return false
	for target: Dictionary in _view.targets:
		var present: bool = outcome.health[target.id] > 0 and tick <= target.ticks_left
		if present and _gap(from, to, target, tick) < 0:
			outcome.health[target.id] -= 1
			return false
	return true


func _is_barred(from: Vector2, to: Vector2, tick: int) -> bool:
	for friend: Dictionary in _view.friends:
		if _gap(from, to, friend, tick) < MARGIN:
			return true
	for box: Dictionary in _view.cover:
		if Rect2(box.position, box.size).grow(MARGIN).intersects(Rect2(from, to - from).abs()):
			return true
	return false


func _gap(from: Vector2, to: Vector2, mover: Dictionary, tick: int) -> float:
	var centre: Vector2 = mover.position + mover.velocity * tick * TICK
	return (
		centre.distance_to(Geometry2D.get_closest_point_to_segment(centre, from, to)) - mover.radius
	)
