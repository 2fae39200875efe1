class_name Game
extends Node2D
## Runs the modes, and settles each tick in order.

const VIEW: Vector2 = Vector2(960, 544)
const RECORDS: String = "user://records.cfg"
const RESPAWN_TICKS: int = 45
const CLEARED_TICKS: int = 60

var mode: String = "title"
var level: String = "foundry"
var ending: String = ""
var index: int = 0
var best: int = 0
var wait: int = 0
var purse_cogs: int = 0
var ledger: Ledger = Ledger.new()

@onready var sfx: Node = $Sfx
@onready var tower: Tower = $Tower
@onready var ringer: Ringer = $Ringer
@onready var camera: Camera2D = $Camera
@onready var hud: Hud = $Hud


func _ready() -> void:
	var records: ConfigFile = ConfigFile.new()
	if records.load(RECORDS) == OK:
		best = int(records.get_value("records", "best", 0))
	tower.game = self
	ringer.game = self
	ringer.hammer = Hammer.new(self, ringer)
	_open_level(0, Levels.MAPS[0])
	_show()


func _physics_process(_delta: float) -> void:
	if Input.is_action_just_pressed("mute"):
		_toggle_mute()
	var pause: bool = Input.is_action_just_pressed("pause")
	var confirm: bool = Input.is_action_just_pressed("confirm")
	match mode:
		"title", "ended":
			if confirm:
				accept()
		"paused":
			if Input.is_action_just_pressed("restart"):
				stage({})
			elif pause or confirm:
				accept()
		"cleared":
			_tick_cleared()
		"play":
			if pause:
				mode = "paused"
			else:
				_tick_play()
	_show()


func stage(options: Dictionary) -> void:
	ledger = Ledger.new()
	ending = ""
	mode = "play"
	var number: int = clampi(int(options.get("level", 1)) - 1, 0, Levels.IDS.size() - 1)
	_open_level(number, options.get("map", Levels.MAPS[number]))
	if options.has("at"):
		ringer.place(Vector2(options["at"][0], options["at"][1]))
	ringer.health = int(options.get("health", ringer.health))
	ringer.hammer.stamina = int(options.get("stamina", ringer.hammer.stamina))
	ringer.hammer.winded = ringer.hammer.stamina <= 0
	ledger.lives = int(options.get("lives", ledger.lives))
	ledger.carried = int(options.get("carried", 0))
	ledger.banked = int(options.get("banked", 0))
	ledger.ticks_left = int(options.get("ticks_left", ledger.ticks_left))
	_show()


func accept() -> void:
	if mode == "paused":
		mode = "play"
	else:
		stage({})


func sound(effect: String) -> void:
	sfx.call("play", effect)


func _toggle_mute() -> void:
	var muted: bool = not sfx.get("muted")
	sfx.set("muted", muted)
	AudioServer.set_bus_mute(0, muted)


func _open_level(number: int, rows: Array) -> void:
	index = number
	level = Levels.IDS[index]
	ledger.ticks_left = Levels.SECONDS[index] * 60
	purse_cogs = 0
	tower.build(rows)
	ringer.place(tower.start)


func _tick_play() -> void:
	tower.step_devices()
	if ringer.dead:
		tower.step_threats()
		wait -= 1
		if wait <= 0:
			_respawn()
		return
	ringer.step(true)
	tower.step_threats()
	ringer.hammer.land_blows()
	_touch_props()
	if tower.rung:
		_clear_level()
		return
	ringer.suffer()
	ledger.ticks_left = maxi(ledger.ticks_left - 1, 0)
	if ledger.ticks_left == 0:
		_end("defeat")
	elif ringer.health <= 0:
		_die()


func _tick_cleared() -> void:
	tower.step_devices()
	ringer.step(false)
	wait -= 1
	if wait > 0:
		return
	if index + 1 < Levels.IDS.size():
		mode = "play"
		_open_level(index + 1, Levels.MAPS[index + 1])
	else:
		_end("victory")


func _touch_props() -> void:
	for prop: Prop in tower.props.duplicate():
		if prop.kind == "bell" or not prop.box().intersects(ringer.box()):
			continue
		if prop.kind == "lantern":
			_visit(prop)
		elif prop.kind != "heart" or ringer.health < Ringer.HEARTS:
			_take(prop)


func _take(pickup: Prop) -> void:
	match pickup.kind:
		"cog":
			ledger.carried += 1
		"great_cog":
			ledger.carried += 5
		"hourglass":
			ledger.ticks_left += 15 * 60
		"heart":
			ringer.health += 1
		"purse":
			ledger.carried += purse_cogs
	sound(pickup.kind.trim_prefix("great_").capitalize())
	tower.remove(pickup)


func _visit(lantern: Prop) -> void:
	_bank()
	if lantern.lit:
		return
	for prop: Prop in tower.props:
		prop.lit = prop == lantern
	tower.checkpoint = lantern.position
	ringer.health = Ringer.HEARTS
	sound("Lantern")


func _bank() -> void:
	if ledger.bank():
		sound("ExtraLife")
	for foe: Foe in tower.foes:
		foe.buried = foe.health <= 0


func _clear_level() -> void:
	_bank()
	ledger.score += 5 * floori(ledger.ticks_left / 60.0)
	mode = "cleared"
	wait = CLEARED_TICKS
	ringer.grace = 0
	sound("Bell")


func _die() -> void:
	ringer.fall()
	ledger.lives -= 1
	purse_cogs = ceili(ledger.carried / 2.0)
	ledger.carried = 0
	ledger.slain = 0
	for prop: Prop in tower.props.duplicate():
		if prop.kind == "purse":
			tower.remove(prop)
	wait = RESPAWN_TICKS
	sound("Death")


func _respawn() -> void:
	if ledger.lives <= 0:
		_end("defeat")
		return
	if purse_cogs > 0:
		tower.add(Prop.new(), "purse", ringer.safe_spot)
	tower.reset_threats()
	ledger.slain = 0
	ringer.place(tower.checkpoint)
	ringer.grace = Ringer.GRACE


func _end(outcome: String) -> void:
	mode = "ended"
	ending = outcome
	best = maxi(best, ledger.score)
	var records: ConfigFile = ConfigFile.new()
	records.set_value("records", "best", best)
	records.save(RECORDS)
	sound(outcome.capitalize())


func _show() -> void:
	var focus: Vector2 = ringer.position - Vector2(0, 48)
	var half: Vector2 = VIEW / 2.0
	if tower.size.x >= VIEW.x:
		focus.x = clampf(focus.x, half.x, tower.size.x - half.x)
	if tower.size.y + 32.0 >= VIEW.y:
		focus.y = clampf(focus.y, half.y - 32.0, tower.size.y - half.y)
	camera.position = focus
	camera.force_update_scroll()
	ringer.refresh()
	hud.refresh(self)
