extends Node2D
## The tracks, points and signals. It does whatever it is told: there is no interlocking.

const SETBACK := 30.0
const THROW_TICKS := 24

var tracks := {}
var points := {}
var green := []
var _curves := {}
var _signals := {}


func _init(plan: Dictionary, stretch: float) -> void:
	var sides := {}
	for track: String in plan:
		var curve := Curve2D.new()
		var line: Array = plan[track].line
		for index in range(0, line.size(), 2):
			curve.add_point(Vector2(line[index] * stretch, line[index + 1]))
		_curves[track] = curve
		tracks[track] = {"length": curve.get_baked_length()}
		for direction: int in [-1, 1]:
			var end := "east" if direction > 0 else "west"
			var joint: String = plan[track].get(end, "")
			tracks[track][end] = joint
			if joint:
				sides.get_or_add(joint, {-1: [], 1: []})[direction].append(track)
				var at: float = tracks[track].length - SETBACK if direction > 0 else SETBACK
				_signals[signal_of(track, direction)] = place(track, at) + Vector2(0, 9 * direction)
	for joint: String in sides:
		var trunk_side := 1 if sides[joint][1].size() == 1 else -1
		var branches: Array = sides[joint][-trunk_side]
		points[joint] = {
			"trunk": sides[joint][trunk_side][0],
			"branches": branches,
			"set": branches.pick_random(),
			"moving": 0,
		}


func signal_of(track: String, direction: int) -> String:
	return track + (">" if direction > 0 else "<")


func points_ahead(track: String, direction: int) -> String:
	return tracks[track].east if direction > 0 else tracks[track].west


## Beyond its ends a track runs straight on, off the map.
func place(track: String, from_west: float) -> Vector2:
	var inside := clampf(from_west, 0, tracks[track].length)
	return _curves[track].sample_baked(inside) + Vector2(from_west - inside, 0)


func obey(action: Dictionary) -> void:
	var asked: Array = action.get("green", [])
	green = _signals.keys().filter(func(id: String) -> bool: return id in asked)
	for joint: String in points:
		var state: Dictionary = points[joint]
		var branch := str(action.get("points", {}).get(joint, state.set))
		state.moving = maxi(0, state.moving - 1)
		if branch != state.set and branch in state.branches:
			state.set = branch
			state.moving = THROW_TICKS
	queue_redraw()


func _draw() -> void:
	for track: String in tracks:
		draw_polyline(_curves[track].tessellate(1), Color.BLACK, 2)
	for joint: String in points:
		var branch: String = points[joint].set
		var from: float = 0.0 if tracks[branch].west == joint else tracks[branch].length - 20
		var colour := Color.ORANGE if points[joint].moving else Color.WHITE
		draw_line(place(branch, from), place(branch, from + 20), colour, 3)
	for id: String in _signals:
		draw_circle(_signals[id], 4, Color.GREEN if id in green else Color.RED)
