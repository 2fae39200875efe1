extends Node2D
## A training room: a pad drives the fighter, and a dummy blocks, strikes and jumps over at random.

const Fighter := preload("fighter.gd")
const Pad := preload("pad.gd")
const FEET := Vector2(320, 260)

var moves := []
var first_meter := 0
var input := {}
var report := {}
var _facing := 1
var _dummy := {}
var _pad: Pad
var _fighter := Fighter.new()


func stage(scenario: Dictionary) -> void:
	for plan: Dictionary in scenario.moves:
		var move := {
			"name": plan.name,
			"button": plan.command[-1],
			"motion": Array(plan.command.left(-1).split("", false)).map(_digit),
			"rank": int(plan.rank),
			"cost": int(plan.get("cost", 0)),
			"armour": plan.get("armour", false),
			"chains": plan.get("chains", []),
		}
		for key: String in ["startup", "active", "recovery", "stop"]:
			move[key] = int(plan[key]) + randi() % 2
		moves.append(move)
	first_meter = int(scenario.meter)
	_dummy = scenario.dummy
	_pad = Pad.new(scenario.phrases, int(scenario.pace))
	_fighter.learn(moves.duplicate(true), first_meter)


func _physics_process(_delta: float) -> void:
	if not _pad:
		return
	if _happens("crosses"):
		_facing = -_facing
	_pad.advance(_facing)
	input = {"stick": _pad.stick, "held": _pad.held(), "facing": _facing, "touch": "", "blow": 0}
	if _happens("in_reach"):
		input.touch = "block" if _happens("blocks") else "hit"
	if _happens("strikes"):
		input.blow = randi_range(1, 7)
	report = _fighter.step(input.duplicate(true))
	queue_redraw()


func _draw() -> void:
	var colour := Color.INDIAN_RED if report.get("stun") else Color.STEEL_BLUE
	draw_line(Vector2(0, FEET.y), Vector2(640, FEET.y), Color.GRAY, 2)
	draw_rect(Rect2(FEET - Vector2(20, 110), Vector2(40, 110)), colour)
	draw_rect(Rect2(FEET + Vector2(100 * _facing - 20, -110), Vector2(40, 110)), Color.TAN)
	if report.get("move"):
		draw_line(FEET + Vector2(0, -80), FEET + Vector2(80 * _facing, -80), colour, 12)
	draw_string(ThemeDB.fallback_font, Vector2(20, 40), str(report))
	draw_string(ThemeDB.fallback_font, Vector2(20, 320), str(input))


func _digit(text: String) -> int:
	return int(text)


func _happens(what: String) -> bool:
	return randf() < _dummy.get(what, 0.0)
