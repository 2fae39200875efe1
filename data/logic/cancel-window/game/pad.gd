extends RefCounted
## A player who keeps picking a phrase such as "236P", and enters it with uneven timing.

const MIRRORED := [0, 3, 2, 1, 6, 5, 4, 9, 8, 7]

var stick := 5
var _phrases: Array
var _pace: int
var _left := ""
var _wait := 0
var _down := {"P": 0, "K": 0}


func _init(phrases: Array, pace: int) -> void:
	_phrases = phrases
	_pace = pace


func advance(facing: int) -> void:
	for button: String in _down:
		_down[button] -= 1
	_wait -= 1
	if _wait > 0:
		return
	_wait = randi_range(1, _pace)
	if _left.is_empty():
		_left = _phrases.pick_random()
	_enter(facing)
	while _left.begins_with("+"):
		_left = _left.substr(1)
		_enter(facing)


func held() -> Array:
	var buttons := _down.keys().filter(func(button: String) -> bool: return _down[button] > 0)
	buttons.shuffle()
	return buttons


func _enter(facing: int) -> void:
	var symbol := _left[0]
	_left = _left.substr(1)
	if symbol in _down:
		_down[symbol] = [1, 1, 1, 2, 4].pick_random()
	elif symbol.is_valid_int():
		stick = int(symbol) if facing > 0 else MIRRORED[int(symbol)]
