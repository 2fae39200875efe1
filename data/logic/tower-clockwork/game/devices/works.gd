class_name Works
extends Node
## Joins the level's devices to the clockwork that rules them.

const SOUNDS := {
	"thrown": "Lever",
	"rang": "Chime",
	"opened": "Gate",
	"shut": "Gate",
	"stalled": "Clang",
	"creaked": "Creak",
	"collapsed": "Crumble",
}

var clockwork := Clockwork.new()
## By id, which is the map's reading order.
var devices: Array[Node2D] = []

var _player: Player


func _ready() -> void:
	clockwork.happened.connect(_on_happened)


func _physics_process(_delta: float) -> void:
	if not _player:
		return
	var occupied: Array[int] = []
	var trodden: Array[int] = []
	for id in devices.size():
		var device := devices[id]
		if device.has_method("is_occupied") and device.is_occupied():
			occupied.append(id)
		if _is_stood_on(device):
			trodden.append(id)
			if _player.hammer.move == "plunge":
				clockwork.report_blow(id, true)
	clockwork.step(occupied, trodden)
	var readings := clockwork.readings
	for id in mini(readings.size(), devices.size()):
		devices[id].show_reading(readings[id])


func install(fixtures: Array, player: Player) -> void:
	_player = player
	devices.assign(fixtures.filter(func(node: Node) -> bool: return node.has_method("describe")))
	var plans: Array[Dictionary] = []
	for device in devices:
		plans.append(device.describe())
		if device is Plank:
			plans[-1].neighbours = _planks_beside(device)
		elif device is Switch and not device.struck.has_connections():
			device.struck.connect(_on_struck.bind(device))
	clockwork.install(plans)


func _planks_beside(plank: Plank) -> Array:
	return range(devices.size()).filter(
		func(id: int) -> bool:
			var offset := devices[id].position - plank.position
			return devices[id] is Plank and offset.abs() == Vector2(Level.TILE, 0.0)
	)


func _is_stood_on(device: Node2D) -> bool:
	if _player.alive and _player.is_on_floor():
		for index in _player.get_slide_collision_count():
			if _player.get_slide_collision(index).get_collider() == device:
				return true
	return false


func _on_struck(heavy: bool, device: Node2D) -> void:
	clockwork.report_blow(devices.find(device), heavy)


func _on_happened(_id: int, what: String) -> void:
	if what in SOUNDS:
		Sfx.play(SOUNDS[what])
