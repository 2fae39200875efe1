extends RefCounted
## One yard, dealt from a drawing that is turned and mirrored at random.

const WAYS := {"<": Vector2i.LEFT, ">": Vector2i.RIGHT, "^": Vector2i.UP, "v": Vector2i.DOWN}
const ANYTHING := "<>^v<>^v<>^vo**......."

var size: Vector2i
var walls := []
var pieces := []
var _plan: Dictionary
var _transposed := randf() < 0.5
var _mirrored := Vector2i(randi() % 2, randi() % 2)


func _init(drawing: String, plan: Dictionary) -> void:
	_plan = plan
	var rows := drawing.split(" ")
	size = Vector2i(rows[0].length(), rows.size())
	if _transposed:
		size = Vector2i(size.y, size.x)
	var lettered := {}
	for y in rows.size():
		for x in rows[y].length():
			_place(rows[y][x], Vector2i(x, y), lettered)
	pieces.shuffle()
	for id in pieces.size():
		pieces[id].id = id


func change_orders() -> void:
	for piece: Dictionary in pieces:
		if piece.strength > 0 and randf() < _plan.fickle:
			piece.order = (WAYS.values() + [Vector2i.ZERO]).pick_random()


func _place(symbol: String, drawn_at: Vector2i, lettered: Dictionary) -> void:
	if symbol == "?":
		symbol = ANYTHING[randi() % ANYTHING.length()]
	var rect := Rect2i(_turned(drawn_at) + _mirrored * (size - Vector2i.ONE), Vector2i.ONE)
	if symbol == "#":
		walls.append(rect.position)
	elif symbol in lettered:
		lettered[symbol].rect = lettered[symbol].rect.merge(rect)
	elif symbol != ".":
		var robot := symbol in WAYS or symbol == "o"
		var piece := {
			"rect": rect,
			"weight": _roll("weight"),
			"strength": _roll("strength") if robot else 0,
			"order": _turned(WAYS.get(symbol, Vector2i.ZERO)),
		}
		pieces.append(piece)
		if not robot and symbol != "*":
			lettered[symbol] = piece


func _turned(vector: Vector2i) -> Vector2i:
	return (Vector2i(vector.y, vector.x) if _transposed else vector) * (Vector2i.ONE - 2 * _mirrored)


func _roll(key: String) -> int:
	return randi_range(int(_plan[key][0]), int(_plan[key][1]))
