class_name Hazard
extends Area2D
## Anything that hurts to touch. The ringer looks for these every tick.

@export var kind := ""
@export var damage := 1
## Whether a dash passes through it.
@export var dodgeable := false
@export var armed := true
