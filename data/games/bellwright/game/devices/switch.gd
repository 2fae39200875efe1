class_name Switch
extends Node2D
## A lever, which each blow throws over, or a chime, which stays on for a time after a blow.

signal switched(circuit: String, on: bool)

@export var device_id := ""
## The `device_id` of the gates that it works.
@export var circuit := ""
## How long it stays on. With 0 it stays until the next blow.
@export var hold_ticks := 0
@export var sound := ""
@export var throw_degrees := 70.0

var active := false

var _hold_left := 0

@onready var _handle: Node2D = $Handle
@onready var _rest_degrees := _handle.rotation_degrees


func _physics_process(_delta: float) -> void:
	if _hold_left > 0:
		_hold_left -= 1
		if _hold_left == 0:
			_turn(false)


func _turn(on: bool) -> void:
	active = on
	_handle.rotation_degrees = _rest_degrees + (throw_degrees if on else 0.0)
	switched.emit(circuit, on)


func _on_target_struck(_damage: int, _heavy: bool, _direction: int) -> void:
	_hold_left = hold_ticks
	_turn(hold_ticks > 0 or not active)
	Sfx.play(sound)
