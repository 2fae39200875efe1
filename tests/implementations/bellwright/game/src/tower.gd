class_name Tower
extends Node2D
## One level: its tiles, and everything that stands in it.

const TILE: float = 32.0
const FOES: Dictionary = {"b": "beetle", "v": "bat", "g": "gargoyle", "s": "sentinel"}
const HAZARDS: Dictionary = {"^": "spikes", "!": "vent", "p": "blade"}
const PROPS: Dictionary = {
	"o": "cog", "O": "great_cog", "+": "heart", "t": "hourglass", "L": "lantern", "B": "bell"
}
const DEVICES: Dictionary = {
	"/": "lever",
	"|": "gate",
	"c": "chime",
	":": "shutter",
	"-": "ferry",
	"u": "hoist",
	"~": "plank",
	"z": "bellows",
	"%": "cracked_stone",
}

var game: Game
var tiles: Dictionary[Vector2i, String] = {}
var size: Vector2 = Vector2.ZERO
var start: Vector2 = Vector2.ZERO
var checkpoint: Vector2 = Vector2.ZERO
var gates_open: bool = false
var rung: bool = false
var foes: Array[Foe] = []
var hazards: Array[Hazard] = []
var props: Array[Prop] = []
var devices: Array[Device] = []


func _draw() -> void:
	Art.tower(self)


func build(rows: Array) -> void:
	for thing: Thing in get_children():
		remove(thing)
	tiles.clear()
	gates_open = false
	rung = false
	start = Vector2(80, 608)
	size = Vector2(0, rows.size() * TILE)
	for y: int in rows.size():
		var row: String = rows[y]
		size.x = maxf(size.x, row.length() * TILE)
		for x: int in row.length():
			_read_mark(row[x], Vector2i(x, y))
	checkpoint = start
	queue_redraw()


func add(thing: Thing, kind: String, at: Vector2) -> void:
	thing.game = game
	thing.kind = kind
	thing.home = at
	thing.position = at
	_list_of(thing).append(thing)
	add_child(thing)


func remove(thing: Thing) -> void:
	_list_of(thing).erase(thing)
	remove_child(thing)
	thing.queue_free()


func step_devices() -> void:
	for device: Device in devices:
		device.step()
	work_doors()
	for prop: Prop in props:
		prop.age += 1
	for thing: Thing in get_children():
		thing.queue_redraw()


func step_threats() -> void:
	for hazard: Hazard in hazards.duplicate():
		hazard.step()
	for foe: Foe in foes:
		foe.step()


func reset_threats() -> void:
	for hazard: Hazard in hazards.duplicate():
		if hazard.kind == "ember":
			remove(hazard)
	for foe: Foe in foes:
		if not foe.buried:
			foe.revive()


func work_doors() -> void:
	var chiming: bool = false
	for device: Device in devices:
		chiming = chiming or (device.kind == "chime" and device.active)
	for device: Device in devices:
		if device.kind == "gate":
			device.set_open(gates_open)
		elif device.kind == "shutter":
			device.set_open(chiming)


func tile_boxes(area: Rect2, mark: String) -> Array[Rect2]:
	var found: Array[Rect2] = []
	for y: int in range(floori(area.position.y / TILE), floori(area.end.y / TILE) + 1):
		for x: int in range(floori(area.position.x / TILE), floori(area.end.x / TILE) + 1):
			if tiles.get(Vector2i(x, y), "") == mark:
				found.append(Rect2(x * TILE, y * TILE, TILE, TILE))
	return found


func solids(area: Rect2) -> Array[Rect2]:
	var found: Array[Rect2] = tile_boxes(area, "#")
	for device: Device in devices:
		if device.is_solid() and device.box().intersects(area, true):
			found.append(device.box())
	return found


func is_solid(point: Vector2) -> bool:
	return not solids(Rect2(point, Vector2.ZERO)).is_empty()


func is_footing(point: Vector2) -> bool:
	for device: Device in devices:
		if device.is_platform() and device.box().has_point(point):
			return true
	return is_solid(point) or tiles.has(Vector2i((point / TILE).floor()))


## How far a body can travel along an axis before something solid stops it.
func sweep(body: Rect2, axis: int, distance: float) -> float:
	var other: int = 1 - axis
	var allowed: float = distance
	for solid: Rect2 in solids(body.grow(absf(distance) + 1.0)):
		var low: float = maxf(solid.position[other], body.position[other])
		if minf(solid.end[other], body.end[other]) - low < 0.01:
			continue
		var ahead: float = solid.position[axis] - body.end[axis]
		var behind: float = solid.end[axis] - body.position[axis]
		if distance > 0.0 and ahead > -0.01:
			allowed = minf(allowed, ahead)
		elif distance < 0.0 and behind < 0.01:
			allowed = maxf(allowed, behind)
	return allowed


func _list_of(thing: Thing) -> Array:
	if thing is Foe:
		return foes
	if thing is Hazard:
		return hazards
	if thing is Device:
		return devices
	return props


func _read_mark(mark: String, cell: Vector2i) -> void:
	var at: Vector2 = (Vector2(cell) + Vector2(0.5, 1.0)) * TILE
	if mark in ["#", "="]:
		tiles[cell] = mark
	elif mark == "@":
		start = at
	elif FOES.has(mark):
		add(Foe.new(), FOES[mark], at)
	elif HAZARDS.has(mark):
		add(Hazard.new(), HAZARDS[mark], at)
	elif PROPS.has(mark):
		add(Prop.new(), PROPS[mark], at)
	elif DEVICES.has(mark):
		add(Device.new(), DEVICES[mark], at)
