extends Control
## The card that covers the floor whenever play stands still.

const CONTROLS := """Steal every folio, and reach the stairs before dawn.

W A S D  move      Shift  run      C  crouch
E  use      Q  throw a coin      F  take down from behind"""

@export var main: Main

var _shown_for := ""

@onready var _heading: Label = %Heading
@onready var _detail: Label = %Detail
@onready var _result: Label = %Result
@onready var _hint: Label = %Hint


func _process(_delta: float) -> void:
	if main.mode == _shown_for:
		return
	_shown_for = main.mode
	visible = main.mode != Main.PLAY
	var best := "BEST %d" % main.best.points
	var score := "SCORE %d" % main.heist.thief.satchel.score
	match main.mode:
		Main.TITLE:
			_write("NIGHT ARCHIVE", CONTROLS, best, "Press Enter to break in")
		Main.PAUSED:
			_write("PAUSED", CONTROLS, "", "Press Escape to go on")
		Main.CAUGHT:
			_write("CAUGHT", "They drag you back to the door.", "", "")
		Main.CLEAR:
			var bonus := "GHOST BONUS" if main.heist.is_ghost else ""
			_write("FLOOR CLEARED", "You slip up the stairs.", bonus, "")
		Main.VICTORY:
			_write_ending("CLEAN GETAWAY", "You leave over the roofs.", score, best)
		Main.DEFEAT when main.lives <= 0:
			_write_ending("LOCKED UP", "The watch has you for good.", score, best)
		Main.DEFEAT:
			_write_ending("DAWN BREAKS", "The clerks find you at their desks.", score, best)
		_:
			_write("", "", "", "")


func _write_ending(heading: String, detail: String, score: String, best: String) -> void:
	_write(heading, detail, "%s      %s" % [score, best], "Press Enter for another night")


func _write(heading: String, detail: String, result: String, hint: String) -> void:
	_heading.text = heading
	_detail.text = detail
	_result.text = result
	_hint.text = hint
	_result.visible = result != ""
	_hint.visible = hint != ""
