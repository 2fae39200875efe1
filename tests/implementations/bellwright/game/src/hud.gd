class_name Hud
extends CanvasLayer

const KEYS: String = "Arrows run   Space jumps   X swings   C dashes   P pauses   M mutes"

var _game: Game
var _strip: Control = Control.new()
var _card: Panel = Panel.new()
var _button: Button = Button.new()
var _labels: Dictionary[String, Label] = {}


func _ready() -> void:
	add_child(_strip)
	_strip.size = Vector2(960, 32)
	_strip.draw.connect(_draw_strip)
	_label(_strip, "lives", Rect2(230, 3, 90, 26), 17)
	_label(_strip, "name", Rect2(340, 3, 200, 26), 17).modulate = Art.GOLD
	_label(_strip, "cogs", Rect2(560, 3, 180, 26), 17)
	_label(_strip, "score", Rect2(750, 3, 130, 26), 17)
	_label(_strip, "clock", Rect2(886, 3, 64, 26), 17)
	var style: StyleBoxFlat = StyleBoxFlat.new()
	style.bg_color = Color(Art.INK, 0.93)
	style.border_color = Art.GOLD
	style.set_border_width_all(2)
	style.set_corner_radius_all(10)
	add_child(_card)
	_card.add_theme_stylebox_override("panel", style)
	_card.position = Vector2(190, 150)
	_card.size = Vector2(580, 230)
	_label(_card, "heading", Rect2(0, 20, 580, 60), 42).modulate = Art.GOLD
	_label(_card, "line", Rect2(0, 88, 580, 30), 19)
	_label(_card, "keys", Rect2(0, 192, 580, 24), 14).text = KEYS
	_card.add_child(_button)
	_button.position = Vector2(200, 134)
	_button.size = Vector2(180, 40)
	_button.focus_mode = Control.FOCUS_NONE
	_button.pressed.connect(func() -> void: _game.accept())


func refresh(game: Game) -> void:
	_game = game
	var ledger: Ledger = game.ledger
	var seconds: int = ceili(ledger.ticks_left / 60.0)
	_strip.visible = game.mode != "title"
	_strip.queue_redraw()
	_labels["lives"].text = "Lives %d" % ledger.lives
	_labels["name"].text = Levels.NAMES[game.index]
	_labels["cogs"].text = "Cogs %d  Bank %d" % [ledger.carried, ledger.banked]
	_labels["score"].text = "Score %d" % ledger.score
	_labels["clock"].text = "%d:%02d" % [floori(seconds / 60.0), seconds % 60]
	_labels["clock"].modulate = Art.RED if seconds <= 10 else Color.WHITE
	_card.visible = game.mode != "play"
	match game.mode:
		"title":
			_write("Bellwright", "Climb the tower and ring its bells.  Best %d" % game.best, "Start")
		"paused":
			_write("Paused", "Enter resumes, and R starts a new run.", "Resume")
		"cleared":
			_write("The bell rings", "Score %d" % ledger.score, "")
		"ended":
			var heading: String = "The tower rings again"
			if game.ending == "defeat":
				heading = "The hour has passed" if seconds == 0 else "The ringer has fallen"
			_write(heading, "Score %d  Best %d" % [ledger.score, game.best], "Play again")


func _write(heading: String, line: String, action: String) -> void:
	_labels["heading"].text = heading
	_labels["line"].text = line
	_button.text = action
	_button.visible = action != ""


func _label(parent: Control, key: String, area: Rect2, font_size: int) -> Label:
	var label: Label = Label.new()
	label.position = area.position
	label.size = area.size
	label.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
	label.add_theme_font_size_override("font_size", font_size)
	parent.add_child(label)
	_labels[key] = label
	return label


func _draw_strip() -> void:
	var hammer: Hammer = _game.ringer.hammer
	_strip.draw_rect(Rect2(0, 0, 960, 32), Art.INK)
	for slot: int in Ringer.HEARTS:
		var colour: Color = Art.RED if slot < _game.ringer.health else Color("3a2c38")
		Art.heart(_strip, Vector2(20 + slot * 24, 15), colour)
	_strip.draw_rect(Rect2(118, 11, 100, 10), Color("2f3340"))
	_strip.draw_rect(Rect2(118, 11, hammer.stamina, 10), Art.FIRE if hammer.winded else Art.TEAL)
