class_name Art
extends RefCounted

const INK: Color = Color("14111e")
const GOLD: Color = Color("f2c14e")
const RED: Color = Color("ee4050")
const FIRE: Color = Color("ff8a3c")
const TEAL: Color = Color("52c7b0")
const WOOD: Color = Color("a06d3e")
const STEEL: Color = Color("b8c2d0")
const STONES: Array[Color] = [Color("7a564a"), Color("526e66"), Color("5c5e8a")]


static func shape(on: CanvasItem, points: Array[float], colour: Color) -> void:
	var outline: PackedVector2Array = []
	for at: int in range(0, points.size(), 2):
		outline.append(Vector2(points[at], points[at + 1]))
	on.draw_colored_polygon(outline, colour)


static func heart(on: CanvasItem, at: Vector2, colour: Color) -> void:
	on.draw_circle(at + Vector2(-4, -2), 5, colour)
	on.draw_circle(at + Vector2(4, -2), 5, colour)
	shape(on, [at.x - 8.5, at.y, at.x + 8.5, at.y, at.x, at.y + 10], colour)


static func cog(on: CanvasItem, at: Vector2, radius: float, turn: float, colour: Color) -> void:
	for tooth: int in 4:
		var spoke: Vector2 = Vector2.from_angle(turn + tooth * PI / 4.0) * radius
		on.draw_line(at - spoke, at + spoke, colour, radius * 0.38)
	on.draw_circle(at, radius * 0.76, colour)
	on.draw_circle(at, radius * 0.28, colour.darkened(0.5))


static func tower(on: Tower) -> void:
	var stone: Color = STONES[on.game.index]
	on.draw_rect(Rect2(Vector2.ZERO, on.size), stone.darkened(0.72))
	for x: int in range(150, int(on.size.x) - 80, 240):
		for y: int in range(110, int(on.size.y) - 80, 190):
			if (x + y) % 3 == 0:
				cog(on, Vector2(x, y + 10), 62, x, stone.darkened(0.62))
				continue
			on.draw_circle(Vector2(x, y), 24, Color("2a3556"))
			on.draw_rect(Rect2(x - 24, y, 48, 56), Color("2a3556"))
			on.draw_rect(Rect2(x - 1, y - 24, 3, 80), INK)
			on.draw_rect(Rect2(x - 24, y + 12, 48, 3), INK)
	for cell: Vector2i in on.tiles:
		var at: Vector2 = Vector2(cell) * Tower.TILE
		if on.tiles[cell] == "=":
			on.draw_rect(Rect2(at, Vector2(32, 8)), WOOD)
			on.draw_rect(Rect2(at + Vector2(13, 8), Vector2(6, 5)), WOOD.darkened(0.4))
			continue
		on.draw_rect(Rect2(at, Vector2(32, 32)), stone.darkened(0.4))
		on.draw_rect(Rect2(at + Vector2(1, 1), Vector2(30, 14)), stone)
		on.draw_rect(Rect2(at + Vector2(0, 17), Vector2(15, 14)), stone.darkened(0.12))
		on.draw_rect(Rect2(at + Vector2(17, 17), Vector2(15, 14)), stone.darkened(0.2))
		if not on.tiles.has(cell + Vector2i.UP):
			on.draw_rect(Rect2(at, Vector2(32, 3)), stone.lightened(0.35))


static func ringer(on: Ringer) -> void:
	var leans: Dictionary = {"fallen": -PI / 2.0, "hurt": -0.4, "dash": 0.5, "slide": -0.15}
	on.draw_set_transform(Vector2.ZERO, leans.get(on.pose, 0.0) * on.facing, Vector2(on.facing, 1))
	var stride: float = sin(on.age * 0.45) * 6.0 if on.pose == "run" else 0.0
	if not on.grounded:
		stride = 4.0 if on.pose == "jump" else -3.0
	on.draw_line(Vector2(-3, -9), Vector2(-3 - stride, 0), STEEL, 4)
	on.draw_line(Vector2(3, -9), Vector2(3 + stride, 0), STEEL, 4)
	shape(on, [-6, -20, 6, -20, 10, -6, -11, -6], TEAL)
	on.draw_circle(Vector2(1, -23), 6, Color("f5d3ae"))
	shape(on, [-11, -24, -2, -33, 8, -26], RED)
	on.draw_circle(Vector2(4, -23), 1.3, INK)
	var angles: Dictionary = {"idle": -2.3, "windup": -1.8, "strike": 0.0, "recover": 0.4}
	var angle: float = angles[on.hammer.phase]
	if on.pose in ["plunge", "dash"]:
		angle = PI / 2.0 if on.pose == "plunge" else PI
	var hand: Vector2 = Vector2(2, -14)
	var along: Vector2 = Vector2.from_angle(angle)
	on.draw_line(hand, hand + along * 22, WOOD, 3)
	on.draw_line(hand + along * 18, hand + along * 27, GOLD, 14)
	if on.hammer.phase == "strike" and on.pose in Hammer.COMBO:
		on.draw_arc(hand, 39, -0.9, 0.4, 12, FIRE if on.pose == "toll" else Color.WHITE, 5)


static func foe(on: Foe) -> void:
	on.draw_set_transform(Vector2.ZERO, 0, Vector2(on.facing, 1))
	on.self_modulate = Color(2, 2, 2) if on.stun > 0 else Color.WHITE
	var beat: float = sin(on.age * 0.4)
	match on.kind:
		"beetle":
			for leg: int in [-7, 0, 7]:
				on.draw_line(Vector2(leg, -6), Vector2(leg + beat * 3, 0), STEEL, 2)
			shape(on, [-12, -4, -10, -13, -3, -18, 5, -16, 10, -4], Color("c8562e"))
			on.draw_circle(Vector2(9, -8), 5, Color("6b3524"))
			on.draw_circle(Vector2(11, -9), 1.6, GOLD)
		"bat":
			var tip: float = -16 + beat * 7 if on.awake else -2.0
			for side: int in [-1, 1]:
				shape(on, [0, -15, side * 17, tip, 0, -4], Color("9a6ad0"))
			on.draw_circle(Vector2(0, -10), 6, Color("7248a8"))
			on.draw_circle(Vector2(3, -11), 1.8, RED if on.awake else INK)
		"gargoyle":
			shape(on, [-4, -12, -17, -32, -15, -6], Color("66746f"))
			shape(on, [-12, 0, -7, -22, 3, -31, 6, -25, 15, -20, 8, -13, 12, 0], Color("94a39c"))
			on.draw_circle(Vector2(6, -21), 2.2, FIRE)
		"sentinel":
			on.draw_rect(Rect2(-10, -28, 18, 28), Color("6f7f9f"))
			on.draw_circle(Vector2(0, -33), 8, STEEL)
			on.draw_rect(Rect2(0, -35, 8, 3), RED)
			shape(on, [7, -30, 16, -28, 16, -9, 11, -2, 7, -9], GOLD)


static func hazard(on: Hazard) -> void:
	match on.kind:
		"spikes":
			for x: int in [-15, -5, 5]:
				shape(on, [x, 0, x + 5, -16, x + 10, 0], STEEL)
		"vent":
			on.draw_rect(Rect2(-13, -6, 26, 6), FIRE if on.armed else STEEL.darkened(0.3))
			for puff: int in 6 if on.armed else 0:
				var rise: float = (puff * 9 + on.age * 2) % 54
				on.draw_circle(Vector2(sin(rise) * 3, -8 - rise), 6 + rise / 9, Color(1, 1, 1, 0.5))
		"blade":
			on.draw_line(on.home - on.position, Vector2.ZERO, STEEL.darkened(0.4), 3)
			cog(on, Vector2.ZERO, 17, on.age * 0.2, STEEL)
		"ember":
			on.draw_circle(Vector2(-on.heading * 6, 0), 5, Color(RED, 0.6))
			on.draw_circle(Vector2.ZERO, 6, FIRE if on.armed else TEAL)


static func prop(on: Prop) -> void:
	var middle: Vector2 = Vector2(0, -14 + sin(on.age * 0.08) * 2)
	match on.kind:
		"cog", "great_cog":
			cog(on, middle, 8 if on.kind == "cog" else 13, on.age * 0.04, GOLD)
		"heart":
			heart(on, middle, RED)
		"hourglass":
			shape(on, [-8, -24, 8, -24, 0, -13], Color.SKY_BLUE)
			shape(on, [-8, -3, 8, -3, 0, -15], GOLD)
		"purse":
			on.draw_circle(Vector2(0, -9), 9, WOOD)
			shape(on, [-6, -23, 6, -23, 0, -14], GOLD)
		"lantern":
			if on.lit:
				on.draw_circle(Vector2(0, -36), 28, Color(GOLD, 0.18))
			on.draw_rect(Rect2(-2, -30, 4, 30), STEEL.darkened(0.4))
			on.draw_rect(Rect2(-7, -44, 14, 16), GOLD if on.lit else Color("55596b"))
			shape(on, [-10, -44, 0, -52, 10, -44], STEEL)
		"bell":
			on.draw_rect(Rect2(-22, -62, 44, 6), WOOD)
			on.draw_set_transform(Vector2(0, -56), sin(on.age * 0.3) * 0.4 * int(on.game.tower.rung))
			on.draw_circle(Vector2(0, 39), 5, WOOD)
			shape(on, [-5, 0, 5, 0, 12, 8, 14, 27, 20, 37, -20, 37, -14, 27, -12, 8], GOLD)


static func device(on: Device) -> void:
	match on.kind:
		"lever":
			var knob: Vector2 = Vector2(10 if on.active else -10, -24)
			on.draw_line(Vector2(0, -4), knob, STEEL, 3)
			on.draw_circle(knob, 5, TEAL if on.active else RED)
			on.draw_rect(Rect2(-10, -6, 20, 6), WOOD)
		"chime":
			on.draw_rect(Rect2(-12, -33, 24, 3), WOOD)
			for x: int in [-9, -2, 5]:
				on.draw_rect(Rect2(x, -30, 4, 20 - x / 2.0), Color.WHITE if on.active else TEAL)
		"gate", "shutter":
			var colour: Color = STEEL if on.kind == "gate" else TEAL
			for y: int in range(-96, -84 if on.active else 0, 12):
				on.draw_rect(Rect2(-7, y + 1, 14, 10), colour, false, 2)
		"ferry", "hoist":
			cog(on, Vector2(0, -22), 7, on.position.x * 0.1 + on.position.y * 0.1, GOLD)
			on.draw_rect(Rect2(-16, -32, 32, 8), STEEL)
		"plank":
			var shake: float = sin(on.countdown * 2.0)
			on.draw_rect(Rect2(-15, -32 + shake, 30, 6), Color("d9a866", 0.15 if on.active else 1.0))
		"bellows":
			var top: float = -7.0 if on.active else -16.0
			shape(on, [-14, 0, -9, top / 2, -14, top, 14, top, 9, top / 2, 14, 0], RED)
			on.draw_rect(Rect2(-15, top - 2, 30, 4), WOOD)
		"cracked_stone":
			on.draw_rect(Rect2(-16, -32, 32, 32), Color("94836f"))
			on.draw_polyline([Vector2(-6, -32), Vector2(4, -20), Vector2(-5, -11), Vector2(6, 0)], INK, 2)
