extends Node2D


class Thing:
	extends Node2D
	var kind := ""


var ticks := 0
var edges: Array[int] = [0, 0]
var roll := 0.0
var note: Variant = null
var click: Variant = null
var nan := NAN
var clock := 0
var saved := FileAccess.get_file_as_string("user://save")
var _seconds := 0.0
var _player: Thing
var _blow := AudioStreamPlayer.new()


func _ready() -> void:
	add_to_group("gb_stage")
	_player = _add("gb_player", "hero", Vector2(0, 2))
	var keys := {"right": KEY_RIGHT, "strike": KEY_X, "fail": KEY_E}
	for action: String in keys:
		var event := InputEventKey.new()
		event.keycode = keys[action]
		InputMap.add_action(action)
		InputMap.action_add_event(action, event)
	_blow.name = "Blow"
	_blow.stream = AudioStreamGenerator.new()
	add_child(_blow)


func _input(event: InputEvent) -> void:
	if event is InputEventMouseButton and event.pressed:
		click = event.position


func _physics_process(delta: float) -> void:
	ticks += 1
	roll = randf()
	_seconds += delta
	clock = roundi(_seconds * 600)
	_player.position.x += int(Input.is_action_pressed("right"))
	edges[0] += int(Input.is_action_just_pressed("right"))
	edges[1] += int(Input.is_action_just_released("right"))
	if Input.is_action_just_pressed("strike"):
		get_tree().get_first_node_in_group("gb_enemy").free()
		_blow.play()
	if Input.is_action_just_pressed("fail"):
		push_error("the probe fails")


func stage(options: Dictionary) -> void:
	note = options.note
	for index: int in options.enemies.size():
		_add("gb_enemy", options.enemies[index], Vector2(index, 0.5))


func _add(role: String, kind: String, place: Vector2) -> Thing:
	var thing := Thing.new()
	thing.kind = kind
	thing.position = place
	thing.add_to_group(role)
	add_child(thing)
	return thing
