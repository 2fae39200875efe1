extends StaticBody2D
## A floor, wall or crate, which may come and go.

const CLEARANCE := 62.0

var edges: Array
var present: bool
var _flips: Array


func _init(box: Array, there: bool, flips: Array) -> void:
	edges = box
	present = there
	_flips = flips
	var shape := CollisionShape2D.new()
	shape.shape = RectangleShape2D.new()
	shape.shape.size = _rect().size
	shape.position = _rect().get_center()
	add_child(shape)
	modulate = Color.PERU if flips else Color.SLATE_GRAY


## A change that would shorten the guard's way waits until the guard is well clear.
func advance(tick: int, feet: Vector2) -> void:
	var clear: bool = feet.x < edges[0] - CLEARANCE or feet.x > edges[2] + CLEARANCE
	var is_floor: bool = edges[1] >= feet.y - 1.0
	if _flips and tick >= _flips[0] and (clear or is_floor != present):
		_flips.pop_front()
		present = not present
	visible = present
	collision_layer = int(present)


func _draw() -> void:
	draw_rect(_rect(), Color.WHITE)


func _rect() -> Rect2:
	return Rect2(edges[0], edges[1], edges[2] - edges[0], edges[3] - edges[1])
