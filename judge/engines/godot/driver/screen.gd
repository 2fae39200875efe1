extends RefCounted
## Tells the game what a renderer would: that a frame was drawn, and what is on screen.

const ON_SCREEN := "_playproof_on_screen"
## By an enabler's `enable_mode`.
const PROCESS_MODES := [
	Node.PROCESS_MODE_INHERIT, Node.PROCESS_MODE_ALWAYS, Node.PROCESS_MODE_WHEN_PAUSED
]

var _notifiers := {}


func notice(node: Node) -> void:
	if node is VisibleOnScreenNotifier2D or node is VisibleOnScreenNotifier3D:
		node.set_meta(ON_SCREEN, false)
		_notifiers[node.get_instance_id()] = true


func step() -> void:
	for id: int in _notifiers.keys():
		var node := instance_from_id(id) as Node
		if node == null or not node.is_inside_tree():
			_notifiers.erase(id)
			continue
		var seen: bool = node.is_visible_in_tree()
		seen = seen and (_in_view_2d(node) if node is Node2D else _in_view_3d(node))
		if seen != node.get_meta(ON_SCREEN):
			_tell(node, seen)
	RenderingServer.frame_pre_draw.emit()
	RenderingServer.frame_post_draw.emit()


func _tell(node: Node, seen: bool) -> void:
	node.set_meta(ON_SCREEN, seen)
	node.emit_signal("screen_entered" if seen else "screen_exited")
	if node is VisibleOnScreenEnabler2D or node is VisibleOnScreenEnabler3D:
		var target := node.get_node_or_null(node.enable_node_path)
		if target:
			target.process_mode = PROCESS_MODES[node.enable_mode] if seen else Node.PROCESS_MODE_DISABLED


func _in_view_2d(node: VisibleOnScreenNotifier2D) -> bool:
	var rect := node.get_global_transform_with_canvas() * node.rect
	return node.get_viewport_rect().intersects(rect, true)


func _in_view_3d(node: VisibleOnScreenNotifier3D) -> bool:
	var camera := node.get_viewport().get_camera_3d()
	if camera == null:
		return false
	var box := node.global_transform * node.aabb
	for plane in camera.get_frustum():
		if plane.is_point_over(box.get_support(-plane.normal)):
			return false
	return true
