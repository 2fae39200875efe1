class_name Main
extends Node
## One night's work: the screens, the floors in their order, the lives and the clock.

const TITLE := "title"
const PLAY := "play"
const PAUSED := "paused"
const CAUGHT := "caught"
const CLEAR := "clear"
const VICTORY := "victory"
const DEFEAT := "defeat"

const STARTING_LIVES := 3
const INTERLUDE_TICKS := 60
const ALARM_PENALTY_SECONDS := 10.0
const POINTS_PER_SECOND := 5
const GHOST_BONUS := 500

@export var floors: Array[PackedScene] = []

var mode := TITLE
var floor_index := 0
var lives := STARTING_LIVES
var seconds_left := 0.0
var best := BestScore.new()
## "victory" or "defeat" once the night is over, and empty until then.
var ending: String:
	get:
		return mode if mode == VICTORY or mode == DEFEAT else ""

var _interlude := 0

@onready var heist: Heist = $Heist


func _ready() -> void:
	_switch_to(TITLE)
	_dress_title.call_deferred()


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("confirm"):
		if mode == TITLE or ending != "":
			start_night()
	elif event.is_action_pressed("pause"):
		if mode == PLAY:
			_switch_to(PAUSED)
		elif mode == PAUSED:
			_switch_to(PLAY)


func _physics_process(delta: float) -> void:
	match mode:
		PLAY:
			seconds_left = maxf(seconds_left - delta, 0.0)
			if seconds_left == 0.0:
				_end_night(DEFEAT)
		CAUGHT:
			if _interlude_is_over():
				_try_again()
		CLEAR:
			if _interlude_is_over():
				_climb()


func start_night() -> void:
	lives = STARTING_LIVES
	heist.thief.satchel.empty()
	play_floor(0, floors[0].instantiate())


func play_floor(index: int, storey: Storey) -> void:
	floor_index = index
	seconds_left = storey.seconds
	heist.open(storey)
	_switch_to(PLAY)


func _dress_title() -> void:
	if heist.storey == null:
		heist.open(floors[0].instantiate())
		heist.overlook()


func _switch_to(next: String) -> void:
	mode = next
	get_tree().paused = mode != PLAY


func _begin_interlude(next: String) -> void:
	_interlude = INTERLUDE_TICKS
	_switch_to(next)


func _interlude_is_over() -> bool:
	_interlude -= 1
	return _interlude <= 0


func _try_again() -> void:
	if lives > 0:
		heist.regroup()
		_switch_to(PLAY)
	else:
		_end_night(DEFEAT)


func _climb() -> void:
	var next := floor_index + 1
	if next < floors.size():
		play_floor(next, floors[next].instantiate())
	else:
		_end_night(VICTORY)


func _end_night(result: String) -> void:
	best.offer(heist.thief.satchel.score)
	_switch_to(result)
	Sfx.play("Victory" if result == VICTORY else "Defeat")


func _on_thief_collapsed() -> void:
	lives -= 1
	_begin_interlude(CAUGHT)
	Sfx.play("Caught")


func _on_heist_escaped() -> void:
	var satchel := heist.thief.satchel
	satchel.score += POINTS_PER_SECOND * floori(seconds_left)
	if heist.is_ghost:
		satchel.score += GHOST_BONUS
	_begin_interlude(CLEAR)
	Sfx.play("Climb")


func _on_alarm_started() -> void:
	seconds_left = maxf(seconds_left - ALARM_PENALTY_SECONDS, 0.0)
