class_name Hammer
extends RefCounted
## The ringer's moves, and the stamina that pays for them.

const COMBO: Array[String] = ["tap", "backhand", "toll"]
const REACH: float = 44.0
const MOVES: Dictionary = {
	"tap": {"windup": 4, "strike": 4, "recover": 10, "cost": 15, "damage": 1},
	"backhand": {"windup": 4, "strike": 4, "recover": 10, "cost": 15, "damage": 1},
	"toll": {"windup": 10, "strike": 5, "recover": 18, "cost": 30, "damage": 3},
	"plunge": {"windup": 6, "strike": -1, "recover": 12, "cost": 20, "damage": 2},
	"dash": {"strike": 10, "cost": 25},
}

var game: Game
var ringer: Ringer
var move: String = "none"
var phase: String = "idle"
var stamina: int = 100
var winded: bool = false
var ticks: int = 0
var idle: int = 0
var combo: int = 0
var paid: int = 0
var queued: String = ""
var air_dashed: bool = false
var struck: Array[int] = []


func _init(host: Game, bearer: Ringer) -> void:
	game = host
	ringer = bearer


func step(swing: bool, dash: bool) -> void:
	var was_dashing: bool = move == "dash"
	_advance()
	if queued == "dash" and phase != "strike":
		queued = ""
		_dash()
	elif queued == "swing" and move == "none":
		queued = ""
		_swing()
	if dash:
		if move != "dash" and phase == "strike":
			queued = "dash"
		elif move != "dash":
			_dash()
	elif swing and queued != "dash":
		if move == "none":
			_swing()
		elif phase != "windup":
			queued = "swing"
	if was_dashing and move != "dash":
		ringer.velocity.x = ringer.facing * Ringer.RUN
	if move == "none":
		_rest()


func land_blows() -> void:
	if phase != "strike" or move == "dash":
		return
	var area: Rect2 = _blow_box()
	var heavy: bool = move in ["toll", "plunge"]
	for thing: Thing in game.tower.get_children():
		if thing.get_instance_id() in struck or not thing.box().intersects(area):
			continue
		if thing.take_blow(MOVES[move]["damage"], heavy):
			if struck.is_empty():
				stamina = mini(stamina + 5, 100)
			struck.append(thing.get_instance_id())
	if move != "plunge":
		return
	if not struck.is_empty():
		finish()
		ringer.launch(520.0)
	elif ringer.grounded:
		_enter("recover")


func finish() -> void:
	move = "none"
	_enter("idle")


func interrupt() -> void:
	finish()
	queued = ""
	combo = 0


func _blow_box() -> Rect2:
	if move == "plunge":
		return Rect2(ringer.position + Vector2(-12, -12), Vector2(24, 24))
	return Rect2(ringer.position + Vector2(minf(ringer.facing * REACH, 0), -36), Vector2(REACH, 35))


func _enter(next: String) -> void:
	phase = next
	ticks = 0


func _advance() -> void:
	if move == "none":
		return
	ticks += 1
	if ticks != MOVES[move][phase]:
		return
	if phase == "windup":
		_enter("strike")
		game.sound("Swing")
	elif phase == "strike" and move != "dash":
		_enter("recover")
	else:
		finish()


func _rest() -> void:
	idle += 1
	if idle >= 20:
		combo = 0
	if idle > 30:
		stamina = mini(stamina + 1, 100)
	if stamina >= 50:
		winded = false


func _swing() -> void:
	if winded:
		game.sound("Refuse")
	elif not ringer.grounded and Input.is_action_pressed("down"):
		_begin("plunge", "windup")
		combo = 0
	else:
		_begin(COMBO[combo], "windup")
		combo = (combo + 1) % COMBO.size()


func _dash() -> void:
	if winded or (air_dashed and not ringer.grounded):
		game.sound("Refuse")
		return
	if phase == "windup":
		stamina += paid
	interrupt()
	air_dashed = not ringer.grounded
	_begin("dash", "strike")
	game.sound("Dash")


func _begin(next: String, first_phase: String) -> void:
	move = next
	_enter(first_phase)
	paid = mini(MOVES[move]["cost"], stamina)
	stamina -= paid
	winded = stamina == 0
	idle = 0
	struck.clear()
