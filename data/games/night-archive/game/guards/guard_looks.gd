extends Node3D
## Shows what a guard is thinking: the mark over its head, the colour of its cone and its pose.

const CALM_TINT := Color(0.1, 0.95, 0.6)
const WARY_TINT := Color(1.0, 0.9, 0.1)
const ANGRY_TINT := Color(1.0, 0.2, 0.15)
const CONE_GROWTH := 25.0
const LUNGE := 0.45
const LUNGE_SECONDS := 0.25

var _was_down := false

@onready var _guard: Guard = get_parent()
@onready var _figure: Figure = $Figure
@onready var _mark: Label3D = $Mark
@onready var _cone: Fan = $Cone
@onready var _heist := Heist.of(self)
@onready var _last_place := _guard.position


func _ready() -> void:
	await _guard.ready
	_cone.spread_degrees = _guard.sight.spread_degrees
	_cone.reach = _guard.sight.shadow_range
	$Figure/BeltKey.visible = _guard.key != ""
	_on_guard_state_changed()


func _physics_process(delta: float) -> void:
	_figure.stride(_last_place.distance_to(_guard.position))
	_last_place = _guard.position
	var reach := _guard.sight.range_for(_heist.thief)
	if _cone.reach != reach:
		_cone.reach = move_toward(_cone.reach, reach, CONE_GROWTH * delta)


func _on_guard_state_changed() -> void:
	var is_down := _guard.state == Guard.DOWN
	_cone.visible = not is_down
	if is_down != _was_down:
		_was_down = is_down
		_figure.lie_down(is_down)
		$Figure/BeltKey.hide()
	if is_down:
		_signal_mood("z", Color.LIGHT_STEEL_BLUE)
	elif _guard.state == Guard.CHASE:
		_signal_mood("!", ANGRY_TINT)
	elif _guard.is_calm():
		_signal_mood("", CALM_TINT)
	else:
		_signal_mood("?", WARY_TINT)


func _on_guard_struck() -> void:
	create_tween().tween_property(_figure, "position:z", 0.0, LUNGE_SECONDS).from(-LUNGE)


func _signal_mood(mark: String, tint: Color) -> void:
	_mark.text = mark
	_mark.modulate = tint
	_cone.tint = tint
