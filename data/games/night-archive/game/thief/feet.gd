extends Node3D
## Turns the thief's steps into noise, by the pace and by what is underfoot.

signal noise_made(place: Vector3, radius: float)

@export var stride := 1.5
@export var running_radius := 6.0

var _since_footfall := 0.0

@onready var _thief: Thief = get_parent()


func _on_thief_moved(metres: float) -> void:
	_since_footfall += metres
	if _since_footfall < stride:
		return
	_since_footfall -= stride
	if not _thief.is_crouching():
		_set_down()


func _set_down() -> void:
	var radius := running_radius if _thief.is_running else 0.0
	var sound := "Step"
	var surface := _surface_underfoot()
	if surface:
		radius = surface.running_radius if _thief.is_running else surface.walking_radius
		sound = surface.sound
	if radius > 0.0:
		noise_made.emit(global_position, radius)
		Sfx.play(sound)


func _surface_underfoot() -> Surface:
	var query := PhysicsPointQueryParameters3D.new()
	query.position = global_position
	query.collision_mask = Flat.SURFACES
	query.collide_with_areas = true
	var found := get_world_3d().direct_space_state.intersect_point(query, 1)
	return null if found.is_empty() else found[0].collider
