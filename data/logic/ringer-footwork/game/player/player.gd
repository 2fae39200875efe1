class_name Player
extends CharacterBody2D
## The bell-ringer's body. Its origin is between the feet. `Hammer` decides the moves and
## `Footwork` the velocity; this carries them out.

signal harmed(amount: int)

const LEDGE_LAYER := 6
const HARD_LANDING := 200.0
const STANDSTILL := 10.0

@export var bounce_speed := 520.0

var hammer := Hammer.new()
var footwork := Footwork.new()
var facing := 1
var controlled := true
var alive := true
## The last place where the ringer stood unharmed on stone.
var safe_spot := Vector2.ZERO

var _is_stunned := false
var _away_from_harm := -1

@onready var rig: Rig = $Rig
@onready var _reach: Node2D = $Reach
@onready var _swing_box: Area2D = $Reach/SwingBox
@onready var _plunge_box: Area2D = $PlungeBox
@onready var _hurtbox: Area2D = $Hurtbox
@onready var _footing: RayCast2D = $Footing


func _ready() -> void:
	hammer.strike_began.connect(_on_strike_began)
	footwork.leapt.connect(_on_leapt)
	hammer.refused.connect(Sfx.play.bind("Refuse"))


func _physics_process(delta: float) -> void:
	if not alive:
		return
	var free := controlled and not _is_stunned
	hammer.step(
		free and Input.is_action_just_pressed("swing"),
		free and Input.is_action_just_pressed("dash"),
		Input.is_action_pressed("down"),
		is_on_floor()
	)
	if hammer.phase == "strike":
		_strike()
	_feel_for_harm()
	_move()
	rig.show_pose(_pose(), hammer.phase, delta)


func appear_at(spot: Vector2) -> void:
	hammer.reset()
	footwork.reset()
	position = spot
	safe_spot = spot
	velocity = Vector2.ZERO
	alive = true
	controlled = true
	_is_stunned = false
	_face(1)
	rig.show_pose("idle", "idle", 0.0)


func recoil() -> void:
	hammer.interrupt()
	footwork.report_blow(_away_from_harm)
	_is_stunned = true


func collapse() -> void:
	hammer.interrupt()
	alive = false
	velocity = Vector2.ZERO
	rig.show_pose("fallen", "idle", 0.0)


## Throws the ringer upwards. Letting go of the jump key does not cut this short.
func launch(speed: float) -> void:
	hammer.bounce()
	footwork.report_launch(speed)


func _face(direction: int) -> void:
	facing = direction
	rig.scale.x = direction
	_reach.scale.x = direction


func _move() -> void:
	velocity = footwork.step(_senses())
	_is_stunned = footwork.stun > 0
	_face(-1 if footwork.facing < 0 else 1)
	set_collision_mask_value(LEDGE_LAYER, footwork.drop == 0)
	var was_falling := not is_on_floor() and velocity.y > HARD_LANDING
	move_and_slide()
	if was_falling and is_on_floor():
		Sfx.play("Land")


func _senses() -> Dictionary:
	var ground := "stone" if _footing.is_colliding() else "ledge"
	return {
		"velocity": velocity,
		"steer": int(signf(Input.get_axis("move_left", "move_right"))) if controlled else 0,
		"jump_pressed": controlled and Input.is_action_just_pressed("jump"),
		"jump_held": Input.is_action_pressed("jump"),
		"down_held": Input.is_action_pressed("down"),
		"ground": ground if is_on_floor() else "",
		"wall": int(signf(get_wall_normal().x)) if is_on_wall_only() else 0,
		"move": _hammer_move(),
	}


func _hammer_move() -> String:
	if hammer.phase == "idle":
		return ""
	if hammer.move == "plunge" and hammer.phase != "recover":
		return "plunge" if hammer.phase == "strike" else "hover"
	return "dash" if hammer.move == "dash" else "swing"


func _strike() -> void:
	var plunging := hammer.move == "plunge"
	var heavy := plunging or hammer.move == "toll"
	var landed := false
	for target: Target in (_plunge_box if plunging else _swing_box).get_overlapping_areas():
		var damage := hammer.land_on(str(target.get_path()))
		if damage > 0:
			target.strike(damage, heavy, facing)
			landed = true
	if landed and plunging:
		launch(bounce_speed)


func _feel_for_harm() -> void:
	var worst := 0
	for hazard: Hazard in _hurtbox.get_overlapping_areas():
		var dodged := hazard.dodgeable and hammer.move == "dash"
		if hazard.armed and not dodged and hazard.damage > worst:
			worst = hazard.damage
			_away_from_harm = 1 if global_position.x > hazard.global_position.x else -1
	if worst > 0:
		harmed.emit(worst)
	elif is_on_floor() and _footing.is_colliding():
		safe_spot = position


func _pose() -> String:
	if _is_stunned:
		return "hurt"
	if hammer.phase != "idle":
		return hammer.move
	if is_on_floor():
		# Being carried by a lift is not running, and nor is pushing against a wall.
		var pace := minf(absf(velocity.x), absf(get_real_velocity().x))
		return "run" if pace > STANDSTILL else "idle"
	if footwork.sliding:
		return "slide"
	return "jump" if velocity.y < 0.0 else "fall"


func _on_strike_began(move: String) -> void:
	Sfx.play("Dash" if move == "dash" else "Swing")


func _on_leapt(kind: String) -> void:
	if kind != "drop":
		Sfx.play("Jump")
