class_name Alarm
extends Node
## The floor's bell, and the power that it shares with the cameras and tripwires.

signal started
signal tripped(place: Vector3)

@export var ring_seconds := 8.0

var ringing_for := 0.0
var blackout_for := 0.0


func _physics_process(delta: float) -> void:
	var second := ceili(ringing_for)
	ringing_for = maxf(ringing_for - delta, 0.0)
	blackout_for = maxf(blackout_for - delta, 0.0)
	if is_ringing() and ceili(ringing_for) < second:
		Sfx.play("Bell")


func is_ringing() -> bool:
	return ringing_for > 0.0


func has_power() -> bool:
	return blackout_for == 0.0


func trip(place: Vector3) -> void:
	if not has_power():
		return
	if not is_ringing():
		Sfx.play("Bell")
		started.emit()
	ringing_for = ring_seconds
	tripped.emit(place)


func cut_power(seconds: float) -> void:
	blackout_for = seconds
	ringing_for = 0.0


func reset() -> void:
	ringing_for = 0.0
	blackout_for = 0.0
