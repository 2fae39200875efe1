extends Node2D
## Asks the foreman for commands once a tick, and carries them out whether or not they are wise.

const Foreman := preload("foreman.gd")
const Hauler := preload("hauler.gd")
const CELL := 40.0
const SHIFT := 700

var haulers := []
var nodes := []
var sites := []
var claims := []
var takers := []
var bumped := []
var lost := 0
var _map := []
var _store: Vector2
var _stored := 0
var _bodies: Array[Hauler] = []
var _upsets := []
var _tick := 0
var _foreman := Foreman.new()


func stage(scenario: Dictionary) -> void:
	var spots := _build(scenario.map)
	for charge: Array in scenario.batteries:
		var body := Hauler.new()
		body.dock = spots.d.pop_back()
		body.position = body.dock
		body.battery = randf_range(charge[0], charge[1])
		add_child(body)
		_bodies.append(body)
	for stock: int in scenario.stocks:
		nodes.append({"position": spots.n.pop_back(), "stock": stock})
	for wanted: int in scenario.orders:
		sites.append({"position": spots.s.pop_back(), "wanted": wanted, "delivered": 0})
	_store = spots.s.pop_back()
	for upset: Dictionary in scenario.get("upsets", []):
		_upsets.append(upset.merged({"tick": randf_range(upset.after[0], upset.after[1])}))


func _physics_process(_delta: float) -> void:
	if _map.is_empty():
		return
	_upsets = _upsets.filter(func(upset: Dictionary) -> bool: return not _strikes(upset))
	var observation := {
		"map": _map,
		"haulers": _describe_haulers(),
		"nodes": nodes,
		"sites": sites,
		"store": _store,
		"ticks_left": SHIFT - _tick,
	}
	var commands := _foreman.act(observation.duplicate(true))
	claims = []
	takers = []
	bumped = []
	for index in _bodies.size():
		var given: bool = index < commands.size() and commands[index] is Dictionary
		_obey(index, commands[index] if given and _bodies[index].working else {})
	haulers = _describe_haulers()
	_tick += 1
	queue_redraw()


func _draw() -> void:
	for y in _map.size():
		for x: int in _map[y].length():
			if _map[y][x] == "#":
				draw_rect(Rect2(x * CELL, y * CELL, CELL, CELL), Color(0.13, 0.11, 0.1))
	for body in _bodies:
		_mark(body.dock, Color.DARK_GREEN, "")
	for node: Dictionary in nodes:
		_mark(node.position, Color.CHOCOLATE, str(node.stock))
	for site: Dictionary in sites:
		_mark(site.position, Color.REBECCA_PURPLE, "%d/%d" % [site.delivered, site.wanted])
	_mark(_store, Color.SLATE_GRAY, str(_stored))


func _mark(place: Vector2, colour: Color, text: String) -> void:
	draw_rect(Rect2(place, Vector2.ZERO).grow(17), colour)
	draw_string(
		ThemeDB.fallback_font, place + Vector2(-17, 6), text, HORIZONTAL_ALIGNMENT_CENTER, 34
	)


## Raises the rock, and returns the shuffled places of each letter in the plan.
func _build(plan: Array) -> Dictionary:
	var spots := {"d": [], "n": [], "s": []}
	var rock := StaticBody2D.new()
	var block := RectangleShape2D.new()
	block.size = Vector2(CELL, CELL)
	for y in plan.size():
		var row := ""
		for x: int in plan[y].length():
			var letter: String = plan[y][x]
			var centre := Vector2(x + 0.5, y + 0.5) * CELL
			row += "." if letter in spots else letter
			if letter in spots:
				spots[letter].append(centre)
			elif letter == "#":
				var collider := CollisionShape2D.new()
				collider.shape = block
				collider.position = centre
				rock.add_child(collider)
		_map.append(row)
	add_child(rock)
	for places: Array in spots.values():
		places.shuffle()
	return spots


func _describe_haulers() -> Array:
	return _bodies.map(func(body: Hauler) -> Dictionary: return body.describe())


func _obey(index: int, command: Dictionary) -> void:
	var body := _bodies[index]
	var claim := int(command.get("claim", -1))
	claim = claim if claim in range(nodes.size()) else -1
	claims.append(claim)
	if body.loaded:
		if command.get("drop", false):
			_unload(body)
	elif command.get("take", false) and claim >= 0:
		if nodes[claim].stock > 0 and body.reaches(nodes[claim].position):
			nodes[claim].stock -= 1
			body.loaded = true
			takers.append(index)
	if body.drive(command.get("move", Vector2.ZERO)):
		bumped.append(index)


func _unload(body: Hauler) -> void:
	body.loaded = false
	for site: Dictionary in sites:
		if body.reaches(site.position):
			site.delivered += 1
			return
	if body.reaches(_store):
		_stored += 1
	else:
		lost += 1


func _strikes(upset: Dictionary) -> bool:
	if _tick < upset.tick:
		return false
	if upset.type == "order":
		sites[int(upset.site)].wanted += int(upset.units)
		return true
	for body in _bodies:
		if body.loaded and (_cancel_near(body) if upset.type == "cancel" else _break_down(body)):
			return true
	return false


func _cancel_near(body: Hauler) -> bool:
	for site: Dictionary in sites:
		if site.wanted > site.delivered and body.position.distance_to(site.position) < CELL:
			site.wanted = site.delivered
			return true
	return false


func _break_down(body: Hauler) -> bool:
	var cell := Vector2i(body.position / CELL)
	var centre := (Vector2(cell) + Vector2(0.5, 0.5)) * CELL
	var places := (nodes + sites).map(func(place: Dictionary) -> Vector2: return place.position)
	places += _bodies.map(func(other: Hauler) -> Vector2: return other.dock) + [_store]
	if _map[cell.y][cell.x] != "." or centre in places:
		return false
	body.break_down()
	nodes.append({"position": centre, "stock": 1})
	return true
