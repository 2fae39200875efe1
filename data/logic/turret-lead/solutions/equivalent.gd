extends RefCounted
## Books one shot at a time, and only if a forecast has it and all shots in the air hit targets.

const BARREL := 16.0
const MOST_MOVES := 240
const HORIZON := 90
const REPLAN_TICKS := 10
const BERTH := 1.0
const GRAZE := 0.2
const WASTED := -1

var _seen := {}
var _known_ids := {}
var _aim := 0.0
var _fire_in := -1
var _replan_in := 0


func act(observation: Dictionary) -> Dictionary:
	_seen = observation
	for target: Dictionary in _seen.targets:
		if not _known_ids.has(target.id):
			_known_ids[target.id] = true
			_replan_in = 0
	if _replan_in <= 0:
		_plan()
		_replan_in = REPLAN_TICKS
	var turn := angle_difference(_seen.angle, _aim) if _fire_in >= 0 else 0.0
	var fire := _fire_in == 0
	_fire_in -= 1
	_replan_in = 0 if fire else _replan_in - 1
	return {"turn": turn, "fire": fire}


func _plan() -> void:
	_fire_in = -1
	if _seen.ammo <= 0:
		return
	var contacts: Array[Array] = []
	for index: int in _seen.shots.size():
		contacts.append_array(_contacts(_seen.shots[index], index, 0, false))
	var forecast := _resolve(contacts)
	var wanted: Array = _seen.targets.filter(
		func(target: Dictionary) -> bool: return forecast.health[target.id] > 0
	)
	wanted.sort_custom(_escapes_sooner)
	for target: Dictionary in wanted:
		if _book(target, contacts, forecast.wasted):
			return


func _escapes_sooner(a: Dictionary, b: Dictionary) -> bool:
	return [a.ticks_left, a.id] < [b.ticks_left, b.id]


func _book(target: Dictionary, contacts: Array[Array], wasted: int) -> bool:
	for delay in range(_seen.reload, HORIZON + 1):
		for aim in _aims(target, delay):
			if absf(angle_difference(_seen.angle, aim)) > (delay + 1) * _seen.turn_rate / 60.0:
				continue
			var along := Vector2.from_angle(aim)
			var shot := {
				"position": _seen.position + along * BARREL,
				"velocity": along * _seen.shot_speed,
				"age": 0,
			}
			if _resolve(contacts + _contacts(shot, _seen.shots.size(), delay, true)).wasted <= wasted:
				_aim = aim
				_fire_in = delay
				return true
	return false


## The angles at which a shot fired after the delay meets the target's centre, quickest first.
func _aims(target: Dictionary, delay: int) -> Array[float]:
	var aims: Array[float] = []
	var offset: Vector2 = target.position - _seen.position
	var drift: Vector2 = target.velocity / 60.0
	var stride: float = _seen.shot_speed / 60.0
	var sag: Vector2 = Vector2.DOWN * _seen.gravity / 7200.0
	var last_short := (offset + drift * delay).length() - BARREL
	for moves in range(1, mini(MOST_MOVES, target.ticks_left - delay) + 1):
		var centre := offset + drift * (delay + moves)
		var short := (centre - sag * moves * (moves + 1)).length() - BARREL - stride * moves
		if (short > 0.0) != (last_short > 0.0):
			var time := moves - short / (short - last_short)
			aims.append((offset + drift * (delay + time) - sag * time * (time + 1.0)).angle())
		last_short = short
	return aims


## All that a shot would touch if targets did not stop it, as [tick, shot, fraction, id, graze].
## A wary forecast gives friends and cover a berth, and counts a doubtful graze as a waste.
func _contacts(shot: Dictionary, index: int, delay: int, wary: bool) -> Array[Array]:
	var found: Array[Array] = []
	var berth := BERTH if wary else 0.0
	var to: Vector2 = shot.position
	var velocity: Vector2 = shot.velocity
	var ahead: Array = _seen.targets.duplicate()
	var tick := delay
	for age in range(shot.age, MOST_MOVES):
		tick += 1
		var from := to
		velocity.y += _seen.gravity / 60.0
		to += velocity / 60.0
		for slot in range(ahead.size() - 1, -1, -1):
			var target: Dictionary = ahead[slot]
			if tick > target.ticks_left or _touch(from, to, target, tick, GRAZE) > 1.0:
				continue
			var fraction := _touch(from, to, target, tick, 0.0)
			if wary and _is_graze(from, to + velocity / 60.0, target, tick):
				found.append([tick, index, 0.0, target.id, true])
			elif fraction <= 1.0:
				found.append([tick, index, fraction, target.id, false])
				ahead.remove_at(slot)
		if _is_stopped(from, to, tick, berth):
			found.append([tick, index, -1.0, WASTED, false])
			return found
		if absf(to.x - 320.0) > 320.0 or to.y > 360.0:
			break
	found.append([tick, index, 2.0, WASTED, false])
	return found


func _is_graze(from: Vector2, to: Vector2, circle: Dictionary, tick: int) -> bool:
	var centre: Vector2 = circle.position + circle.velocity * tick / 60.0
	var nearest := Geometry2D.get_closest_point_to_segment(centre, from, to)
	return nearest.distance_to(centre) > circle.radius - GRAZE


## How far along the move it enters the circle, or INF.
func _touch(from: Vector2, to: Vector2, circle: Dictionary, tick: int, berth: float) -> float:
	var centre: Vector2 = circle.position + circle.velocity * tick / 60.0
	var radius: float = circle.radius + berth
	if from.distance_to(centre) <= radius:
		return 0.0
	var fraction := Geometry2D.segment_intersects_circle(from, to, centre, radius)
	return fraction if fraction >= 0.0 else INF


func _is_stopped(from: Vector2, to: Vector2, tick: int, berth: float) -> bool:
	for friend: Dictionary in _seen.friends:
		if _touch(from, to, friend, tick, berth) <= 1.0:
			return true
	for cover: Dictionary in _seen.cover:
		var box := Rect2(cover.position, cover.size).grow(berth)
		var slab := AABB(
			Vector3(box.position.x, box.position.y, -1.0), Vector3(box.size.x, box.size.y, 2.0)
		)
		if slab.intersects_segment(Vector3(from.x, from.y, 0.0), Vector3(to.x, to.y, 0.0)) != null:
			return true
	return false


## Plays the contacts in the world's order, for the health left and the shots wasted.
func _resolve(contacts: Array) -> Dictionary:
	var health := {}
	for target: Dictionary in _seen.targets:
		health[target.id] = target.health
	var ended := {}
	var wasted := 0
	contacts.sort()
	for contact: Array in contacts:
		var id: int = contact[3]
		if ended.has(contact[1]) or (id != WASTED and health[id] == 0):
			continue
		ended[contact[1]] = true
		if id == WASTED or contact[4]:
			wasted += 1
		else:
			health[id] -= 1
	return {"health": health, "wasted": wasted}
