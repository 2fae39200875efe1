class_name Pack
extends Node
## Joins the level's chasers to the mind that they share.

const CENTIMETRES := 100.0

@export var player: Player

var mind := PackMind.new()
## By id. A destroyed chaser has no entry.
var chasers: Dictionary[int, Chaser] = {}

var _spots: Array[Vector2i] = []


func _ready() -> void:
	mind.howled.connect(_on_howled)
	mind.mood_changed.connect(_on_mood_changed)


func _physics_process(_delta: float) -> void:
	for id: int in chasers.keys():
		if not is_instance_valid(chasers[id]) or chasers[id].is_queued_for_deletion():
			chasers.erase(id)
			mind.report_gone(id)
		else:
			_spots[id] = _on_ground(chasers[id].global_position)
	var goals := mind.step(_spots.duplicate(), _on_ground(player.global_position), player.is_laden)
	for id in goals.size():
		if id in chasers:
			chasers[id].goal = Vector3(goals[id].x, 0.0, goals[id].y) / CENTIMETRES


func open_level() -> void:
	chasers.clear()
	_spots.clear()
	for enemy in get_tree().get_nodes_in_group("gb_enemy"):
		if enemy is Chaser:
			var id := _spots.size()
			chasers[id] = enemy
			_spots.append(_on_ground(enemy.home))
			enemy.touched.connect(mind.report_touch.bind(id))
			enemy.parried.connect(mind.report_parry.bind(id))
	mind.muster(_spots.duplicate())


func hear_blast(centre: Vector3) -> void:
	mind.report_blast(_on_ground(centre))


func call_off() -> void:
	mind.call_off()


func _on_ground(point: Vector3) -> Vector2i:
	return Vector2i((Vector2(point.x, point.z) * CENTIMETRES).round())


func _on_howled(id: int) -> void:
	if id in chasers:
		chasers[id].growl.sound()


func _on_mood_changed(id: int, mood: String) -> void:
	if id in chasers:
		chasers[id].mood = mood
