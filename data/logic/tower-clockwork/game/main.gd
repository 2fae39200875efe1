class_name Main
extends Node
## Runs the game: its screens, the order of the levels, and the traffic between world and ledger.

const CLEARED_TICKS := 60
const PIT_DEPTH := 64.0

## "title", "play", "paused", "cleared" or "ended".
var mode := "title"
## "victory" or "defeat" once the run is over.
var ending := ""
var level_id := ""
var ledger := Ledger.new()
var records := Records.new()

var _level_index := 0
var _cleared_left := 0

@onready var level: Level = $World/Level
@onready var player: Player = $World/Player
@onready var _camera: Camera2D = $World/Player/Camera
@onready var _hud: Hud = $Hud
@onready var _screens: Screens = $Screens


func _ready() -> void:
	ledger.wounded.connect(_on_wounded)
	ledger.died.connect(_on_died)
	ledger.respawned.connect(_on_respawned)
	ledger.checkpoint_lit.connect(_on_checkpoint_lit)
	ledger.life_earned.connect(Sfx.play.bind("ExtraLife"))
	ledger.level_cleared.connect(_on_level_cleared)
	ledger.run_lost.connect(_on_run_lost)
	_set_mode("title")
	_screens.show_title(records.best)


func _physics_process(_delta: float) -> void:
	if mode == "play":
		if player.position.y > level.size.y + PIT_DEPTH:
			ledger.report_fall()
		ledger.step(player.safe_spot)
		player.rig.flicker(ledger.grace)
	elif mode == "cleared":
		_cleared_left -= 1
		if _cleared_left == 0:
			_leave_level()
	_hud.show_ledger(ledger)
	_hud.show_stamina(player.hammer.stamina, player.hammer.winded)


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("mute"):
		Sfx.muted = not Sfx.muted
	elif event.is_action_pressed("confirm"):
		_confirm()
	elif event.is_action_pressed("pause"):
		if mode == "play":
			_set_mode("paused")
			_screens.show_pause()
		elif mode == "paused":
			_set_mode("play")
	elif event.is_action_pressed("restart") and mode == "paused":
		start_run()


func start_run() -> void:
	ledger.begin_run()
	open_level(0, Floors.ALL[0].map)


func open_level(index: int, map: Array) -> void:
	var plan: Dictionary = Floors.ALL[index]
	_level_index = index
	level_id = plan.id
	ending = ""
	ledger.begin_level(plan.seconds)
	level.build(map, plan.stone, player)
	player.appear_at(level.start)
	_camera.limit_right = maxi(int(level.size.x), _camera.get_viewport_rect().size.x as int)
	_camera.limit_bottom = int(level.size.y)
	_camera.reset_smoothing()
	_hud.show_level(plan.title)
	_set_mode("play")


func _confirm() -> void:
	if mode == "paused":
		_set_mode("play")
	elif mode in ["title", "ended"]:
		start_run()


func _set_mode(next: String) -> void:
	mode = next
	get_tree().paused = next not in ["play", "cleared"]
	_hud.visible = next != "title"
	_screens.visible = next != "play"


func _leave_level() -> void:
	var next := _level_index + 1
	if next < Floors.ALL.size():
		open_level(next, Floors.ALL[next].map)
	else:
		_end_run("victory", "bells")


func _end_run(outcome: String, cause: String) -> void:
	ending = outcome
	records.submit(ledger.score)
	_set_mode("ended")
	_screens.show_ending(cause, ledger.score, records.best)
	Sfx.play(outcome.capitalize())


func _on_player_harmed(amount: int) -> void:
	ledger.report_harm(amount)


func _on_level_pickup_touched(pickup: Pickup) -> void:
	if ledger.take(pickup.kind):
		pickup.collect()


func _on_level_lantern_touched(id: String) -> void:
	ledger.report_checkpoint(id)


func _on_level_enemy_slain(id: String) -> void:
	ledger.report_slain(id)


func _on_level_bell_rung() -> void:
	ledger.report_bell()


func _on_wounded(_amount: int) -> void:
	player.recoil()
	Sfx.play("Hurt")


func _on_died() -> void:
	player.collapse()
	Sfx.play("Death")


func _on_respawned(checkpoint: String) -> void:
	player.appear_at(level.respawn_spot(checkpoint))
	level.restore(ledger.slain_for_good())
	level.works.clockwork.rewind()
	level.place_purse(ledger.purse, ledger.purse_spot)


func _on_checkpoint_lit(id: String) -> void:
	level.light_lantern(id)
	level.works.clockwork.remember()
	Sfx.play("Lantern")


func _on_level_cleared() -> void:
	_cleared_left = CLEARED_TICKS
	player.controlled = false
	_set_mode("cleared")
	_screens.show_cleared(ledger.score)


func _on_run_lost(cause: String) -> void:
	_end_run("defeat", cause)
