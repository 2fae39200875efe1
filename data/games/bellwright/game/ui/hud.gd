class_name Hud
extends CanvasLayer
## The strip of figures along the top.

const HURRY_SECONDS := 10

@export var spent_heart := Color.DIM_GRAY
@export var warning := Color.RED

@onready var _hearts: Node2D = $Hearts
@onready var _stamina: ProgressBar = $Stamina
@onready var _lives: Label = $Lives
@onready var _cogs: Label = $Cogs
@onready var _score: Label = $Score
@onready var _clock: Label = $Clock
@onready var _place: Label = $Place


func show_level(title: String) -> void:
	_place.text = title


func show_ledger(ledger: Ledger) -> void:
	for heart: Node2D in _hearts.get_children():
		heart.modulate = Color.WHITE if heart.get_index() < ledger.health else spent_heart
	_lives.text = "Lives %d" % ledger.lives
	_cogs.text = "Cogs %d  Bank %d" % [ledger.carried, ledger.banked]
	_score.text = "Score %d" % ledger.score
	var seconds := ceili(ledger.ticks_left / 60.0)
	_clock.text = "%d:%02d" % [floori(seconds / 60.0), seconds % 60]
	_clock.modulate = warning if seconds <= HURRY_SECONDS else Color.WHITE


func show_stamina(stamina: int, winded: bool) -> void:
	_stamina.value = stamina
	_stamina.modulate = warning if winded else Color.WHITE
