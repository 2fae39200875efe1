extends Control
## The readouts that show during play.

const FLASH_STRENGTH := 0.16

@export var main: Main

@onready var _title: Label = %Title
@onready var _folios: Label = %Folios
@onready var _clock: Label = %Clock
@onready var _score: Label = %Score
@onready var _lives: Label = %Lives
@onready var _coins: Label = %Coins
@onready var _keys: Label = %Keys
@onready var _exposure: Label = %Exposure
@onready var _warning: Label = %Warning
@onready var _prompt: Label = %Prompt
@onready var _health: ProgressBar = %Health
@onready var _suspicion: ProgressBar = %Suspicion
@onready var _flash: ColorRect = %Flash


func _process(_delta: float) -> void:
	visible = main.mode != Main.TITLE
	if not visible:
		return
	_show_floor(main.heist)
	_show_thief(main.heist.thief)
	_show_alarm(main.heist.alarm)


func _show_floor(heist: Heist) -> void:
	var seconds := ceili(main.seconds_left)
	_title.text = heist.storey.title
	_folios.text = "FOLIOS %d/%d" % [heist.thief.satchel.folios, heist.storey.folio_count]
	_clock.text = "%d:%02d" % [floori(seconds / 60.0), seconds % 60]
	_lives.text = "LIVES %d" % main.lives
	_suspicion.value = heist.highest_suspicion()


func _show_thief(thief: Thief) -> void:
	_score.text = "SCORE %d" % thief.satchel.score
	_coins.text = "COINS %d" % thief.satchel.coins
	_health.value = thief.health
	var keys := PackedStringArray()
	for metal in thief.satchel.keys:
		keys.append("%s KEY" % metal.to_upper())
	_keys.text = "  ".join(keys)
	var verb := thief.hands.prompt()
	_prompt.text = "E: %s" % verb if verb != "" else ""
	if thief.is_hidden():
		_exposure.text = "HIDDEN"
	else:
		_exposure.text = "IN LIGHT" if thief.is_lit else "IN SHADOW"


func _show_alarm(alarm: Alarm) -> void:
	_flash.color.a = FLASH_STRENGTH * fmod(alarm.ringing_for, 1.0)
	if alarm.is_ringing():
		_warning.text = "ALARM %d" % ceili(alarm.ringing_for)
	elif not alarm.has_power():
		_warning.text = "POWER OFF %d" % ceili(alarm.blackout_for)
	else:
		_warning.text = ""
