extends Hazard
## A pipe that rests, sputters as a warning, and then scalds.

@export var rest_ticks := 80
@export var warning_ticks := 20
@export var blast_ticks := 40

var _age := 0

@onready var _steam: Node2D = $Steam
@onready var _wisp: Node2D = $Wisp


func _physics_process(_delta: float) -> void:
	var moment := _age % (rest_ticks + blast_ticks)
	_age += 1
	armed = moment >= rest_ticks
	_steam.visible = armed
	_wisp.visible = not armed and moment >= rest_ticks - warning_ticks
