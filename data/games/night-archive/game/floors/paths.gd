class_name Paths
extends RefCounted
## Finds ways round the solid things on a floor. Its grid is built when a detour is first needed.

const CELL := 0.5
const CLEARANCE := 0.3

var _extent := Rect2()
var _obstacles: Array[AABB] = []
var _grid: AStarGrid2D


func chart(extent: Rect2, solids: Array[AABB]) -> void:
	_extent = extent
	_obstacles.clear()
	for solid in solids:
		_obstacles.append(solid.grow(CLEARANCE))
	_grid = null


func is_open(from: Vector3, to: Vector3) -> bool:
	for obstacle in _obstacles:
		if obstacle.intersects_segment(from, to) != null:
			return false
	return true


## The points to pass through. If there is no way, they end as near to the goal as they can.
func find(from: Vector3, to: Vector3) -> Array[Vector3]:
	if _grid == null:
		_build_grid()
	var points: Array[Vector3] = []
	for cell in _grid.get_id_path(_free_cell_at(from), _free_cell_at(to), true).slice(1):
		points.append(Vector3(cell.x, 0.0, cell.y) * CELL)
	return points


func _build_grid() -> void:
	_grid = AStarGrid2D.new()
	_grid.region = Rect2i(_extent.position / CELL, _extent.size / CELL)
	_grid.diagonal_mode = AStarGrid2D.DIAGONAL_MODE_ONLY_IF_NO_OBSTACLES
	_grid.update()
	for obstacle in _obstacles:
		var first := Vector2i((Vector2(obstacle.position.x, obstacle.position.z) / CELL).ceil())
		var last := Vector2i((Vector2(obstacle.end.x, obstacle.end.z) / CELL).floor())
		_grid.fill_solid_region(Rect2i(first, last - first + Vector2i.ONE))


## The nearest free one of the four cells round a place, or a solid one if none is free.
func _free_cell_at(place: Vector3) -> Vector2i:
	var exact := Vector2(place.x, place.z) / CELL
	var corner := Vector2i(exact.floor())
	corner = corner.clamp(_grid.region.position, _grid.region.end - Vector2i(2, 2))
	var nearest := corner
	var least := INF
	for offset: Vector2i in [Vector2i.ZERO, Vector2i.RIGHT, Vector2i.DOWN, Vector2i.ONE]:
		var gap := exact.distance_to(corner + offset)
		if gap < least and not _grid.is_point_solid(corner + offset):
			nearest = corner + offset
			least = gap
	return nearest
