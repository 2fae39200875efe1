extends Node
## Walks the scene tree, and returns what changed since the last time: for each signal that would
## read a value, that value, and at first sight its names and sort. Used while a game is added.

const EVERY := 4
const MAX_VALUES := 1500
const MAX_SIBLINGS := 3
const AXES := ["x", "y", "z"]
const PARTS := {
	"CharacterBody2D": ["velocity", "is_on_floor()"],
	"CharacterBody3D": ["velocity", "is_on_floor()"],
	"RigidBody2D": ["linear_velocity"],
	"RigidBody3D": ["linear_velocity"],
	"CollisionShape2D": ["disabled"],
	"Timer": ["is_stopped()"],
}
const LOOKS := {
	"Label": ["text", "visible"],
	"RichTextLabel": ["text", "visible"],
	"Label3D": ["text", "visible"],
	"BaseButton": ["visible"],
	"Range": ["value"],
	"Sprite2D": ["flip_h", "scale:x", "visible"],
	"AnimatedSprite2D": ["animation", "flip_h", "flip_v", "is_playing()"],
	"AnimationPlayer": ["current_animation"],
	"GPUParticles2D": ["emitting"],
	"GPUParticles3D": ["emitting"],
	"CPUParticles3D": ["emitting"],
}

var _tick := 0
var _last := {}
var _present := {}
var _changes := []
var _first_places := {}


func take() -> Variant:
	_tick += 1
	if _tick % EVERY:
		return null
	_present = {}
	_changes = []
	_note("/root:get_tree():paused", ["game", "paused"], get_tree().paused, "state")
	var queue: Array[Node] = [get_tree().root]
	while queue and _present.size() < MAX_VALUES:
		var node: Node = queue.pop_front()
		_look(node)
		var kinds := {}
		for child in node.get_children():
			var kind := child.scene_file_path
			kinds[kind] = kinds.get(kind, 0) + 1
			var is_named := not str(child.name).begins_with("@") and child != self
			if is_named and (kind == "" or kinds[kind] <= MAX_SIBLINGS):
				queue.append(child)
	for read: String in _last:
		if _last[read] != null and read not in _present:
			_last[read] = null
			_changes.append([read, null])
	return _changes


func _look(node: Node) -> void:
	var path := str(node.get_path())
	var names := Array(path.split("/").slice(2))
	if node != get_tree().root:
		_note(path + ":get_child_count()", names + ["piece count"], node.get_child_count(), "state")
	if node is BaseButton and node.is_visible_in_tree():
		var middle := Vector2i(node.get_global_transform_with_canvas() * (node.size / 2))
		_note("@%d,%d" % [middle.x, middle.y], [str(node.name)], "0,0", "target")
	var parts := []
	if node.get_script():
		for property: Dictionary in node.get_script().get_script_property_list():
			if property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE:
				parts.append(property.name)
	if node.get_script() or node is CollisionObject2D or node is CollisionObject3D:
		parts += ["position", "rotation", "visible"] if node is Node2D or node is Node3D else []
	elif (node is Node2D or node is Node3D) and _has_moved(node, path):
		parts.append("position")
	for kind: String in PARTS:
		parts += PARTS[kind] if node.is_class(kind) else []
	for part: String in parts:
		_read(node, path, names, part, "state")
	for kind: String in LOOKS:
		for part: String in LOOKS[kind] if node.is_class(kind) else []:
			_read(node, path, names, part, "screen")


## A script may move a node that has none. Scenery, which never moves, must not use up the values.
func _has_moved(node: Node, path: String) -> bool:
	if path not in _first_places:
		_first_places[path] = node.get("position")
	return path + ":position:x" in _last or not is_same(_first_places[path], node.get("position"))


func _read(node: Node, path: String, names: Array, part: String, sort: String) -> void:
	var is_call := part.ends_with("()")
	var value: Variant = node.call(part.trim_suffix("()")) if is_call else node.get_indexed(part)
	var read := path + ":" + part
	var type := typeof(value)
	if type in [TYPE_VECTOR2, TYPE_VECTOR2I, TYPE_VECTOR3, TYPE_VECTOR3I]:
		for axis in 2 if type in [TYPE_VECTOR2, TYPE_VECTOR2I] else 3:
			_note(read + ":" + AXES[axis], names + [AXES[axis] + " " + part], value[axis], sort)
	elif type in [TYPE_ARRAY, TYPE_DICTIONARY]:
		_note(read + ":size()", names + [part, "count"], value.size(), sort)
	elif type in [TYPE_BOOL, TYPE_INT, TYPE_FLOAT]:
		_note(read, names + [part], value, sort)
	elif type in [TYPE_STRING, TYPE_STRING_NAME] and str(value).length() <= 120:
		_note(read, names + [part], str(value), sort)


func _note(read: String, names: Array, value: Variant, sort: String) -> void:
	_present[read] = true
	if read not in _last:
		_changes.append([read, value, names, sort])
	elif typeof(_last[read]) != typeof(value) or _last[read] != value:
		_changes.append([read, value])
	_last[read] = value
