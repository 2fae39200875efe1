class_name Player
extends CharacterBody2D
## The bell-ringer's body. Its origin is between the feet. `Hammer` decides the moves; this
## carries them out.

signal harmed(amount: int)

const LEDGE_LAYER := 6
const DROP_TICKS := 10
const STUN_TICKS := 14
const WALL_JUMP_TICKS := 10
const STANDSTILL := 10.0

@export_group("Running")
@export var run_speed := 180.0
@export var acceleration := 1500.0
@export var braking := 2400.0
@export var dash_speed := 480.0
@export_group("Jumping")
@export var gravity := 1800.0
@export var jump_speed := 560.0
@export var hop_speed := 200.0
@export var max_fall_speed := 720.0
@export var coyote_ticks := 6
@export var buffer_ticks := 6
@export var slide_speed := 90.0
@export var wall_jump := Vector2(240, -560)
@export_group("Fighting")
@export var plunge_speed := 900.0
@export var bounce_speed := 520.0
@export var knockback := Vector2(180, -260)

var hammer := Hammer.new()
var facing := 1
var controlled := true
var alive := true
var sliding := false
## The last place where the ringer stood unharmed on stone.
var safe_spot := Vector2.ZERO

var _coyote_left := 0
var _buffer_left := 0
var _drop_left := 0
var _stun_left := 0
var _steer_lock := 0
var _rising_from_jump := false
var _away_from_harm := -1

@onready var rig: Rig = $Rig
@onready var _reach: Node2D = $Reach
@onready var _swing_box: Area2D = $Reach/SwingBox
@onready var _plunge_box: Area2D = $PlungeBox
@onready var _hurtbox: Area2D = $Hurtbox
@onready var _footing: RayCast2D = $Footing


func _ready() -> void:
	hammer.strike_began.connect(_on_strike_began)
	hammer.move_ended.connect(_on_move_ended)
	hammer.refused.connect(Sfx.play.bind("Refuse"))


func _physics_process(delta: float) -> void:
	if not alive:
		return
	var free := controlled and _stun_left == 0
	var steer := Input.get_axis("move_left", "move_right") if free else 0.0
	if steer != 0.0 and _steer_lock == 0 and hammer.phase == "idle":
		_face(int(signf(steer)))
	hammer.step(
		free and Input.is_action_just_pressed("swing"),
		free and Input.is_action_just_pressed("dash"),
		Input.is_action_pressed("down"),
		is_on_floor()
	)
	_count_down()
	if free and Input.is_action_just_pressed("jump"):
		_buffer_left = buffer_ticks
	if hammer.phase == "strike":
		_strike()
	_feel_for_harm()
	_move(steer, delta)
	rig.show_pose(_pose(), hammer.phase, delta)


func appear_at(spot: Vector2) -> void:
	hammer.reset()
	position = spot
	safe_spot = spot
	velocity = Vector2.ZERO
	alive = true
	controlled = true
	_stun_left = 0
	_steer_lock = 0
	_buffer_left = 0
	_coyote_left = 0
	_face(1)
	rig.show_pose("idle", "idle", 0.0)


func recoil() -> void:
	hammer.interrupt()
	velocity = Vector2(knockback.x * _away_from_harm, knockback.y)
	_stun_left = STUN_TICKS
	_buffer_left = 0
	_rising_from_jump = false


func collapse() -> void:
	hammer.interrupt()
	alive = false
	velocity = Vector2.ZERO
	rig.show_pose("fallen", "idle", 0.0)


## Throws the ringer upwards. Letting go of the jump key does not cut this short.
func launch(speed: float) -> void:
	hammer.bounce()
	velocity.y = -speed
	_rising_from_jump = false
	_coyote_left = 0


func _face(direction: int) -> void:
	facing = direction
	rig.scale.x = direction
	_reach.scale.x = direction


func _count_down() -> void:
	var standing := is_on_floor() and velocity.y >= 0.0
	_coyote_left = coyote_ticks + 1 if standing else maxi(_coyote_left - 1, 0)
	_buffer_left = maxi(_buffer_left - 1, 0)
	_stun_left = maxi(_stun_left - 1, 0)
	_steer_lock = maxi(_steer_lock - 1, 0)
	_drop_left = maxi(_drop_left - 1, 0)
	if _drop_left == 0:
		set_collision_mask_value(LEDGE_LAYER, true)


func _move(steer: float, delta: float) -> void:
	sliding = false
	if hammer.move == "dash":
		velocity = Vector2(facing * dash_speed, 0.0)
	elif hammer.move == "plunge" and hammer.phase != "recover":
		velocity = Vector2(0.0, plunge_speed if hammer.phase == "strike" else 0.0)
	else:
		_run(steer, delta)
		_fall(steer, delta)
		if _buffer_left > 0 and hammer.phase == "idle":
			_jump()
	var was_falling := not is_on_floor() and velocity.y > hop_speed
	move_and_slide()
	if was_falling and is_on_floor():
		Sfx.play("Land")


func _run(steer: float, delta: float) -> void:
	if _stun_left > 0 or _steer_lock > 0:
		return
	var planted := is_on_floor() and hammer.phase != "idle"
	var target := 0.0 if planted else steer * run_speed
	var rate := braking if target == 0.0 else acceleration
	velocity.x = move_toward(velocity.x, target, rate * delta)


func _fall(steer: float, delta: float) -> void:
	velocity.y = minf(velocity.y + gravity * delta, max_fall_speed)
	if _rising_from_jump and not Input.is_action_pressed("jump"):
		velocity.y = maxf(velocity.y, -hop_speed)
		_rising_from_jump = false
	sliding = is_on_wall_only() and steer * get_wall_normal().x < 0.0 and velocity.y > 0.0
	if sliding:
		velocity.y = minf(velocity.y, slide_speed)


func _jump() -> void:
	if is_on_floor() and Input.is_action_pressed("down") and not _footing.is_colliding():
		_drop_left = DROP_TICKS
		set_collision_mask_value(LEDGE_LAYER, false)
	elif _coyote_left > 0:
		velocity.y = -jump_speed
		_rising_from_jump = true
		Sfx.play("Jump")
	elif is_on_wall_only():
		_face(int(signf(get_wall_normal().x)))
		velocity = Vector2(wall_jump.x * facing, wall_jump.y)
		_steer_lock = WALL_JUMP_TICKS
		_rising_from_jump = false
		Sfx.play("Jump")
	else:
		return
	_buffer_left = 0
	_coyote_left = 0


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
	if _stun_left > 0:
		return "hurt"
	if hammer.phase != "idle":
		return hammer.move
	if is_on_floor():
		# Being carried by a lift is not running, and nor is pushing against a wall.
		var pace := minf(absf(velocity.x), absf(get_real_velocity().x))
		return "run" if pace > STANDSTILL else "idle"
	if sliding:
		return "slide"
	return "jump" if velocity.y < 0.0 else "fall"


func _on_strike_began(move: String) -> void:
	Sfx.play("Dash" if move == "dash" else "Swing")


func _on_move_ended(move: String, _reason: String) -> void:
	if move == "dash":
		velocity.x = facing * run_speed
