class_name Hands
extends Node
## What the thief does to things: using them, throwing coins and felling guards.

@export var coin_scene: PackedScene
@export var use_reach := 1.5
@export var takedown_reach := 1.5
## A takedown needs the thief at least this far round from where the guard faces.
@export var behind_degrees := 120.0

## What the use key would act on now.
var within_reach: Usable

@onready var _thief: Thief = get_parent()
@onready var _heist := Heist.of(self)


func _physics_process(_delta: float) -> void:
	within_reach = _nearest_usable()
	if Input.is_action_just_pressed("use") and within_reach:
		within_reach.use(_thief)
	if _thief.is_hidden():
		return
	if Input.is_action_just_pressed("throw"):
		_throw_coin()
	if Input.is_action_just_pressed("takedown"):
		_take_down()


func prompt() -> String:
	return within_reach.verb(_thief) if is_instance_valid(within_reach) else ""


func _nearest_usable() -> Usable:
	var nearest: Usable = null
	var least := use_reach
	for usable in _heist.storey.usables:
		var gap := usable.position.distance_to(_thief.position)
		if gap <= least and usable.verb(_thief) != "":
			nearest = usable
			least = gap
	return nearest


func _throw_coin() -> void:
	if not _thief.satchel.spend_coin():
		return
	var coin: Coin = coin_scene.instantiate()
	_heist.storey.add_child(coin)
	coin.throw(_thief.position, _thief.facing)
	Sfx.play("Toss")


func _take_down() -> void:
	var victim: Guard = null
	var least := takedown_reach
	for guard in _heist.guards:
		var gap := guard.position.distance_to(_thief.position)
		if gap <= least and _can_surprise(guard):
			victim = guard
			least = gap
	if victim:
		victim.take_blow()


func _can_surprise(guard: Guard) -> bool:
	if guard.state == Guard.DOWN or guard.state == Guard.CHASE:
		return false
	if Flat.bearing(guard, _thief.position) < behind_degrees:
		return false
	return Flat.is_clear(_thief, _thief.position, guard.position, Flat.WALLS)
