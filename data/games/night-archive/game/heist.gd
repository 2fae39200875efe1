class_name Heist
extends Node3D
## The floor that is being robbed. It carries noise, light and the alarm between all that is on it.

signal escaped

const MUFFLING := 0.5
const ALARM_CALL_RANGE := 14.0

@export var ripple_scene: PackedScene

var storey: Storey
var guards: Array[Guard] = []
## Whether the thief has been neither chased nor announced by the alarm on this floor.
var is_ghost := true

var _glows: Array[Glow] = []

@onready var thief: Thief = $Thief
@onready var alarm: Alarm = $Alarm
@onready var _view: OverheadView = $View


static func of(node: Node) -> Heist:
	return node.get_tree().get_first_node_in_group("heist")


func open(next: Storey) -> void:
	if storey:
		remove_child(storey)
		storey.queue_free()
	storey = next
	add_child(storey)
	guards.assign(get_tree().get_nodes_in_group("guards"))
	_glows.assign(get_tree().get_nodes_in_group("glows"))
	for guard in guards:
		guard.gave_chase.connect(_on_guard_gave_chase.bind(guard))
	is_ghost = true
	thief.satchel.change_floor()
	regroup()


## Puts everyone who is on their feet back where the floor began. What was taken stays taken.
func regroup() -> void:
	alarm.reset()
	thief.recover()
	put_thief_at(storey.entrance)
	for guard in guards:
		guard.resume_post()


func put_thief_at(place: Vector3) -> void:
	thief.put_at(place)
	_view.snap_to(place)


func overlook() -> void:
	var middle := storey.extent.get_center()
	_view.snap_to(Vector3(middle.x, 0.0, middle.y))


func is_lit(place: Vector3) -> bool:
	for glow in _glows:
		if glow.reaches(place):
			return true
	return false


func make_noise(place: Vector3, radius: float) -> void:
	var ripple: Ripple = ripple_scene.instantiate()
	ripple.position = place
	ripple.radius = radius
	storey.add_child(ripple)
	for guard in guards:
		var earshot := radius * guard.hearing
		if not Flat.is_clear(self, place, guard.position, Flat.WALLS):
			earshot *= MUFFLING
		if guard.position.distance_to(place) <= earshot:
			guard.investigate(place)


func has_every_folio() -> bool:
	return thief.satchel.folios >= storey.folio_count


func highest_suspicion() -> float:
	var highest := 0.0
	for guard in guards:
		highest = maxf(highest, guard.suspicion.level)
	return highest


func _on_guard_gave_chase(guard: Guard) -> void:
	is_ghost = false
	make_noise(guard.position, Guard.SHOUT_RADIUS)


func _on_alarm_tripped(place: Vector3) -> void:
	is_ghost = false
	for guard in guards:
		if guard.position.distance_to(place) <= ALARM_CALL_RANGE:
			guard.investigate(place)
