class_name Terrain
extends Node2D
## The stone and the ledges of a level: their collision shapes, and one drawing of them.

const TILE := 32
const LEDGE_THICKNESS := 8

@export var wood := Color.SADDLE_BROWN

var _blocks: Array[Rect2] = []
var _boards: Array[Rect2] = []
var _tint := Color.GRAY

@onready var _stone: StaticBody2D = $Stone
@onready var _ledges: StaticBody2D = $Ledges


func _draw() -> void:
	for block in _blocks:
		draw_rect(block, _tint.darkened(0.55))
		for y in range(block.position.y, block.end.y, 16):
			_draw_course(block.position.x, block.end.x, y)
		draw_rect(Rect2(block.position, Vector2(block.size.x, 3)), _tint.lightened(0.3))
	for board in _boards:
		draw_rect(board, wood)
		draw_rect(Rect2(board.position, Vector2(board.size.x, 2)), wood.lightened(0.35))
		for x in range(board.position.x + 13, board.end.x, TILE):
			draw_rect(Rect2(x, board.end.y, 6, 5), wood.darkened(0.4))


func build(map: Array, tint: Color) -> void:
	_tint = tint
	_blocks = _stack(_runs(map, "#", TILE))
	_boards = _runs(map, "=", LEDGE_THICKNESS)
	_shape(_stone, _blocks, false)
	_shape(_ledges, _boards, true)
	queue_redraw()


## One rectangle for each unbroken run of a mark along a row.
func _runs(map: Array, mark: String, height: int) -> Array[Rect2]:
	var runs: Array[Rect2] = []
	var pattern := RegEx.create_from_string(mark + "+")
	for row in map.size():
		for run in pattern.search_all(map[row]):
			var width := run.get_end() - run.get_start()
			runs.append(Rect2(run.get_start() * TILE, row * TILE, width * TILE, height))
	return runs


## Joins equal runs that lie on each other, so that a wall has no seam to catch on.
func _stack(runs: Array[Rect2]) -> Array[Rect2]:
	var blocks: Array[Rect2] = []
	var by_underside: Dictionary[Vector3, int] = {}
	for run in runs:
		var top := Vector3(run.position.x, run.end.x, run.position.y)
		var index: int = by_underside.get(top, blocks.size())
		if index == blocks.size():
			blocks.append(run)
		else:
			blocks[index] = blocks[index].merge(run)
		by_underside[Vector3(top.x, top.y, run.end.y)] = index
	return blocks


func _shape(body: StaticBody2D, rects: Array[Rect2], one_way: bool) -> void:
	for old in body.get_children():
		old.free()
	for rect in rects:
		var box := RectangleShape2D.new()
		box.size = rect.size
		var collider := CollisionShape2D.new()
		collider.shape = box
		collider.position = rect.get_center()
		collider.one_way_collision = one_way
		body.add_child(collider)


func _draw_course(left: float, right: float, y: int) -> void:
	for x in range(left - y % TILE, right, TILE):
		var from := maxf(x, left)
		var brick := Rect2(from + 1, y + 1, minf(x + TILE, right) - from - 2, 14)
		draw_rect(brick, _tint.darkened(posmod(x * 7 + y * 13, 5) * 0.05))
