extends Node3D
## A grate that rests, then flares, over and over. No shield keeps its flame out.

@export var rest_ticks := 90
@export var flare_ticks := 60
## How far into its cycle it starts.
@export var head_start_ticks := 0

var kind := "vent"

@onready var _age := head_start_ticks
@onready var _flame: Hurtbox = $Flame


func _physics_process(_delta: float) -> void:
	var is_flaring := _age % (rest_ticks + flare_ticks) >= rest_ticks
	_flame.is_armed = is_flaring
	_flame.visible = is_flaring
	_age += 1
