class_name Figure
extends Node3D
## A jointed model that strides, stoops and falls over.

const SWING_DEGREES := 35.0
const RADIANS_PER_METRE := 4.2
const STOOP := 0.65
const STOOP_PER_SECOND := 4.0
const FALL_SECONDS := 0.2

## Limbs that swing forwards together, and those that swing against them.
@export var leading: Array[Node3D] = []
@export var trailing: Array[Node3D] = []

var _phase := 0.0
var _tumble: Tween


func stride(metres: float) -> void:
	if metres == 0.0 and _phase == 0.0:
		return
	_phase = _phase + metres * RADIANS_PER_METRE if metres > 0.0 else 0.0
	var swing := sin(_phase) * SWING_DEGREES
	for limb in leading:
		limb.rotation_degrees.x = swing
	for limb in trailing:
		limb.rotation_degrees.x = -swing


func stoop(is_low: bool, delta: float) -> void:
	scale.y = move_toward(scale.y, STOOP if is_low else 1.0, STOOP_PER_SECOND * delta)


func lie_down(is_down: bool) -> void:
	if _tumble:
		_tumble.kill()
	_tumble = create_tween()
	_tumble.tween_property(self, "rotation_degrees:x", -85.0 if is_down else 0.0, FALL_SECONDS)
