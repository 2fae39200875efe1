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

## The signals' numbers, by the node, group's first node or whole group that each starts from.
var _of_node := {}
var _of_first := {}
var _of_all := {}
## For each signal: the path of its properties if one engine call can follow it, or else its steps.
var _routes := []
## What each signal last read, where reading that again means that nothing has changed.
var _seen := []
var _runs := []
var _row := 0
var _is_opaque := false
var _held: Variant


func _init(expressions: Array) -> void:
	for expression: String in expressions:
		var parts := _without_slot(expression).split(":")
		var sources := _of_all if parts[0].ends_with("[]") else _of_first
		var source: Variant = StringName(parts[0].trim_prefix("@").trim_suffix("[]"))
		if not parts[0].begins_with("@"):
			sources = _of_node
			source = NodePath(parts[0])
		sources.get_or_add(source, []).append(_routes.size())
		_routes.append(_route(parts.slice(1)))
	take()


static func call_hook(root: Node, expression: String, argument: Variant) -> void:
	var holder := expression.get_slice(":", 0)
	var node := root.get_tree().get_first_node_in_group(holder.trim_prefix("@"))
	if not holder.begins_with("@"):
		node = root.get_node_or_null(holder)
	var method := expression.get_slice(":", 1)
	if node == null or not node.has_method(method):
		PlayproofRuntime.note("error", "the hook %s does not exist" % expression)
	else:
		node.callv(method, [argument] if node.get_method_argument_count(method) else [])


## This runs for every signal on every tick, so it calls as few functions as it can.
func record(root: Node, row: int) -> void:
	_row = row
	var tree := root.get_tree()
	for path: NodePath in _of_node:
		_record_node(root.get_node_or_null(path), _of_node[path])
	for group: StringName in _of_first:
		_record_node(tree.get_first_node_in_group(group), _of_first[group])
	for group: StringName in _of_all:
		var nodes := tree.get_nodes_in_group(group)
		for index: int in _of_all[group]:
			var values := []
			if _routes[index] is NodePath:
				var path: NodePath = _routes[index]
				for node in nodes:
					values.append(node.get_indexed(path))
			else:
				values = nodes.map(_follow.bind(_routes[index]))
			if typeof(_seen[index]) != TYPE_ARRAY or values != _seen[index]:
				_keep(index, values)


func take() -> Array:
	var runs := _runs
	_runs = _routes.map(func(_route_of_one: Variant) -> Array: return [[], []])
	_seen.resize(_routes.size())
	_seen.fill(record)  # No signal can read this.
	return runs


func _record_node(node: Node, indices: Array) -> void:
	for index: int in indices:
		var route: Variant = _routes[index]
		var value: Variant
		if node:
			value = node.get_indexed(route) if route is NodePath else _follow(node, route)
		if not is_same(value, _seen[index]):
			var is_list := typeof(value) >= TYPE_DICTIONARY and typeof(value) == typeof(_seen[index])
			if not is_list or value != _seen[index]:
				_keep(index, value)


func _keep(index: int, raw: Variant) -> void:
	_is_opaque = false
	var value: Variant = _data(raw, 0)
	if _is_opaque:  # An object may be renamed or freed, and a deep list may hold itself.
		_seen[index] = record
	elif typeof(raw) > TYPE_ARRAY:
		_seen[index] = raw.duplicate()
	else:
		_seen[index] = raw.duplicate(true) if typeof(raw) >= TYPE_DICTIONARY else raw
	if typeof(value) >= TYPE_DICTIONARY:
		value = [JSON.stringify(value, "", true, true)]
	var values: Array = _runs[index][1]
	if values.is_empty() or typeof(values[-1]) != typeof(value) or values[-1] != value:
		_runs[index][0].append(_row)
		values.append(value)


func _without_slot(expression: String) -> String:
	if not expression.begins_with("slot:"):
		return expression
	var declared: Variant = JSON.parse_string(FileAccess.get_file_as_string(BINDINGS))
	var bound: Variant = _member(declared, NodePath(":slots:" + expression.get_slice(":", 1)))
	return ":".join([bound] + Array(expression.split(":").slice(2))) if bound is String else ""


## A step is a method's name, an index as text, or a path of properties.
func _route(parts: PackedStringArray) -> Variant:
	var steps := []
	for part in parts:
		if part.ends_with("()"):
			steps.append(StringName(part.trim_suffix("()")))
		elif part.is_valid_int():
			steps.append(part)
		else:
			var before := str(steps.pop_back()) if steps and steps[-1] is NodePath else ""
			steps.append(NodePath(before + ":" + part))
	return steps[0] if steps.size() == 1 and steps[0] is NodePath else steps


func _follow(value: Variant, steps: Array) -> Variant:
	for step: Variant in steps:
		var type := typeof(value)
		if type == TYPE_NIL or (type == TYPE_OBJECT and not is_instance_valid(value)):
			return null
		if step is StringName:
			value = Callable.create(value, step).callv([])
		else:
			value = _member(value, step)
	return value


func _member(value: Variant, step: Variant) -> Variant:
	if step is String and value is Dictionary:
		return value.get(step, value.get(int(step)))
	if step is String and typeof(value) >= TYPE_ARRAY:
		return value[int(step)] if -value.size() <= int(step) and int(step) < value.size() else null
	# `get_indexed` gives null for a member that a built-in type lacks, where indexing would fail.
	_held = value
	return get_indexed("_held:" + str(step).trim_prefix(":"))


## JSON data. An object is its node name or resource path, since its id means nothing to a check.
func _data(value: Variant, depth: int) -> Variant:
	var type := typeof(value)
	var data: Variant = null
	if type == TYPE_FLOAT:
		data = value if is_finite(value) else null
	elif type <= TYPE_STRING:
		data = value
	elif depth > MAX_DEPTH:
		_is_opaque = true
	elif type == TYPE_VECTOR2 and value.is_finite():
		data = [value.x, value.y]
	elif type == TYPE_OBJECT:
		_is_opaque = true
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
