extends Node2D
## Deals one yard after another, and moves the pieces as the marshal says.

const Marshal := preload("marshal.gd")
const Yard := preload("yard.gd")
const CELL := 28

var ground := {}
var pieces := []
var steps := []
var turn := 0
var _ticks := 0
var _scenario := {}
var _yard: Yard
var _marshal := Marshal.new()


func stage(scenario: Dictionary) -> void:
	_scenario = scenario


func _physics_process(_delta: float) -> void:
	if _scenario.is_empty():
		return
	turn = _ticks % int(_scenario.turns)
	if turn == 0:
		_deal(floori(_ticks / _scenario.turns) % _scenario.yards.size())
	else:
		_yard.change_orders()
	_ticks += 1
	pieces = _yard.pieces.map(_record)
	var listed := _yard.pieces.duplicate(true)
	listed.shuffle()
	var moves := _marshal.resolve(listed)
	steps = []
	for piece: Dictionary in _yard.pieces:
		var step: Vector2i = moves.get(piece.id, Vector2i.ZERO)
		piece.rect.position += step
		steps.append(_pair(step))
	queue_redraw()


func _draw() -> void:
	if not _yard:
		return
	draw_set_transform(Vector2(320, 180) - _yard.size * CELL / 2.0, 0, Vector2(CELL, CELL))
	draw_rect(Rect2(Vector2.ZERO, _yard.size), Color.DARK_SLATE_GRAY)
	for wall: Vector2i in _yard.walls:
		draw_rect(Rect2(wall, Vector2.ONE), Color.BLACK)
	for piece: Dictionary in _yard.pieces:
		var rect := Rect2(piece.rect).grow(-0.06)
		draw_rect(rect, Color.STEEL_BLUE if piece.strength else Color.PERU)
		draw_line(rect.get_center(), rect.get_center() + piece.order * 0.44, Color.WHITE, 0.1)


func _deal(number: int) -> void:
	_yard = Yard.new(_scenario.yards[number], _scenario)
	ground = {"size": _pair(_yard.size), "walls": _yard.walls.map(_pair)}
	_marshal.open_yard(_yard.size, _yard.walls.duplicate())


func _record(piece: Dictionary) -> Dictionary:
	var plain := {"rect": _pair(piece.rect.position) + _pair(piece.rect.size)}
	return plain.merged({"order": _pair(piece.order)}).merged(piece)


func _pair(vector: Vector2i) -> Array:
	return [vector.x, vector.y]
