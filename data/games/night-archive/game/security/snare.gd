extends Node3D
## A pair of iron jaws on the floor. They shut once.

const SHUT_DEGREES := 75.0

@export var kind := "snare"
@export var reach := 0.5
@export var harm := 15
@export var hold_ticks := 60
@export var noise_radius := 8.0

@onready var _heist := Heist.of(self)


func _physics_process(_delta: float) -> void:
	if position.distance_to(_heist.thief.position) <= reach:
		_spring(_heist.thief)


func _spring(thief: Thief) -> void:
	set_physics_process(false)
	remove_from_group("gb_hazard")
	$LeftJaw.rotation_degrees.z = -SHUT_DEGREES
	$RightJaw.rotation_degrees.z = SHUT_DEGREES
	Sfx.play("Snap")
	_heist.make_noise(position, noise_radius)
	thief.hold_for(hold_ticks)
	thief.hurt(harm)
