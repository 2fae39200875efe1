extends RefCounted
## Reads nodes, groups and slots with properties, and keeps the ticks at which each value changed.

const BINDINGS := "res://gb_levels.json"
const MAX_DEPTH := 8
const AXES := {
	TYPE_VECTOR2: 2,
	TYPE_VECTOR2I: 2,
	TYPE_VECTOR3: 3,
	TYPE_VECTOR3I: 3,
	TYPE_VECTOR4: 4,
	TYPE_VECTOR4I: 4,
	TYPE_QUATERNION: 4,
	TYPE_COLOR: 4,
}

## Each a path, the name of a group whose first node is meant, or that name in an array for all.
var _nodes := []
var _parts: Array[PackedStringArray] = []
var _runs := []
var _held: Variant


func _init(expressions: Array) -> void:
	for expression: String in expressions:
		var parts := _without_slot(expression).split(":")
		var group := StringName(parts[0].trim_prefix("@").trim_suffix("[]"))
		if not parts[0].begins_with("@"):
			_nodes.append(NodePath(parts[0]))
		else:
			_nodes.append([group] if parts[0].ends_with("[]") else group)
		_parts.append(parts.slice(1))
	take()


static func call_hook(root: Node, expression: String, argument: Variant) -> void:
	var node := root.get_node_or_null(expression.get_slice(":", 0))
	var method := expression.get_slice(":", 1)
	if node == null or not node.has_method(method):
		PlayproofRuntime.note("error", "the hook %s does not exist" % expression)
	else:
		node.callv(method, [argument] if node.get_method_argument_count(method) else [])


func record(root: Node, row: int) -> void:
	for index in _nodes.size():
		var value: Variant = _data(_read(root, _nodes[index], _parts[index]), 0)
		if value is Array or value is Dictionary:
			value = [JSON.stringify(value, "", true, true)]
		var values: Array = _runs[index][1]
		if values.is_empty() or typeof(values[-1]) != typeof(value) or values[-1] != value:
			_runs[index][0].append(row)
			values.append(value)


func take() -> Array:
	var runs := _runs
	_runs = _nodes.map(func(_node: Variant) -> Array: return [[], []])
	return runs


func _without_slot(expression: String) -> String:
	if not expression.begins_with("slot:"):
		return expression
	var declared: Variant = JSON.parse_string(FileAccess.get_file_as_string(BINDINGS))
	var bound: Variant = _member(_member(declared, "slots"), expression.get_slice(":", 1))
	return ":".join([bound] + Array(expression.split(":").slice(2))) if bound is String else ""


func _read(root: Node, source: Variant, parts: PackedStringArray) -> Variant:
	if source is Array:
		return root.get_tree().get_nodes_in_group(source[0]).map(_follow.bind(parts))
	if source is StringName:
		return _follow(root.get_tree().get_first_node_in_group(source), parts)
	return _follow(root.get_node_or_null(source), parts)


func _follow(value: Variant, parts: PackedStringArray) -> Variant:
	for part in parts:
		value = _member(value, part)
	return value


func _member(value: Variant, part: String) -> Variant:
	if typeof(value) == TYPE_NIL or (typeof(value) == TYPE_OBJECT and not is_instance_valid(value)):
		return null
	if part.ends_with("()"):
		return Callable.create(value, part.trim_suffix("()")).callv([])
	if value is Object:
		return value.get(part)
	if part.is_valid_int() and value is Dictionary:
		return value.get(part, value.get(int(part)))
	if part.is_valid_int() and typeof(value) >= TYPE_ARRAY:
		return value[int(part)] if -value.size() <= int(part) and int(part) < value.size() else null
	# `get_indexed` gives null for a member that a built-in type lacks, where indexing would fail.
	_held = value
	return get_indexed("_held:" + part)


## JSON data. An object is its node name or resource path, since its id means nothing to a check.
func _data(value: Variant, depth: int) -> Variant:
	var type := typeof(value)
	var data: Variant = null
	if type == TYPE_FLOAT:
		data = value if is_finite(value) else null
	elif type <= TYPE_STRING:
		data = value
	elif depth > MAX_DEPTH:
		data = null
	elif type == TYPE_OBJECT:
		data = _name_of(value) if is_instance_valid(value) else null
	elif type == TYPE_DICTIONARY:
		data = {}
		for key: Variant in value:
			data[str(_data(key, depth + 1))] = _data(value[key], depth + 1)
	elif type in AXES or type >= TYPE_ARRAY:
		data = []
		for index: int in AXES[type] if type in AXES else value.size():
			data.append(_data(value[index], depth + 1))
	else:
		data = str(value)
	return data


func _name_of(object: Object) -> String:
	if object is Node:
		return object.name
	return object.resource_path if object is Resource else object.get_class()
