extends CharacterBody2D
## A solid disc with a battery, which carries one unit of ore.

const RADIUS := 10.0
const SPEED := 8.0
const REACH := 16.0
const FULL := 2400.0
const CHARGE := 60.0
const LOADED_DRAIN := 1.5

var dock: Vector2
var battery := FULL
var loaded := false
var working := true


func _init() -> void:
	var collider := CollisionShape2D.new()
	collider.shape = CircleShape2D.new()
	collider.shape.radius = RADIUS
	add_child(collider)
	# A kinematic body would reach its new place only at the next physics step.
	PhysicsServer2D.body_set_mode(get_rid(), PhysicsServer2D.BODY_MODE_STATIC)


func reaches(place: Vector2) -> bool:
	return position.distance_to(place) <= REACH


## Returns whether it hit something.
func drive(move: Vector2) -> bool:
	var from := position
	var hit := (
		battery > 0 and not move.is_zero_approx() and move_and_collide(move.limit_length(SPEED))
	)
	# Otherwise the haulers that move later in this tick would meet it where it was.
	force_update_transform()
	battery = maxf(0, battery - from.distance_to(position) * (LOADED_DRAIN if loaded else 1.0))
	if battery > 0 and reaches(dock):
		battery = minf(FULL, battery + CHARGE)
	queue_redraw()
	return hit


func break_down() -> void:
	working = false
	loaded = false
	collision_layer = 0
	hide()


func describe() -> Dictionary:
	return {
		"position": position, "dock": dock, "battery": battery, "loaded": loaded, "working": working
	}


func _draw() -> void:
	draw_circle(Vector2.ZERO, RADIUS, Color.STEEL_BLUE)
	draw_arc(Vector2.ZERO, RADIUS - 1, 0, TAU * battery / FULL, 24, Color.PALE_GREEN, 2)
	if loaded:
		draw_circle(Vector2.ZERO, 6, Color.ORANGE)
