class_name Main
extends Node3D
## The flow of a game: screens, levels, lives, the clock and the score.

signal shard_taken
signal coolant_taken
signal repair_taken
signal checkpoint_reached
signal clock_ticked
signal level_cleared
signal won
signal lost

const TITLE := "title"
const PLAY := "play"
const PAUSED := "paused"
const DOWN := "down"
const CLEAR := "clear"
const VICTORY := "victory"
const DEFEAT := "defeat"

const LEVELS: Array[PackedScene] = [
	preload("res://levels/meadow.tscn"),
	preload("res://levels/foundry.tscn"),
	preload("res://levels/spire.tscn"),
]
const DOWN_TICKS := 45
const CLEAR_TICKS := 60
const BEACON_BONUS_SECONDS := 10.0
const COUNTDOWN_SECONDS := 10
const POINTS_PER_SECOND_LEFT := 5

var mode := TITLE
var level: Level
var level_index := 0
var time_left := 0.0
var score := 0
var record := Record.new()
var level_id: String:
	get:
		return level.id if level else ""
## "victory" or "defeat" once the game is over, and empty until then.
var ending: String:
	get:
		return mode if mode in [VICTORY, DEFEAT] else ""

var _wait_ticks := 0

@onready var player: Player = $World/Player
@onready var relay: Relay = $World/Relay
@onready var pack: Pack = $World/Pack
@onready var _world: Node3D = $World
@onready var _hud: Hud = $Hud


func _ready() -> void:
	_set_mode(TITLE)
	_show_backdrop.call_deferred()


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("confirm") and mode in [TITLE, VICTORY, DEFEAT]:
		new_game()
	elif event.is_action_pressed("pause") and mode in [PLAY, PAUSED]:
		_set_mode(PAUSED if mode == PLAY else PLAY)


func _physics_process(delta: float) -> void:
	if mode == PLAY:
		_run_clock(delta)
	elif mode == DOWN or mode == CLEAR:
		_wait_ticks -= 1
		if _wait_ticks > 0:
			return
		if mode == DOWN:
			_respawn()
		else:
			_next_level()


func _process(_delta: float) -> void:
	_hud.refresh(self)


func new_game() -> void:
	score = 0
	player.vitals.lives = Vitals.STARTING_LIVES
	relay.ledger.has_spare_coolant = false
	play_level(0, load_level(0))


func load_level(index: int) -> Level:
	return LEVELS[index].instantiate()


func play_level(index: int, course: Level) -> void:
	level_index = index
	_enter(course)
	time_left = level.time_limit
	_set_mode(PLAY)


func add_score(points: int) -> void:
	score += points


func _show_backdrop() -> void:
	if level == null:
		_enter(load_level(0))


func _enter(course: Level) -> void:
	if level:
		_world.remove_child(level)
		level.queue_free()
	level = course
	_world.add_child(level)
	level.pickup_touched.connect(_on_pickup_touched)
	level.checkpoint_reached.connect(checkpoint_reached.emit)
	level.finished.connect(_on_level_finished)
	relay.open_level(level)
	pack.open_level()
	player.vitals.refresh()
	player.place_at(level.spawn_point())


func _set_mode(new_mode: String) -> void:
	mode = new_mode
	get_tree().paused = mode != PLAY


func _run_clock(delta: float) -> void:
	var shown := ceili(time_left)
	time_left = maxf(time_left - delta, 0.0)
	if time_left == 0.0:
		_end_game(DEFEAT)
	elif ceili(time_left) < shown and ceili(time_left) <= COUNTDOWN_SECONDS:
		clock_ticked.emit()


func _respawn() -> void:
	if player.vitals.lives <= 0:
		_end_game(DEFEAT)
		return
	player.vitals.revive()
	player.place_at(level.spawn_point())
	_set_mode(PLAY)


func _next_level() -> void:
	var next := level_index + 1
	if next < LEVELS.size():
		play_level(next, load_level(next))
	else:
		_end_game(VICTORY)


func _end_game(result: String) -> void:
	record.submit(score)
	_set_mode(result)
	if result == VICTORY:
		won.emit()
	else:
		lost.emit()


func _on_pickup_touched(pickup: Pickup) -> void:
	match pickup.kind:
		Pickup.Kind.SHARD:
			add_score(pickup.amount)
			shard_taken.emit()
		Pickup.Kind.COOLANT:
			if not relay.ledger.add_coolant():
				return
			coolant_taken.emit()
		Pickup.Kind.REPAIR:
			if not player.vitals.offer_repair(pickup.amount):
				return
			repair_taken.emit()
	pickup.queue_free()


func _on_level_finished() -> void:
	add_score(POINTS_PER_SECOND_LEFT * floori(time_left))
	_wait_ticks = CLEAR_TICKS
	_set_mode(CLEAR)
	level_cleared.emit()


func _on_player_died() -> void:
	_wait_ticks = DOWN_TICKS
	_set_mode(DOWN)


func _on_relay_beacon_lit() -> void:
	time_left += BEACON_BONUS_SECONDS


func _on_relay_completed() -> void:
	get_tree().call_group("gb_goal", "open")
