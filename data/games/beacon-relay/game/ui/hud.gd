class_name Hud
extends CanvasLayer
## The readouts of play, and the card that covers them on every other screen.

const CONTROLS := (
	"WASD run    SHIFT sprint    SPACE jump    ARROWS look\n"
	+ "E pick up or drop    Q throw    F shield    ESC pause"
)

@export var fuse_colour := Color.WHITE
@export var low_fuse_colour := Color.RED

@onready var _status: Control = $Status
@onready var _place: Label = %Place
@onready var _beacons: Label = %Beacons
@onready var _clock: Label = %Clock
@onready var _score: Label = %Score
@onready var _lives: Label = %Lives
@onready var _chain: Label = %Chain
@onready var _spare: Label = %Spare
@onready var _fuse: Label = %Fuse
@onready var _health_bar: ProgressBar = %HealthBar
@onready var _energy_bar: ProgressBar = %EnergyBar
@onready var _fuse_bar: ProgressBar = %FuseBar
@onready var _card: Control = $Card
@onready var _heading: Label = %Heading
@onready var _detail: Label = %Detail
@onready var _prompt: Label = %Prompt


func refresh(game: Main) -> void:
	_status.visible = game.mode != Main.TITLE
	if _status.visible:
		_show_progress(game)
		_show_vitals(game.player.vitals)
		_show_fuse(game.relay.fuse)
	_card.visible = game.mode != Main.PLAY
	if _card.visible:
		_show_card(game)


func _show_progress(game: Main) -> void:
	var ledger := game.relay.ledger
	var seconds := ceili(game.time_left)
	_place.text = game.level.title
	_beacons.text = "BEACONS %d/%d" % [ledger.beacons_lit, game.relay.beacons.size()]
	_clock.text = "%d:%02d" % [floori(seconds / 60.0), seconds % 60]
	_score.text = "SCORE %d" % game.score
	_chain.text = "CHAIN x%d" % ledger.chain if ledger.chain > 1 else ""
	_spare.text = "SPARE COOLANT" if ledger.has_spare_coolant else ""


func _show_vitals(vitals: Vitals) -> void:
	_lives.text = "LIVES %d" % vitals.lives
	_health_bar.value = vitals.health
	_energy_bar.value = vitals.energy


func _show_fuse(seconds: float) -> void:
	_fuse.text = "FUSE %d" % ceili(seconds) if seconds > 0.0 else ""
	_fuse_bar.visible = seconds > 0.0
	_fuse_bar.value = seconds
	_fuse_bar.modulate = low_fuse_colour if seconds <= RelayLedger.LOW_FUSE_SECONDS else fuse_colour


func _show_card(game: Main) -> void:
	var totals := "SCORE %d    BEST %d" % [game.score, game.record.best]
	match game.mode:
		Main.TITLE:
			_write_card("BEACON RELAY", CONTROLS, "BEST %d    ENTER to start" % game.record.best)
		Main.PAUSED:
			_write_card("PAUSED", CONTROLS, "ESC to go on")
		Main.DOWN:
			_write_card("COURIER DOWN", "", "")
		Main.CLEAR:
			_write_card("RELAY COMPLETE", game.level.title, "")
		Main.VICTORY:
			_write_card("THE SKY IS LIT", totals, "ENTER to play again")
		Main.DEFEAT:
			var cause := "OUT OF TIME" if game.time_left == 0.0 else "OUT OF LIVES"
			_write_card(cause, totals, "ENTER to try again")


func _write_card(heading: String, detail: String, prompt: String) -> void:
	_heading.text = heading
	_detail.text = detail
	_prompt.text = prompt
