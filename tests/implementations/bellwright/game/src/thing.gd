class_name Thing
extends Node2D
## Anything that stands in the tower, placed by the middle of its bottom edge.

var game: Game
var kind: String = ""
var size: Vector2 = Vector2(20, 24)
var home: Vector2 = Vector2.ZERO
var age: int = 0


func box() -> Rect2:
	return Rect2(position - Vector2(size.x / 2.0, size.y), size)


## Takes a blow, and returns whether it counts as a hit.
func take_blow(_damage: int, _heavy: bool) -> bool:
	return false
