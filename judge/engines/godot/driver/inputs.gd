extends RefCounted
## Queues events as a keyboard and mouse would. The engine delivers them before the next frame.

var _mouse := Vector2.ZERO
var _clicked := false
var _held := {}


func queue(root: Window, actions: Array) -> void:
	if _clicked:
		_button(root, false)
	for action: Dictionary in actions:
		if action.has("name"):
			_press(action)
		elif _move(root, action.where) and action.click:
			if _clicked:
				_button(root, false)
			_button(root, true)


func _press(action: Dictionary) -> void:
	if InputMap.has_action(action.name):
		var event := InputEventAction.new()
		event.action = action.name
		event.pressed = action.down
		_send(event)
	elif action.key:
		_key(action.key, action.down)
	else:
		PlayproofRuntime.note("input", "the game has no action " + action.name)


func _key(key: Dictionary, down: bool) -> void:
	var event := InputEventKey.new()
	event.keycode = OS.find_keycode_from_string(key.name)
	event.physical_keycode = event.keycode
	event.key_label = event.keycode
	event.location = key.location
	event.pressed = down
	_held.erase(event.keycode)
	_modify(event)
	if down:
		_held[event.keycode] = true
		var text: String = key.shifted if event.shift_pressed else key.text
		event.unicode = text.unicode_at(0) if text.length() == 1 else 0
	_send(event)


func _move(root: Window, where: Variant) -> bool:
	var target: Variant = _middle_of(root, where) if where is String else Vector2(where[0], where[1])
	if target == null:
		PlayproofRuntime.note("input", "nothing on screen is at " + where)
		return false
	var event := InputEventMouseMotion.new()
	event.relative = root.get_final_transform().basis_xform(target - _mouse)
	event.screen_relative = event.relative
	_mouse = target
	_point(root, event)
	return true


func _middle_of(root: Window, path: String) -> Variant:
	var item := root.get_node_or_null(path) as CanvasItem
	if item == null or not item.is_visible_in_tree():
		return null
	var middle: Vector2 = item.size / 2 if item is Control else Vector2.ZERO
	return item.get_global_transform_with_canvas() * middle


func _button(root: Window, down: bool) -> void:
	var event := InputEventMouseButton.new()
	event.button_index = MOUSE_BUTTON_LEFT
	event.pressed = down
	_clicked = down
	_point(root, event)


func _point(root: Window, event: InputEventMouse) -> void:
	event.position = root.get_final_transform() * _mouse
	event.global_position = event.position
	event.button_mask = MOUSE_BUTTON_MASK_LEFT if _clicked else 0
	_modify(event)
	_send(event)


func _modify(event: InputEventWithModifiers) -> void:
	event.shift_pressed = KEY_SHIFT in _held
	event.ctrl_pressed = KEY_CTRL in _held
	event.alt_pressed = KEY_ALT in _held
	event.meta_pressed = KEY_META in _held


## Delivered at once, an event would count as just pressed in a frame that has already run.
func _send(event: InputEvent) -> void:
	var accumulating := Input.use_accumulated_input
	Input.use_accumulated_input = true
	Input.parse_input_event(event)
	Input.use_accumulated_input = accumulating
