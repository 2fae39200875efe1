extends Node
## Lists the text on screen with its bounds, and the sprites that have no picture.

const MAX_BOXES := 500

var _watched := {}


func _init() -> void:
	Engine.get_main_loop().node_added.connect(_notice)


func take() -> Dictionary:
	var boxes := []
	var missing := []
	for id: int in _watched.keys():
		var node := instance_from_id(id) as Node
		if node == null:
			_watched.erase(id)
		elif not node.is_inside_tree() or not node.is_visible_in_tree():
			continue
		elif node is Label or node is Button:
			if node.text.strip_edges() and _is_interface(node) and boxes.size() < MAX_BOXES:
				boxes.append(_box(node))
		elif node.texture == null or node.texture is PlaceholderTexture2D:
			missing.append(str(node.name))
	return {"boxes": boxes, "missing": missing}


func _notice(node: Node) -> void:
	if node is Label or node is Button or node is Sprite2D or node is Sprite3D:
		_watched[node.get_instance_id()] = true


## A sign in the world may leave the picture.
func _is_interface(control: Control) -> bool:
	var layer := control.get_canvas_layer_node()
	var is_fixed := layer != null or control.get_viewport().get_camera_2d() == null
	return is_fixed and (layer == null or layer.visible) and control.modulate.a > 0.05


func _box(control: Control) -> Array:
	var bounds := Rect2(Vector2.ZERO, control.size)
	if control is Label:
		var letters: Array = range(control.text.length()).map(control.get_character_bounds)
		letters = letters.filter(func(rect: Rect2) -> bool: return rect.has_area())
		if letters:
			bounds = letters.reduce(func(all: Rect2, one: Rect2) -> Rect2: return all.merge(one))
			var margin: float = letters[0].size.y / 5
			bounds = bounds.grow_individual(0, -margin, 0, -margin)
	bounds = control.get_global_transform_with_canvas() * bounds
	var first := bounds.position / control.get_viewport_rect().size
	var last := bounds.end / control.get_viewport_rect().size
	return [control.text.left(80), first.x, first.y, last.x, last.y]
