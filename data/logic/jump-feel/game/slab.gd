extends StaticBody2D
## A platform. Its position is its top left corner.

var size: Vector2
var speed := 0.0
var _lowest: float
var _travel: float


func _init(plan: Dictionary) -> void:
	position = Vector2(plan.box[0], plan.box[1] + randf_range(-3.0, 3.0))
	size = Vector2(plan.box[2], plan.box[3])
	_lowest = position.y
	_travel = plan.get("travel", 0.0)
	if _travel > 0.0:
		speed = randf_range(60.0, 90.0)
	var outline := RectangleShape2D.new()
	outline.size = size
	var shape := CollisionShape2D.new()
	shape.shape = outline
	shape.position = size / 2.0
	shape.one_way_collision = plan.get("thin", false)
	add_child(shape)
	modulate = Color.SKY_BLUE if shape.one_way_collision else Color.SLATE_GRAY


func advance(delta: float) -> void:
	position.y -= speed * delta
	force_update_transform()
	if position.y < _lowest - _travel:
		speed = -absf(speed)
	elif position.y > _lowest:
		speed = absf(speed)


func _draw() -> void:
	draw_rect(Rect2(Vector2.ZERO, size), Color.WHITE)
