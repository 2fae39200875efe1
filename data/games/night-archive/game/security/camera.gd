extends Node3D
## A camera on a pole. It pans to and fro, and trips the alarm if it gets a good look.

const IDLE_TINT := Color(0.45, 0.55, 1.0)
const FOCUS_TINT := Color(1.0, 0.2, 0.15)

@export var device_id := "camera"
## How far it pans to either side, in degrees.
@export var sweep := 45.0
@export var pan_degrees := 30.0
@export var focus_ticks := 45

var _panned := 0.0
var _seen_for := 0

@onready var _head: Sight = $Head
@onready var _cone: Fan = $Head/Cone
@onready var _heist := Heist.of(self)


func _ready() -> void:
	_cone.spread_degrees = _head.spread_degrees
	_cone.reach = _head.lit_range
	_cone.tint = IDLE_TINT


func _physics_process(delta: float) -> void:
	_cone.visible = _heist.alarm.has_power()
	if not _heist.alarm.has_power():
		_lose_focus()
	elif _head.sees(_heist.thief):
		_focus()
	else:
		_lose_focus()
		_pan(delta)


func _pan(delta: float) -> void:
	_panned += pan_degrees * delta
	_head.rotation_degrees.y = pingpong(_panned + sweep, 2.0 * sweep) - sweep


func _focus() -> void:
	if _seen_for == 0:
		_cone.tint = FOCUS_TINT
		Sfx.play("Beep")
	_seen_for += 1
	if _seen_for >= focus_ticks:
		_heist.alarm.trip(_heist.thief.position)


func _lose_focus() -> void:
	if _seen_for > 0:
		_seen_for = 0
		_cone.tint = IDLE_TINT
