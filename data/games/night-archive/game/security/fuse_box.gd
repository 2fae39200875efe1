extends Usable
## Cuts the floor's power for a while.

const LEVER_DEGREES := 50.0

@export var blackout_seconds := 6.0

@onready var _lever: Node3D = $Lever
@onready var _alarm := Heist.of(self).alarm


func _process(_delta: float) -> void:
	var run_down := _alarm.blackout_for / blackout_seconds
	_lever.rotation_degrees.z = lerpf(LEVER_DEGREES, -LEVER_DEGREES, run_down)


func verb(_thief: Thief) -> String:
	return "CUT POWER" if _alarm.has_power() else ""


func use(_thief: Thief) -> void:
	_alarm.cut_power(blackout_seconds)
	Sfx.play("Breaker")
